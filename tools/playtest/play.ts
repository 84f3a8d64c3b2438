import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { WORKING } from "../../scripts/content/machines/rows.ts";
import { LANGUAGES } from "../../scripts/content/languages.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../scripts/rules/units.ts";
import type { Action, Cost, Position, Timeline } from "../engine/protocol.ts";
import { openGame, StepError, type Game, type GameOptions } from "../engine/host/game.ts";
import { settledSwitchNotes } from "../engine/switches.ts";
import { loadDesign } from "../shared/balance/load-balance.ts";
import { InputError } from "../shared/io/input-error.ts";
import type { Packs } from "../shared/packs.ts";
import { compare } from "./compare.ts";
import { machineHistories, type MachineHistory } from "./machine-history.ts";
import { WATCHED_ITEMS, WATCHED_STORES, type MachineRows } from "./saved-readings.ts";
import { checkIds } from "./scenario/check-ids.ts";
import type { Instruction, Language, Scenario, Step } from "./scenario/scenario.ts";
import { stepName, type Extent } from "./scenario/survey.ts";
import { SeenScreens, type SeenScreen } from "./screens.ts";
import { DOSE_PROPERTY, snapshotOf, type Snapshot } from "./snapshot.ts";
import { Transcript } from "./transcript.ts";

interface PlayOptions extends Pick<GameOptions, "packs" | "vm" | "switches"> {
  /** The one to show the game in. It defaults to the scenario's, and then to Russian. */
  readonly language?: Language;
  /** Those of the design that the packs were built from, if it is not the default. */
  readonly machines?: MachineRows;
}

export interface PlayedStep extends Step {
  /** When it began. */
  readonly tick: number;
  readonly failures: readonly string[];
}

export interface Playthrough {
  readonly scenario: Scenario;
  readonly ok: boolean;
  /** Failed expectations, then script errors. */
  readonly errors: readonly string[];
  /** Each is unpacked when it is read. */
  readonly snapshots: Record<string, Snapshot>;
  readonly steps: readonly PlayedStep[];
  readonly timeline: Timeline;
  readonly screens: readonly SeenScreen[];
  readonly machines: readonly MachineHistory[];
  readonly language: Language;
  readonly cost: Cost;
}

const MAX_SAMPLES = 200_000;
const MAX_MACHINE_SAMPLES = 2000;

/** Samples every tick, unless a long scenario with many entities would fill the memory. */
function sampleInterval({ seconds, entities }: Extent): number {
  return Math.max(1, Math.ceil((toTicks(seconds) * entities) / MAX_SAMPLES));
}

/** Machines change once a second. */
function machineInterval({ seconds }: Extent): number {
  return TICKS_PER_SECOND * Math.max(1, Math.ceil(seconds / MAX_MACHINE_SAMPLES));
}

/** The lines shown so far go to the transcript, and the snapshot has none. */
function read(
  game: Game,
  transcript: Transcript,
  rows: MachineRows,
  { from, to }: { from?: Position; to?: Position },
): Snapshot {
  transcript.add(game.clearTranscript());
  const snapshot = snapshotOf(game.view(from && to && { from, to }), rows);
  game.act({ wait: toSeconds(1) });
  return snapshot;
}

/** Thousands of snapshots of a crowd would take gigabytes as objects. */
function pack(snapshot: Snapshot, transcript: Transcript): () => Snapshot {
  // The copy frees zlib's larger buffer.
  const bytes = new Uint8Array(deflateRawSync(JSON.stringify(snapshot)));
  const count = transcript.notices.length;
  return () => transcript.fill(JSON.parse(inflateRawSync(bytes).toString()) as Snapshot, count);
}

/**
 * The log tells runs apart by their start time, so each game gets its own start time, which is the same on every run.
 */
function startOf({ seed, steps }: Scenario, packs: Packs): number {
  const hash = createHash("sha256").update(JSON.stringify([seed, steps.map(({ instruction }) => instruction)]));
  return hash
    .update(packs.behavior.get("scripts/main.js") ?? "")
    .digest()
    .readUInt32BE();
}

/** Whether the player presses or reads a screen in these steps, before their next click. */
function worksScreen(who: string, steps: readonly Step[]): boolean {
  for (const { instruction } of steps) {
    if ("use" in instruction && instruction.use.who === who) return false;
    if ("form" in instruction && instruction.form.who === who) return true;
    if ("expect" in instruction && instruction.expect.who === who && instruction.expect.form?.length) return true;
  }
  return false;
}

