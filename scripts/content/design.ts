/** All that a designer can change without TypeScript, as one plain value. The files are in `data`. */
import type { Balance } from "../rules/balance/schema.ts";
import type { PhaseEffects } from "../rules/phases.ts";
import type { Process } from "../rules/production.ts";
import type { Mod, SuitTraits } from "../rules/suits.ts";
import type { Good } from "./goods.ts";
import type { MachineRow, MachineType } from "./machines/rows.ts";
import type { Recipe } from "./recipe.ts";

/** Levels, by the enchantment's name without its namespace. */
export type Enchantments = Readonly<Record<string, number>>;

export interface KitItem {
  readonly id: string;
  readonly count: number;
  readonly enchantments?: Enchantments;
  /** It is put on, in this armour slot, counting from the head. */
  readonly part?: number;
  /** A powered chestplate comes full, with these fitted. */
  readonly mods?: readonly Mod[];
}

export type Amount = readonly [least: number, most: number];

export interface LootEntry {
  /** Without one, the roll gives nothing. */
  readonly id?: string;
  readonly weight: number;
  readonly count: Amount;
  readonly enchantments?: Enchantments;
}

export interface LootPool {
  readonly name: string;
  readonly rolls: Amount;
  readonly entries: readonly LootEntry[];
}

/** The part of the design that is baked into the packs. Each table is a file in `data/design`. */
export interface Tables {
  readonly items: readonly Good[];
  readonly machines: Readonly<Record<MachineType, MachineRow>>;
  readonly recipes: readonly Recipe[];
  readonly processes: Readonly<Partial<Record<MachineType, readonly Process[]>>>;
  readonly effects: PhaseEffects;
  /** By tier, from Mk. 0. */
  readonly suits: readonly SuitTraits[];
  readonly kits: Readonly<Record<string, readonly KitItem[]>>;
  /** By the table's path under `loot_tables/energatives`, such as `chests/mine_archive`. */
  readonly loot: Readonly<Record<string, readonly LootPool[]>>;
}

export interface Design extends Tables {
  readonly balance: Balance;
  /** The `file:line` of each entry, by a name such as `processes.separate`. */
  readonly places: Readonly<Record<string, string>>;
  /** The entries that the preset adds, replaces or removes, by the same names. */
  readonly changedEntries: readonly string[];
}

export function tablesOf({ items, machines, recipes, processes, effects, suits, kits, loot }: Tables): Tables {
  return { items, machines, recipes, processes, effects, suits, kits, loot };
}
