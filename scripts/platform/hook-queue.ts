import type { Clock } from "./clock.ts";
import type { Scheduler } from "./scheduler.ts";
import { Throttle } from "./throttle.ts";

/**
 * Where block hooks wait, unread, when a command or a crater raises hundreds at once. A restart or an unloaded chunk
 * loses them, so it is only for hooks whose work a later tick of the block, or the sweep for orphans, does again.
 */
export class HookQueue {
  /** When the hook that is running was raised, on `clock.now`. */
  raisedAt = 0;
  private readonly throttle: Throttle;

  /** A hook that finds `capacity` others waiting is dropped. */
  constructor(
    private readonly platform: { readonly clock: Clock; readonly scheduler: Scheduler },
    name: string,
    perTick: number,
    private readonly capacity = Infinity,
  ) {
    this.throttle = new Throttle(platform.scheduler, name, perTick);
  }

  add(hook: () => void): void {
    if (this.throttle.backlog >= this.capacity) return;
    const raisedAt = this.platform.clock.now;
    this.throttle.run(() => {
      this.raisedAt = raisedAt;
      hook();
    });
  }
}
