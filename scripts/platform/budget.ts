import type { Scheduler } from "./scheduler.ts";
import type { Settings } from "./settings.ts";

/** Even cheap calls cause lag when one tick has more than this many. */
const CALLS_PER_TICK = 600;
/** A tick is 50 ms. One that came much later than that means that the server is behind. */
const LATE_TICK_MS = 75;
const MIN_PACE = 1 / 16;
const PACE_RECOVERY = 0.05;

/** What all long jobs together may still do in this tick: craters, fallout and sites. It shrinks while ticks run long. */
export class Budget {
  private pace = 1;
  private lastTickAt: number | undefined;
  private allowance = 0;
  private spentBlocks = 0;
  private spentCalls = 0;
  /** Timed from the first work of the tick, so that a slow machine still gets some done. */
  private startedAt: number | undefined;

  constructor(
    scheduler: Scheduler,
    private readonly settings: Settings,
  ) {
    scheduler.every(1, "prepare", "the block budget", () => this.renew());
  }

  /** Blocks that may yet be changed; 0 too once the time or the calls are spent. */
  get blocks(): number {
    this.startedAt ??= Date.now();
    const hasTime = Date.now() - this.startedAt < this.settings.balance.work.milliseconds_per_tick;
    return hasTime && this.hasCalls ? Math.max(0, this.allowance - this.spentBlocks) : 0;
  }

  get hasCalls(): boolean {
    return this.spentCalls < CALLS_PER_TICK;
  }

  /** For work that cannot be split. It may run over the limit by half of its cost. */
  affordsCalls(calls: number): boolean {
    return this.spentCalls + calls / 2 <= CALLS_PER_TICK;
  }

  spend(blocks: number, calls: number): void {
    this.spentBlocks += blocks;
    this.spentCalls += calls;
  }

  /** For work that cannot be split. Work above the whole allowance takes a tick alone, and later ticks repay it. */
  affords(blocks: number): boolean {
    return this.blocks >= Math.min(blocks, this.allowance);
  }

  private renew(): void {
    const now = Date.now();
    const isLate = now - (this.lastTickAt ?? now) > LATE_TICK_MS;
    this.lastTickAt = now;
    this.pace = isLate ? Math.max(MIN_PACE, this.pace / 2) : Math.min(1, this.pace + PACE_RECOVERY);
    this.spentBlocks = Math.max(0, this.spentBlocks - this.allowance);
    this.allowance = Math.ceil(this.settings.balance.work.blocks_per_tick * this.pace);
    this.spentCalls = 0;
    this.startedAt = undefined;
  }
}
