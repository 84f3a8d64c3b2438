/** Plays a pair of packs on the headless engine. */
import {
  MinecraftBlockTypes,
  MinecraftEffectTypes,
  MinecraftEnchantmentTypes,
  MinecraftEntityTypes,
  MinecraftItemTypes,
} from "@minecraft/vanilla-data";
import type { Action, Reply, Requests } from "../protocol.ts";
import type { WorldSave } from "../save-file.ts";
import { SCRIPT_FILE, type Setup } from "../setup.ts";
import { DEFAULT_SWITCHES, type Switches } from "../switches.ts";
import type { Packs } from "../../shared/packs.ts";
import { engineBundle } from "./engine-bundle.ts";
import { loadPacks, type LoadedPacks } from "./load-packs.ts";
import { openNodeVm } from "./node-vm.ts";
import { structureJson } from "./pack-structures.ts";
import { cpuNs, HangError, type Vm } from "./vm.ts";

export type { Switches, WorldSave };

export interface GameOptions {
  packs: Packs;
  seed?: number;
  /** Added to `Date.now`, so that two games need not start at the same instant. */
  startOffsetMs?: number;
  vm?: "node" | "quickjs";
  /** `ru_RU` unless given. */
  language?: string;
  switches?: Partial<Switches>;
  /** Entity dynamic properties to sample. */
  watch?: string[];
  /** Ids of the carried items that views and samples list. */
  watchItems?: string[];
  /** World dynamic properties to sample, by the starts of their names, every so many ticks. */
  watchWorld?: Setup["watchWorld"];
  /** In ticks; without it the timeline has no samples. */
  sampleEvery?: number;
  save?: WorldSave;
  /** Whether to measure `scriptTime`, whose figures do not repeat. It slows every call. */
  isTimed?: boolean;
  /** Real milliseconds after which a script that has not returned counts as hung. */
  hangMs?: number;
}

export interface Game extends Omit<Requests, "start" | "begin" | "resume" | "halt"> {
  /** Throws `StepError`, and changes nothing, when the action is impossible. */
  act(action: Action): void;
  /** Starts them all in one tick, and plays until the last has finished. An impossible one stops the rest. */
  actTogether(actions: readonly Action[]): void;
  /** The add-on and the engine together. Only QuickJS can tell. */
  heapBytes(): number | undefined;
  /** The processor time that the VM took to compile the script. */
  readonly compileMs: number;
  close(): void;
}

export class StepError extends Error {
  override readonly name = "StepError";
}

/** The game's watchdog allows 10 s; QuickJS in WebAssembly is given longer because it also runs the engine. */
const HANG_MS = { node: 10_000, quickjs: 30_000 };

const VANILLA: Setup["vanilla"] = {
  blocks: Object.values(MinecraftBlockTypes),
  items: Object.values(MinecraftItemTypes),
  entities: Object.values(MinecraftEntityTypes),
  effects: Object.values(MinecraftEffectTypes),
  enchantments: Object.values(MinecraftEnchantmentTypes),
};

/** The requests that run the add-on. */
const MAY_HANG: readonly (keyof Requests)[] = ["start", "begin", "resume"];

function setupFor(options: GameOptions, language: string, { content, problems }: LoadedPacks): Setup {
  const { seed = 0, startOffsetMs = 0, watch = [], watchItems = [], watchWorld, save = {}, isTimed = false } = options;
  const switches = { ...DEFAULT_SWITCHES, ...options.switches };
  const observing = { watch, watchItems, watchWorld, sampleEvery: options.sampleEvery, isTimed };
  return { content, vanilla: VANILLA, problems, seed, startOffsetMs, language, switches, save, ...observing };
}

function connect(opened: Vm, compileMs: number): Game {
  let vm: Vm | undefined = opened;

  function ask<Name extends keyof Requests>(
    name: Name,
    ...[argument]: Parameters<Requests[Name]>
  ): ReturnType<Requests[Name]> {
    if (!vm) throw new Error("The game is closed.");
    const reply = JSON.parse(vm.serve(JSON.stringify({ name, argument }), MAY_HANG.includes(name))) as Reply;
    if (reply.refusal !== undefined) throw new StepError(reply.refusal);
    return reply.value as ReturnType<Requests[Name]>;
  }

  function watched(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof HangError)) throw error;
      ask("halt");
    }
  }

  function actTogether(actions: readonly Action[]): void {
    watched(() => {
      let finished = ask("begin", actions);
      while (!finished) finished = ask("resume");
    });
  }

  watched(() => ask("start"));
  return {
    act: (action) => actTogether([action]),
    actTogether,
    heapBytes: () => vm?.heapBytes?.(),
    view: (region) => ask("view", region),
    blockAt: (at) => ask("blockAt", at),
    save: () => ask("save"),
    timeline: () => ask("timeline"),
    worldSamples: () => ask("worldSamples"),
    formAnswer: (step) => ask("formAnswer", step),
    screens: () => ask("screens"),
    cost: () => ask("cost"),
    scriptTime: () => ask("scriptTime"),
    compileMs,
    resetCost: () => ask("resetCost"),
    clearTranscript: () => ask("clearTranscript"),
    problems: () => ask("problems"),
    registered: () => ask("registered"),
    listeners: () => ask("listeners"),
    close() {
      vm?.close();
      vm = undefined;
    },
  };
}

/** Resolves with the packs loaded, and `startup` and `worldLoad` done. */
export async function openGame(options: GameOptions): Promise<Game> {
  const { packs, language = "ru_RU", vm: kind = "node", hangMs = HANG_MS[kind] } = options;
  const openVm = kind === "node" ? openNodeVm : (await import("./quickjs-vm.ts")).openQuickJsVm;
  const loaded = loadPacks(packs, language);
  const setup = JSON.stringify(setupFor(options, language, loaded));
  const vm = await openVm(hangMs, { setup, readStructure: (id) => structureJson(packs.behavior, id) });
  vm.load(await engineBundle(), "engine.js");
  const startedNs = cpuNs();
  if (loaded.script) vm.load(loaded.script, SCRIPT_FILE);
  return connect(vm, (cpuNs() - startedNs) / 1e6);
}
