import { max, mean, sort } from "d3-array";
import { TICKS_PER_SECOND } from "../../scripts/rules/units.ts";
import type { Game } from "../engine/host/game.ts";

const MEGABYTE = 1_000_000;

/** The cost of a period of play. Mean and worst figures are per tick. */
export interface Figures {
  readonly seconds: number;
  readonly meanCalls: number;
  readonly worstCalls: number;
  readonly worstBlocks: number;
  readonly blocks: number;
  /** The script's own processor time, without the engine's. */
  readonly scriptMs: number;
  /** 99 ticks in 100 took no longer than this. */
  readonly p99Ms: number;
  readonly worstMs: number;
  /** The cost of measuring the mean tick, which `scriptMs` leaves out. */
  readonly stopwatchMs: number;
  /** Compiling the script, and its latest start. */
  readonly compileMs: number;
  readonly startUpMs: number;
  /** Measured at the end, and only on QuickJS. */
  readonly heapMb: number | undefined;
  readonly savedMbPerMinute: number;
  /** For a small load: all its calls, less those of the same world without it. */
  readonly addedCalls?: number;
}

/** Play that pauses now and then, so that several games can take turns. */
export type Playing<Result = void> = Generator<undefined, Result>;

export function* measure(game: Game, playing: Playing): Playing<Figures> {
  game.resetCost();
  yield* playing;
  return figuresOf(game);
}

/** The cost since it was last reset. */
export function figuresOf(game: Game): Figures {
  // A script that threw may have skipped its work, so its figures would mean nothing.
  const problems = game.problems();
  if (problems.length > 0) throw new Error(`The script failed under the benchmark:\n${problems.join("\n")}`);
  const { ticks, calls, peakCallsPerTick, peakBlocksPerTick, blocksChanged, bytesWritten } = game.cost();
  const { tickMs, startUpMs, stopwatchMs } = game.scriptTime();
  const [seconds, heapBytes] = [ticks / TICKS_PER_SECOND, game.heapBytes()];
  return {
    seconds,
    meanCalls: calls / ticks,
    worstCalls: peakCallsPerTick,
    worstBlocks: peakBlocksPerTick,
    blocks: blocksChanged,
    scriptMs: mean(tickMs) ?? 0,
    p99Ms: sort(tickMs)[Math.ceil(tickMs.length * 0.99) - 1] ?? 0,
    worstMs: max(tickMs) ?? 0,
    stopwatchMs: stopwatchMs / ticks,
    compileMs: game.compileMs,
    startUpMs,
    heapMb: heapBytes && heapBytes / MEGABYTE,
    savedMbPerMinute: bytesWritten / MEGABYTE / (seconds / 60),
  };
}
