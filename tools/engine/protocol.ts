/** What crosses between the host and the VM, always as JSON. */
import type { SaveFile } from "./save-file.ts";

export type Position = readonly [number, number, number];
export type Counts = Record<string, number>;
export type Mode = "survival" | "creative" | "adventure" | "spectator";
export type Slot = "hand" | "offhand" | "head" | "chest" | "legs" | "feet";
export type Rotation = 0 | 90 | 180 | 270;
export type States = Record<string, string | number | boolean>;

export interface Stack {
  item: string;
  count?: number;
  enchant?: Record<string, number>;
  /** A custom name, as from an anvil. */
  name?: string;
  /** Durability lost. */
  damage?: number;
  /** What a bundle or a shulker box holds. */
  contents?: Stack[];
}

/** What a client sends back for a form. It is the same in every language. */
export interface FormAnswer {
  selection: number;
  values: (string | boolean)[];
}

/** A carried stack with its dynamic properties, as the save file has them. */
export interface WatchedItem {
  item: string;
  /** Absent in the rest of the inventory. */
  slot?: Slot;
  properties: Record<string, unknown>;
}

/** The fields of each thing that a player, the console or vanilla mechanics can do. */
export interface Actions {
  /** With `simulated`, the player is a bot of another pack, which the script cannot see. */
  join: { who: string; at?: Position; mode?: Mode; op?: boolean; simulated?: boolean };
  leave: { who: string };
  respawn: { who: string; at?: Position };
  spawn: { who: string; type: string; at: Position };
  give: { who: string } & Stack;
  equip: { who: string; slot: Slot | "cursor" } & Stack;
  /** Moves a carried stack, with all that is saved on it, into the slot. */
  wield: { who: string; slot: Slot; item: string };
  /** Makes at least `count`. With `supplied`, the vanilla ingredients need not be carried. */
  craft: { who: string; item: string; count?: number; supplied?: boolean };
  /** Places the item in every cell of the box. */
  build: { who: string; from: Position; to: Position; item: string };
  /** Mines every such block in the box, one after another. */
  quarry: { who: string; from: Position; to: Position; block: string };
  clear: { who: string; item?: string };
  drop: { who: string; item: string };
  drink: { who: string };
  move: { who: string; to: Position; speed?: number; dimension?: string };
  setblock: { at: Position; block: string; states?: States };
  fill: { from: Position; to: Position; block: string; states?: States };
  /** `opened` raises the events of opening and closing the container. Without it there are none, as with a command. */
  put: { at: Position; opened?: boolean } & Stack;
  /** `answer` stands in for `press` and `set`. */
  form: { who: string; press?: string; set?: States; close?: boolean; answer?: FormAnswer };
  place: { who: string; at: Position; item: string };
  /** Gives up after `seconds`. Those in `with` finish in the same tick, on the block at `theirs` if that is given. */
  mine: { who: string; at: Position; seconds?: number; with?: string[]; theirs?: Position };
  /** With `at`, a click on the block there (a container is opened and closed); without, the item in the hand. */
  /** With `emptyHand`, what is in the hand moves to another slot for the click. */
  use: { who: string; at?: Position; sneaking?: boolean; emptyHand?: boolean };
  hurt: { who: string; amount: number; cause?: string };
  /** An attack with the held item. */
  attack: { who: string; target: string };
  gamerule: { name: string; value: boolean | number };
  run: string | { who: string; command: string };
  wait: number;
  restart: true;
  /** `/reload`: the script starts again while players stay connected. */
  reload: true;
  mode: { who: string; mode: Mode };
  tag: { who: string; tag: string };
  /** A potion or `/effect`; `level` counts from 1. Without `effect`, clears them all. */
  effect: { who: string; effect?: string; level?: number; seconds?: number };
  /** Collects the dropped items within `radius` blocks (default 2). */
  pickup: { who: string; radius?: number };
  /** Opens the container at `at` and moves all of `item` into the inventory, or from it with `stash`. */
  take: { who: string; at: Position; item: string };
  stash: { who: string; at: Position; item: string; count?: number };
  /** The dropper or dispenser at `at` throws out one item. */
  dispense: { at: Position };
  /** A piston pushes the block at `at` by one cell, if that block allows it. */
  push: { at: Position; by: Position };
  /** Water flows into the cell, if what is there allows it. */
  flood: { at: Position };
  explode: { at: Position; radius: number; hurts?: boolean };
  /** World generation lays a pack structure, turned clockwise, with its lowest north-west corner at `at`. */
  generate: { structure: string; at: Position; rotation?: Rotation };
  /** Redstone of this level reaches the cell, until another `power` step changes it. */
  power: { at: Position; level: number };
  /** From now on each tick takes this much longer than 50 ms on `Date.now`. */
  lag: { ms: number };
}

export type Action = { [Name in keyof Actions]: Pick<Actions, Name> }[keyof Actions];

