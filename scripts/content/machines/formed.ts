/** A whole multiblock is "formed": each of its blocks shows a piece of one large model. These states say which piece. */
import { partsOf, type Facing, type Layout } from "../../rules/multiblock.ts";
import { nameOf } from "../piece.ts";

export const PART_COMPONENT = "energatives:multiblock_part";

export const LAYER = "energatives:layer";
export const COLUMN = "energatives:column";
export const FRONT = "energatives:front";
export const GLOW = "energatives:glow";
/** Of the press's ram. */
export const LOWERED = "energatives:lowered";

type States = Readonly<Record<string, number | string | boolean>>;

/** The defaults, which make a block a plain cube. */
export const LOOSE: States = { [LAYER]: 0, [COLUMN]: 0, [FRONT]: "north", [GLOW]: 0, [LOWERED]: false };

/** A place in a layout. Layers count from 1 at the bottom, and columns from 1 at the front left, three to a row. */
export interface Slot {
  readonly layer: number;
  readonly column: number;
  /** Those that have a model there. */
  readonly blocks: readonly string[];
}

export interface Multiblock {
  /** Of its model file and its textures. */
  readonly name: string;
  readonly layout: Layout;
  /** The blocks that change. */
  readonly blocks: readonly string[];
  /** The light of a glowing block, for each level of glow. */
  readonly lightLevels: readonly number[];
  /** Few blocks follow the glow, because each costs a write when it changes. */
  readonly glowing: readonly string[];
  /** These glow whatever block is in them. */
  readonly hotSpots: readonly Pick<Slot, "layer" | "column">[];
  /** These show only whether the machine runs. */
  readonly running: readonly string[];
  /** The block with a part that a state lowers. */
  readonly moving: { readonly id: string; readonly layer: number; readonly state: string };
}

export interface Look {
  readonly glow: number;
  readonly isRunning: boolean;
  readonly isLowered: boolean;
}

/** In the order of `partsOf`. Both layouts have their controller in the middle of the second layer's front row. */
export function slotsOf({ layout, blocks: changing }: Multiblock): Slot[] {
  return partsOf(layout, { x: 0, y: 0, z: 0 }, "south").map(({ cell: { x, y, z }, blocks }) => ({
    layer: y + 2,
    column: x + 2 - 3 * z,
    blocks: blocks.filter((id) => changing.includes(id)),
  }));
}

export function formedModelName(id: string, { layer, column }: Slot): string {
  return `${nameOf(id)}_${layer}_${column}`;
}

/** Every state that the block has. */
export function formedStates(multiblock: Multiblock, slot: Slot, id: string, front: Facing, look: Look): States {
  const [{ glowing, hotSpots, running, moving }, { layer, column }] = [multiblock, slot];
  const isGlowing = glowing.includes(id) || hotSpots.some((spot) => spot.layer === layer && spot.column === column);
  return {
    [LAYER]: layer,
    [COLUMN]: column,
    [FRONT]: front,
    [GLOW]: isGlowing ? look.glow : Number(look.isRunning && running.includes(id)),
    ...(id === moving.id && { [moving.state]: look.isLowered && layer === moving.layer }),
  };
}
