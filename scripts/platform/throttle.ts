import { guard } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";

/** Runs a few tasks in each tick at once, and the rest in order in the ticks that follow. Nothing here is saved. */
export class Throttle {
  private readonly waiting: (() => void)[] = [];
  private quota: number;

  constructor(
    scheduler: Scheduler,
    private readonly name: string,
    perTick: number,
  ) {
    this.quota = perTick;
    scheduler.every(1, "prepare", name, () => {
      this.quota = perTick;
      this.drain();
    });
  }

  get backlog(): number {
    return this.waiting.length;
  }

  run(task: () => void): void {
    this.waiting.push(task);
    this.drain();
  }

  private drain(): void {
    while (this.quota > 0) {
      const task = this.waiting.shift();
      if (!task) return;
      this.quota--;
      guard(this.name, task);
    }
  }
}
