/** The rows from which the build generates item and block JSON. */
import type { EfClass } from "../rules/source.ts";
import type { Translated } from "./languages.ts";

export const CREATIVE_GROUPS = {
  dusts: { category: "items", title: ["Энергативы: пыль", "Energatives: Dusts"] },
  ingots: { category: "items", title: ["Энергативы: слитки", "Energatives: Ingots"] },
  blocks: { category: "construction", title: ["Энергативы: блоки", "Energatives: Blocks"] },
  sites: { category: "construction", title: ["Энергативы: объекты", "Energatives: Sites"] },
  machines: { category: "items", title: ["Энергативы: машины", "Energatives: Machines"] },
  goods: { category: "items", title: ["Энергативы: материалы", "Energatives: Materials"] },
  finds: { category: "items", title: ["Энергативы: находки", "Energatives: Finds"] },
  tools: { category: "equipment", title: ["Энергативы: снаряжение", "Energatives: Gear"] },
} as const satisfies Record<string, { category: string; title: Translated }>;

type CreativeGroup = keyof typeof CREATIVE_GROUPS;

/** The suffix of the name: an element's class and cap, or a note that it is safe. */
export type Tooltip = EfClass | "inert" | "shield";

export type Components = Readonly<Record<string, unknown>>;

export interface Piece {
  readonly id: string;
  readonly title: Translated;
  readonly colour?: string;
  readonly tooltip?: Tooltip;
  /** Without one it is left out of the creative inventory. */
  readonly group?: CreativeGroup;
  /** The name of its item texture. An item defaults to its own name, and a block without one shows its model. */
  readonly icon?: string;
  readonly components: Components;
}

export interface BlockPiece extends Piece {
  /** A vanilla set of step and break sounds. */
  readonly sound: string;
  /** The first value of each is its default. */
  readonly states?: Readonly<Record<string, readonly (number | string | boolean)[]>>;
  readonly traits?: Components;
  readonly permutations?: readonly { readonly condition: string; readonly components: Components }[];
}

/** What the script knows of the blocks and items that the packs define. */
export interface OwnIds {
  /** Each with its own states. */
  readonly blocks: Readonly<Record<string, NonNullable<BlockPiece["states"]>>>;
  readonly items: readonly string[];
  /** The ids in each group of the creative inventory. */
  readonly groups: Readonly<Partial<Record<CreativeGroup, readonly string[]>>>;
}

export function nameOf(id: string): string {
  return id.slice(id.indexOf(":") + 1);
}

/** The atlas key of `textures/<items or blocks>/energatives/<name>.png`. */
export function textureKey(name: string): string {
  return `energatives_${name}`;
}

export function itemNameKey(id: string): `item.${string}` {
  return `item.${id}.name`;
}

export function blockNameKey(id: string): `tile.${string}` {
  return `tile.${id}.name`;
}

/** The title alone, without its colour and its tooltip. */
export function shortNameKey(id: string): `name.${string}` {
  return `name.${id}`;
}
