import type { Clock } from "./clock.ts";
import { guard } from "./guard.ts";
import { Quota } from "./quota.ts";
import type { Scheduler } from "./scheduler.ts";

/** Runs a few tasks in each tick at once, and the rest in order in the ticks that follow. Nothing here is saved. */
export class Throttle {
  /** When the task that is running was handed in, on `clock.now`. */
  askedAt = 0;
  private readonly waiting = new Set<{ readonly task: () => void; readonly askedAt: number }>();
  private readonly clock: Clock;
  private readonly quota: Quota;

  /** A task that finds `capacity` others waiting is dropped. */
  constructor(
    { clock, scheduler }: { readonly clock: Clock; readonly scheduler: Scheduler },
    private readonly name: string,
    perTick: number,
    private readonly capacity = Infinity,
  ) {
    this.clock = clock;
    this.quota = new Quota(clock, perTick);
    scheduler.whileAny(this.waiting, "prepare", name, () => {
      for (const next of this.waiting) {
        if (!this.quota.take()) return;
        this.waiting.delete(next);
        this.askedAt = next.askedAt;
        guard(name, next.task);
      }
    });
  }

  run(task: () => void): void {
    if (this.waiting.size === 0 && this.quota.take()) {
      this.askedAt = this.clock.now;
      guard(this.name, task);
    } else if (this.waiting.size < this.capacity) this.waiting.add({ task, askedAt: this.clock.now });
  }

  /** For a task that turns out to cost as much as this many more. */
  charge(tasks: number): void {
    this.quota.take(tasks);
  }

  /** Runs the task after all that wait now, or at once if none does. */
  afterWaiting(task: () => void): void {
    if (this.waiting.size > 0) this.run(task);
    else task();
  }
}