export interface EntityView {
  alive: boolean;
  health: number;
  position: Position;
  /** By id without `minecraft:`, with the level counted from 1. */
  effects: Counts;
  /** Seconds left of each effect. */
  effectSeconds: Counts;
  /** All slots together, with the contents of bundles. */
  inventory: Counts;
  /** The carried stacks that are named or worn. */
  marked: Stack[];
  /** Only those that the session was asked to watch. */
  items?: WatchedItem[];
  /** Entity dynamic properties, as the save file has them. */
  properties: Record<string, unknown>;
  /** As a client of the session's language shows it, `§` codes kept; empty once it has faded. */
  actionBar: string;
  chat: string[];
  titles: string[];
  sounds: { id: string; pitch: number; tick: number }[];
  /** `fade <in> <hold> <out> rgb(<r>, <g>, <b>)` and `shake <type> <intensity> <seconds>`, oldest first. */
  camera: string[];
  /** The pack's own on the locator bar, each as `<dimension> <x> <y> <z>`. */
  waypoints: string[];
  /** The ids on the fog stack, from the bottom. */
  fog: string[];
  form?: string[];
  /** The open form as it is drawn, from the title down. */
  screen?: ScreenElement[];
}

export type ScreenElement =
  | { kind: "title" | "label" | "button"; text: string; icon?: string }
  | { kind: "image"; path: string; width: number }
  | { kind: "divider" };

export interface WorldView {
  tick: number;
  entities: Record<string, EntityView>;
  /** Within the given corners; without them, every block that differs from the flat world. */
  blocks: Counts;
  containers: Counts;
  droppedItems: Counts;
  particles: Counts;
  gameRules: States;
  console: string[];
  /** World dynamic properties, as the save file has them. */
  properties: Record<string, unknown>;
  savedBytes: number;
}

/** The part of an entity's view that a report follows over time. */
export interface Sample extends Pick<EntityView, "alive" | "health" | "effects" | "actionBar" | "items"> {
  tick: number;
  who: string;
  /** Only those that the session was asked to watch. */
  properties: Record<string, unknown>;
}

/** The watched world properties that have changed since the last sample. One that was deleted is `null`. */
export interface WorldSample {
  tick: number;
  changes: Record<string, unknown>;
}

/** A line that someone was shown; `who` is absent for the console. */
export interface Notice {
  tick: number;
  who?: string;
  channel: "chat" | "title" | "console";
  text: string;
}

export interface Timeline {
  samples: Sample[];
  notices: Notice[];
}

export interface Cost {
  ticks: number;
  calls: number;
  peakCallsPerTick: number;
  /** Cells and entities covered by bulk calls. */
  bulkCells: number;
  /** Cells that the script changed, by any call. */
  blocksChanged: number;
  peakBlocksPerTick: number;
  /** The names and values of all dynamic properties that the script set, on the world, entities and items. */
  bytesWritten: number;
  callsByMember: Counts;
}

/** The script's own processor time, without the engine's. A game that is not timed has no ticks here. */
export interface ScriptTime {
  /** For each tick since the cost was reset. */
  tickMs: number[];
  /** The latest start: from the script's top level to the end of `worldLoad`. */
  startUpMs: number;
  /** The cost of the measuring itself, which has been taken off those ticks. */
  stopwatchMs: number;
}

export type DynamicValue = boolean | number | string | { x: number; y: number; z: number };

export interface Registered {
  blockComponents: string[];
  itemComponents: string[];
  commands: string[];
  enums: string[];
}

/** What the host can ask of the engine. `begin` and `resume` answer whether the actions have finished. */
export interface Requests {
  start(): void;
  begin(actions: readonly Action[]): boolean;
  resume(): boolean;
  /** The host has interrupted a script that would not return. */
  halt(): void;
  view(region?: { from: Position; to: Position }): WorldView;
  /** A container has `contents`. */
  blockAt(at: Position): { id: string; states: States; contents?: Counts };
  /** The whole world, for the option `save` of another game. */
  save(): SaveFile;
  timeline(): Timeline;
  worldSamples(): WorldSample[];
  /** What that step would send for the open form. It changes nothing. */
  formAnswer(step: Actions["form"]): FormAnswer;
  /** The open forms, by player. */
  screens(): Record<string, ScreenElement[]>;
  cost(): Cost;
  scriptTime(): ScriptTime;
  resetCost(): void;
  /** Forgets what everyone has been shown and has heard, which a client would keep and a server does not. Returns the lines. */
  clearTranscript(): Notice[];
  problems(): string[];
  registered(): Registered;
  /** The events that the script is subscribed to, as `ExplosionBeforeEvent`, and its hooks, as `pack:name onTick`. */
  listeners(): string[];
}

export interface Reply {
  value?: unknown;
  /** Why the step is impossible. */
  refusal?: string;
}
