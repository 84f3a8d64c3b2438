import { TICKS_PER_SECOND } from "../rules/units.ts";

const WINDOW_TICKS = 10 * TICKS_PER_SECOND;

/** Times are in milliseconds. The game's clock is too coarse for one task, but a sum over many ticks is accurate. */
interface Timings {
  ticks: number;
  readonly startedAt: number;
  endedAt: number;
  worstTick: number;
  readonly byTask: Map<string, number>;
}

function emptyTimings(now: number): Timings {
  return { ticks: 0, startedAt: now, endedAt: now, worstTick: 0, byTask: new Map() };
}

/** Times the scheduler's tasks, ten seconds at a time. */
export class Stopwatch {
  private running = emptyTimings(Date.now());
  private finished: Timings | undefined;
  private tickStartedAt = 0;
  private lapStartedAt = 0;

  get latest(): Readonly<Timings> {
    return this.finished ?? this.running;
  }

  startTick(): void {
    this.tickStartedAt = this.lapStartedAt = Date.now();
  }

  lap(task: string): void {
    const now = Date.now();
    if (now === this.lapStartedAt) return;
    this.running.byTask.set(task, (this.running.byTask.get(task) ?? 0) + now - this.lapStartedAt);
    this.lapStartedAt = now;
  }

  endTick(): void {
    const { running } = this;
    running.endedAt = this.lapStartedAt;
    running.worstTick = Math.max(running.worstTick, running.endedAt - this.tickStartedAt);
    if (++running.ticks < WINDOW_TICKS) return;
    this.finished = running;
    this.running = emptyTimings(running.endedAt);
  }
}
