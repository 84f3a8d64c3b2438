/** What the host hands the engine before it is evaluated. */
import type { Position, States } from "./protocol.ts";
import type { WorldSave } from "./save-file.ts";
import type { Switches } from "./switches.ts";

export type Components = Record<string, unknown>;

export interface BlockJson {
  description: {
    identifier: string;
    states?: Record<string, (string | number | boolean)[] | { values: { min: number; max: number } }>;
    traits?: Record<string, { enabled_states?: string[]; y_rotation_offset?: number }>;
  };
  components?: Components;
  permutations?: { condition: string; components?: Components }[];
}

export interface ItemJson {
  description: { identifier: string };
  components?: Components;
}

export interface StoredItems {
  items: { name: string; count: number; slot?: number }[];
  lootTable?: string;
}

export interface StructureData {
  size: Position;
  palette: readonly { name: string; states: States }[];
  /** Palette indices in the file's order, each with the number of cells that it repeats for. */
  runs: [entry: number, cells: number][];
  /** By cell index. */
  containers: Record<number, StoredItems>;
  entities: number;
}

export interface PackRecipe {
  /** An id for each item that a batch uses. */
  inputs: string[];
  result: string;
  count: number;
  /** The further results, such as an emptied bucket. */
  returned: { item: string; count: number }[];
}

export interface PackContent {
  blocks: BlockJson[];
  items: ItemJson[];
  /** By path inside the behaviour pack. */
  lootTables: Record<string, unknown>;
  recipes: PackRecipe[];
  sounds: string[];
  /** By particle id: the Molang variables that it reads but does not set. */
  particles: Record<string, string[]>;
  fogs: string[];
  structures: string[];
  /** Paths inside the resource pack, without their extension. */
  textures: string[];
  resourcePackUuid: unknown;
  translations: Record<string, string>;
}

export interface Setup {
  content: PackContent;
  vanilla: Record<"blocks" | "items" | "entities" | "effects" | "enchantments", string[]>;
  /** Found while the packs were read. */
  problems: string[];
  seed: number;
  /** Added to `Date.now`. */
  startOffsetMs: number;
  language: string;
  switches: Switches;
  watch: string[];
  watchItems: string[];
  watchWorld?: { prefixes: string[]; every: number };
  sampleEvery?: number;
  isTimed: boolean;
  save: WorldSave;
}

/** The global through which host and engine meet. */
export interface Bridge {
  setup: string;
  /** Runs the VM's pending promise jobs. */
  drainJobs: () => void;
  /** A `StructureData` as JSON, or a JSON string that says why the file cannot be read. */
  readStructure: (id: string) => string;
  /** The processor time that the host has used, in nanoseconds. */
  cpuNs: () => number;
  /** The add-on's bundle; absent when it could not be loaded. */
  script?: (require: (name: string) => unknown, module: object) => void;
  serve?: (request: string) => string;
}

export const BRIDGE = "__bridge";

/** The file name under which the add-on's frames appear in a stack trace. */
export const SCRIPT_FILE = "add-on.js";

/** The name of a symbol; see `ItemStack`. */
export const COMPONENT_OF_FREED_STACK = "componentOfFreedStack";
