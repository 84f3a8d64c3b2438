/** What the game itself defines. */
import * as data from "@minecraft/vanilla-data";
import type { Known, Rule } from "../finding.ts";
import type { BlockStates } from "../../shared/declarations.ts";
import { BORROWED, BORROWING_ADVICE, type ResourceKind } from "./borrowed.ts";
import { readScriptModule, readVanillaStates, type ScriptModule } from "../../shared/declarations.ts";
import { MOLANG_FUNCTIONS } from "./molang-names.ts";
import type { ArgumentCount, Samples } from "./samples.ts";

export interface Vanilla {
  readonly items: readonly string[];
  readonly blockStates: ReadonlyMap<string, BlockStates>;
  /** Entities, effects, biomes and the rest. */
  readonly otherIds: readonly string[];
  readonly modules: ReadonlyMap<string, ScriptModule>;
  readonly molang: ReadonlyMap<string, ArgumentCount>;
  /** Our own names of one kind, together with those of vanilla's that may be used. */
  readonly resources: (rule: Rule, kind: string, list: ResourceKind, ours: readonly string[]) => Known;
}

const MODULES = new Map(["@minecraft/server", "@minecraft/server-ui"].map((name) => [name, readScriptModule(name)]));
const BLOCK_STATES = readVanillaStates(Object.values(data.MinecraftBlockTypes));
const OTHER_IDS = [
  data.MinecraftBiomeTypes,
  data.MinecraftCameraPresetsTypes,
  data.MinecraftCooldownCategoryTypes,
  data.MinecraftDimensionTypes,
  data.MinecraftEffectTypes,
  data.MinecraftEnchantmentTypes,
  data.MinecraftEntityTypes,
  data.MinecraftFeatureTypes,
  data.MinecraftPotionEffectTypes,
].flatMap((ids) => Object.values<string>(ids));

/** The samples may be older or newer than the npm package, so a block or a state in either is known. */
function mergeStates(samples: Samples): Vanilla["blockStates"] {
  const merged = new Map(BLOCK_STATES);
  for (const [id, states] of samples.blockStates) merged.set(id, new Map([...(merged.get(id) ?? []), ...states]));
  return merged;
}

export function loadVanilla(samples?: Samples): Vanilla {
  return {
    items: [...Object.values(data.MinecraftItemTypes), ...(samples?.items ?? [])],
    blockStates: samples ? mergeStates(samples) : BLOCK_STATES,
    otherIds: OTHER_IDS,
    modules: MODULES,
    molang: samples?.molang ?? new Map(MOLANG_FUNCTIONS.map((name) => [name, { min: 0, max: Infinity }])),
    resources: (rule, kind, list, ours) => ({
      rule,
      kind,
      names: new Set([...ours, ...(samples?.resources ?? BORROWED)[list]]),
      advice: samples?.resources ? undefined : BORROWING_ADVICE,
    }),
  };
}
