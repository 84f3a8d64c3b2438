/** A saved world, as JSON. The game writes its chunks, its entities and its own properties at different moments. */
import type { Counts, Mode, Position, States } from "./protocol.ts";

type SavedProperties = Record<string, unknown>;

/** Absent fields are those of a new stack. */
export interface SavedItem {
  id: string;
  amount: number;
  name?: string;
  damage?: number;
  lockMode?: string;
  enchantments?: Counts;
  lore?: object[];
  properties?: SavedProperties;
  contents?: SavedSlots;
}

/** By the number of the slot. */
export type SavedSlots = Record<number, SavedItem>;

/** What differs from the flat world in one dimension. */
export interface SavedTerrain {
  /** Each row runs south from its cell. */
  blocks: { id: string; states: States; rows: [x: number, y: number, z: number, length: number][] }[];
  containers: { at: Position; slots: SavedSlots }[];
  power: { at: Position; level: number }[];
}

export interface FogEntry {
  id: string;
  tag: string;
}

export interface SavedEntity {
  /** Its `Entity.id` comes from this. */
  serial: number;
  type: string;
  who: string;
  dimension: string;
  position: Position;
  health: number;
  diedAt?: number;
  fireTicks: number;
  tags: string[];
  effects: Record<string, { amplifier: number; ticksLeft: number }[]>;
  properties: SavedProperties;
  dropped?: { item: SavedItem; age: number };
  player?: { mode: Mode; op: boolean; inventory: SavedSlots; worn: SavedSlots; fog?: FogEntry[] };
}

export interface SaveFile {
  tick: number;
  gameRules: States;
  /** World dynamic properties. */
  properties: SavedProperties;
  /** By dimension. */
  terrain: Record<string, SavedTerrain>;
  /** Players load offline, and come back with `join`. */
  bodies: SavedEntity[];
}

/** What a world holds before the script first runs. */
export interface WorldSave extends Partial<SaveFile> {
  /** By `who`: the dynamic properties that a player or mob has when it first joins or spawns. */
  entityProperties?: Record<string, SavedProperties>;
}