/**
 * Settles what a step leaves open, so that it can be played again in another language. `give` may have left an
 * ingredient in the hand, and a click with it would load the machine and not open it.
 */
function withDefaults(action: Action, laterSteps: () => readonly Step[], game: Game): Action {
  if ("form" in action) return { form: { ...action.form, answer: action.form.answer ?? game.formAnswer(action.form) } };
  if (!("use" in action)) return action;
  const { who, at, sneaking, emptyHand } = action.use;
  if (!at || sneaking || emptyHand !== undefined || !worksScreen(who, laterSteps())) return action;
  return { use: { ...action.use, emptyHand: WORKING in game.blockAt(at).states } };
}

/** `script` holds an instruction for each of the scenario's steps. Each is replaced with what was really done. */
async function playIn(
  language: Language,
  scenario: Scenario,
  script: Instruction[],
  options: PlayOptions,
): Promise<Playthrough> {
  const rows = options.machines ?? loadDesign({}).machines;
  const sampleEvery = sampleInterval(scenario.extent);
  const game = await openGame({
    ...options,
    language: LANGUAGES.find(({ code }) => code === language)?.locale,
    seed: scenario.seed,
    startOffsetMs: startOf(scenario, options.packs),
    watch: [DOSE_PROPERTY],
    watchItems: WATCHED_ITEMS,
    watchWorld: { prefixes: WATCHED_STORES, every: machineInterval(scenario.extent) },
    sampleEvery,
  });
  const snapshots: Record<string, Snapshot> = {};
  const transcript = new Transcript();
  const screens = new SeenScreens();
  transcript.add(settledSwitchNotes(options.switches ?? {}).map((text) => ({ tick: 0, channel: "console", text })));

  function perform(instruction: Instruction, index: number): string[] {
    if ("expect" in instruction) {
      return compare(instruction.expect, transcript.fill(read(game, transcript, rows, instruction.expect)));
    }
    if ("snapshot" in instruction) {
      const get = pack(read(game, transcript, rows, instruction.snapshot), transcript);
      Object.defineProperty(snapshots, instruction.snapshot.label, { get, enumerable: true });
    } else {
      const action = withDefaults(instruction, () => scenario.steps.slice(index + 1), game);
      script[index] = action;
      game.act(action);
      screens.add(game.cost().ticks, game.screens());
    }
    return [];
  }

  function play(step: Step, index: number): PlayedStep {
    try {
      return { ...step, tick: game.cost().ticks, failures: perform(script[index] ?? step.instruction, index) };
    } catch (error) {
      if (!(error instanceof StepError)) throw error;
      throw new InputError(`${scenario.file}:${step.line}: ${stepName(step.instruction)}: ${error.message}`);
    }
  }

  try {
    const steps = scenario.steps.map(play);
    transcript.add(game.clearTranscript());
    const errors = [
      ...steps.flatMap(({ line, failures }) => failures.map((failure) => `${scenario.file}:${line}: ${failure}`)),
      ...game.problems(),
    ];
    return {
      scenario,
      ok: errors.length === 0,
      errors,
      snapshots,
      steps,
      timeline: { samples: game.timeline().samples, notices: transcript.notices },
      screens: screens.all,
      machines: machineHistories(game.worldSamples(), rows),
      language,
      cost: game.cost(),
    };
  } finally {
    game.close();
  }
}

/**
 * Plays in a fresh world. A failed expectation is recorded and play goes on; an impossible step is an `InputError`. To be
 * shown in another language than its own, a scenario is checked in its own and then played again with the same clicks.
 */
export async function playScenario(scenario: Scenario, options: PlayOptions): Promise<Playthrough> {
  checkIds(scenario, options.packs);
  const written = scenario.language ?? options.language ?? "ru";
  const script = scenario.steps.map(({ instruction }) => instruction);
  const checked = await playIn(written, scenario, script, options);
  if ((options.language ?? written) === written) return checked;

  const unchecked = script.map((instruction) => ("expect" in instruction ? { wait: toSeconds(1) } : instruction));
  const shown = await playIn(options.language ?? written, scenario, unchecked, options);
  const errors = [...checked.errors, ...shown.errors.filter((error) => !checked.errors.includes(error))];
  return { ...shown, steps: checked.steps, errors, ok: errors.length === 0 };
}
