import progress from "cli-progress";
import { loadDesign } from "../shared/balance/load-balance.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import { buildPacks } from "../build/build-packs.ts";
import type { GameOptions } from "../engine/host/game.ts";
import { ROUND_SECONDS } from "./crowd.ts";
import { LOAD_NAMES } from "./load-names.ts";
import type { LoadName } from "./load-names.ts";
import { runLoads } from "./run-loads.ts";
import { judge } from "./targets.ts";
import { terminalText } from "./terminal.ts";

export interface BenchOptions extends BalanceOptions {
  readonly vm: GameOptions["vm"];
  readonly soak: number;
  readonly runs: number;
  readonly json?: boolean;
}

/** The warm-up lets every mob be found, and every machine take in its stock. */
const SECONDS = { warmUp: 20, measured: 20, longestBlast: 300 };

export async function runBench(named: readonly LoadName[], options: BenchOptions): Promise<number> {
  const design = loadDesign(options);
  const { balance } = design;
  const packs = await buildPacks(design, options.preset);
  const loads = LOAD_NAMES.filter((name) => named.length === 0 || named.includes(name));
  const { runs, vm } = options;
  const runSeconds = SECONDS.warmUp + SECONDS.measured;
  const firstRunSeconds = loads.includes("soak") ? SECONDS.warmUp + options.soak * 60 : runSeconds;
  const secondsBy = (run: number): number => firstRunSeconds + run * runSeconds;

  // It draws on stderr, and only on a terminal.
  const bar = new progress.SingleBar({ format: "{bar} {percentage}%", clearOnComplete: true, linewrap: true });
  bar.start(secondsBy(runs - 1), 0);
  const onRound = (rounds: number, run: number): void =>
    bar.update(Math.min(secondsBy(run), (run === 0 ? 0 : secondsBy(run - 1)) + rounds * ROUND_SECONDS));
  const benchmark = { ...SECONDS, soakMinutes: options.soak, packs, design, vm, loads, runs, onRound };
  const outcome = await runLoads(benchmark).finally(() => bar.stop());

  const targets = judge(outcome, balance.work.blocks_per_tick);
  const ok = targets.every(({ isMet }) => isMet);
  console.log(options.json ? JSON.stringify({ ok, vm, ...outcome, targets }) : terminalText(outcome, targets));
  return ok ? 0 : 1;
}
