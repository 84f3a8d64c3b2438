import type { Design } from "../../scripts/content/design.ts";
import { openGame } from "../engine/host/game.ts";
import type { Game, GameOptions } from "../engine/host/game.ts";
import type { Packs } from "../shared/packs.ts";
import { baselinePacks } from "./baseline-packs.ts";
import type { Playing } from "./figures.ts";
import type { LoadName, SpikeName } from "./load-names.ts";
import { LOADS } from "./loads.ts";
import type { Durations, Play, Results, RowName } from "./loads.ts";
import { Server } from "./server.ts";
import type { Plan } from "./server.ts";
import { playSpike, SPIKES } from "./spikes.ts";

interface Benchmark extends Durations {
  readonly packs: Packs;
  readonly design: Design;
  readonly vm: GameOptions["vm"];
  readonly loads: readonly LoadName[];
  /** How often to play the loads, each time in new worlds. Once unless given. */
  readonly runs?: number;
  /** Called with the number of rounds played so far in a run, and that run's index. */
  readonly onRound?: (rounds: number, run: number) => void;
}

export interface Outcome {
  readonly addOn: Results;
  readonly baseline: Results;
}

/** The baseline digs a whole crater in one tick. */
const HANG_MS = 300_000;

function* playing(game: Game, plan: Plan, play: Play, durations: Durations, results: Results): Playing {
  const server = new Server(game, plan);
  yield* server.play(durations.warmUp);
  Object.assign(results, yield* play(server, durations));
  game.close();
}

function isSpike(name: LoadName): name is SpikeName {
  return name in SPIKES;
}

/** The games take turns a round at a time, so that whatever else the machine is doing slows them all alike. */
async function runOnce(benchmark: Benchmark, run: number): Promise<Outcome> {
  const { packs, design, vm, loads, onRound } = benchmark;
  const open = (played: Packs): Promise<Game> => openGame({ packs: played, vm, isTimed: true, hangMs: HANG_MS });
  let literal: Packs | undefined;
  const outcome: Outcome = { addOn: {}, baseline: {} };
  let games: Playing[] = [];
  for (const name of loads) {
    if (isSpike(name)) {
      outcome.addOn[name] = [await playSpike(SPIKES[name], () => open(packs))];
      continue;
    }
    const { plan, play, baseline } = LOADS[name];
    games.push(playing(await open(packs), plan, play, benchmark, outcome.addOn));
    if (!baseline) continue;
    literal ??= await baselinePacks(packs, design);
    games.push(playing(await open(literal), plan, baseline, benchmark, outcome.baseline));
  }
  for (let rounds = 1; games.length > 0; rounds++) {
    games = games.filter((game) => !game.next().done);
    onRound?.(rounds, run);
  }
  return outcome;
}

export async function runLoads(benchmark: Benchmark): Promise<Outcome> {
  const all: Outcome = { addOn: {}, baseline: {} };
  for (let run = 0; run < (benchmark.runs ?? 1); run++) {
    const loads = benchmark.loads.filter((name) => run === 0 || name !== "soak");
    const outcome = await runOnce({ ...benchmark, loads }, run);
    for (const side of ["addOn", "baseline"] as const)
      for (const [row, figures] of Object.entries(outcome[side])) (all[side][row as RowName] ??= []).push(...figures);
  }
  return all;
}
