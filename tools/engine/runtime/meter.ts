import type { Cost } from "../protocol.ts";

interface Counter {
  calls: number;
}

const counters = new Map<string, Counter>();
const NOTHING = {
  ticks: 0,
  peakCallsPerTick: 0,
  bulkCells: 0,
  blocksChanged: 0,
  peakBlocksPerTick: 0,
  bytesWritten: 0,
};
const totals = { ...NOTHING };
let callsThisTick = 0;
let blocksThisTick = 0;
let lagMs = 0;
let elapsedMs = 0;
let tickStartMs = 0;

const TICK_MS = 50;
const CALL_MS = 0.02;

export function counterFor(member: string): Counter {
  const counter = counters.get(member) ?? { calls: 0 };
  counters.set(member, counter);
  return counter;
}

export function countCall(counter: Counter): void {
  counter.calls++;
  callsThisTick++;
  elapsedMs += CALL_MS;
}

export function countBulk(cells: number): void {
  totals.bulkCells += cells;
}

export function countChangedBlocks(cells: number): void {
  totals.blocksChanged += cells;
  blocksThisTick += cells;
}

export function countWritten(bytes: number): void {
  totals.bytesWritten += bytes;
}

export function setLag(ms: number): void {
  lagMs = ms;
}

/** Each reading takes as long as a call, so that a loop which waits on the time ends. */
export function readElapsedMs(): number {
  elapsedMs += CALL_MS;
  return Math.floor(elapsedMs);
}

/** Ends a burst of calls that counts towards the peak by itself: a tick, or the start of the script. */
export function closeBurst(): void {
  totals.peakCallsPerTick = Math.max(totals.peakCallsPerTick, callsThisTick);
  totals.peakBlocksPerTick = Math.max(totals.peakBlocksPerTick, blocksThisTick);
  callsThisTick = blocksThisTick = 0;
}

export function closeTick(): void {
  closeBurst();
  totals.ticks++;
  elapsedMs = tickStartMs = Math.max(elapsedMs, tickStartMs + TICK_MS) + lagMs;
}

export function cost(): Cost {
  const used = [...counters].filter(([, { calls }]) => calls > 0).sort(([, a], [, b]) => b.calls - a.calls);
  return {
    ...totals,
    calls: used.reduce((sum, [, { calls }]) => sum + calls, 0),
    callsByMember: Object.fromEntries(used.map(([member, { calls }]) => [member, calls])),
  };
}

export function resetCost(): void {
  for (const counter of counters.values()) counter.calls = 0;
  Object.assign(totals, NOTHING);
}
