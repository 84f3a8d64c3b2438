import { guard } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";

/** Runs a few tasks in each tick at once, and the rest in order in the ticks that follow. Nothing here is saved. */
export class Throttle {
  private readonly waiting = new Set<() => void>();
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

  run(task: () => void): void {
    this.waiting.add(task);
    this.drain();
  }

  private drain(): void {
    for (const task of this.waiting) {
      if (this.quota === 0) return;
      this.quota--;
      this.waiting.delete(task);
      guard(this.name, task);
    }
  }
}
