import { clock } from "./clock.ts";
import { callScript } from "./execution.ts";
import { runPromiseJobs } from "./promises.ts";

interface Timer {
  callback: () => void;
  due: number;
  period?: number;
}

const timers = new Map<number, Timer>();
let lastId = 0;
let insideTimer = false;

/** With no delay, a callback runs later in this tick, unless another timer asked for it. */
export function addTimer(callback: () => void, delay: number, period?: number): number {
  timers.set(++lastId, { callback, due: clock.tick + Math.max(delay, insideTimer ? 1 : 0), period });
  return lastId;
}

export function clearTimer(id: number): void {
  timers.delete(id);
}

export function clearTimers(): void {
  timers.clear();
  insideTimer = false;
}

export function runDueTimers(): void {
  insideTimer = true;
  for (const [id, timer] of timers) {
    if (timer.due > clock.tick) continue;
    if (timer.period === undefined) timers.delete(id);
    else timer.due = clock.tick + timer.period;
    callScript("a timer", "full", timer.callback);
    runPromiseJobs();
  }
  insideTimer = false;
}
