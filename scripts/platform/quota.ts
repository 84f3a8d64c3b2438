import type { Clock } from "./clock.ts";

/** An allowance that is whole again in each tick. It needs no task of its own, so it costs nothing while unused. */
export class Quota {
  private left = 0;
  private renewedAt = -1;

  constructor(
    private readonly clock: Clock,
    private readonly perTick: number,
  ) {}

  get isSpent(): boolean {
    return this.renewedAt === this.clock.played && this.left <= 0;
  }

  /** Returns false, and takes nothing, if none is left. The last share may be larger than what is left. */
  take(share = 1): boolean {
    if (this.renewedAt !== this.clock.played) {
      this.renewedAt = this.clock.played;
      this.left = this.perTick;
    }
    if (this.left <= 0) return false;
    this.left -= share;
    return true;
  }
}
