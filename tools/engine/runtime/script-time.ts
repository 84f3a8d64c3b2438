/**
 * Times the script apart from the engine. A stopwatch starts at every crossing into the script, and stops at every
 * crossing out of it. A game that is not timed has no stopwatch, and pays nothing.
 */
import type { ScriptTime } from "../protocol.ts";
import { bridge, setup } from "./host.ts";

type Callable = (...values: never[]) => unknown;

/** What the stopwatch showed for a tick or a start. */
interface Reading {
  readonly ns: number;
  /** How often it was started. Each lap holds some of the stopwatch's own time. */
  readonly laps: number;
}

const NS_PER_MS = 1e6;
const CALIBRATION_LAPS = 64;
const { cpuNs } = bridge;

let isRunning = false;
let ns = 0;
let laps = 0;
let ticks: Reading[] = [];
let startUp: Reading = { ns: 0, laps: 0 };
let lapCostsNs: number[] = [];

/** The same function, whose time is never the script's, even when the script calls it. */
export function asEngine<Work extends Callable>(work: Work): Work {
  if (!setup.isTimed) return work;
  return function (this: unknown, ...values: never[]): unknown {
    if (!isRunning) return work.apply(this, values);
    ns = cpuNs() + ns;
    isRunning = false;
    try {
      return work.apply(this, values);
    } finally {
      isRunning = true;
      laps++;
      ns -= cpuNs();
    }
  } as Work;
}

/** Runs the work as the script's time, even inside a call that the script made to the engine. */
export function runAsScript<Result>(work: () => Result): Result {
  if (!setup.isTimed || isRunning) return work();
  isRunning = true;
  laps++;
  ns -= cpuNs();
  try {
    return work();
  } finally {
    ns = cpuNs() + ns;
    isRunning = false;
  }
}

function takeReading(): Reading {
  const reading = { ns, laps };
  ns = laps = 0;
  return reading;
}

function doNothing(): void {}
const crossForNothing = asEngine(doNothing);

function timeCalls(call: () => void): number {
  runAsScript(() => {
    for (let lap = 0; lap < CALIBRATION_LAPS; lap++) call();
  });
  return takeReading().ns;
}

/** Done after every reading, because the speed of a shared machine changes. */
function calibrate(): void {
  lapCostsNs.push((timeCalls(crossForNothing) - timeCalls(doNothing)) / CALIBRATION_LAPS);
}

export function closeTickTime(): void {
  if (!setup.isTimed) return;
  ticks.push(takeReading());
  calibrate();
}

export function closeStartUpTime(): void {
  if (!setup.isTimed) return;
  startUp = takeReading();
  calibrate();
}

export function scriptTime(): ScriptTime {
  const lapNs = [...lapCostsNs].sort((a, b) => a - b)[lapCostsNs.length >> 1] ?? 0;
  const ownMs = (reading: Reading): number => Math.max(0, reading.ns - reading.laps * lapNs) / NS_PER_MS;
  return {
    tickMs: ticks.map(ownMs),
    startUpMs: ownMs(startUp),
    stopwatchMs: ticks.reduce((sum, reading) => sum + reading.laps * lapNs, 0) / NS_PER_MS,
  };
}

export function resetScriptTime(): void {
  takeReading();
  ticks = [];
  lapCostsNs = lapCostsNs.slice(-1);
}
