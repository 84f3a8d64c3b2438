/** The blocks of the sites, under short names. */
import { SITE_BLOCKS } from "../../../scripts/content/sites.ts";
import type { Block, Facing } from "../../shared/structures/plan.ts";

export const AIR = "minecraft:air";
export const WATER = "minecraft:water";
export const WEB = "minecraft:web";
export const BARS = "minecraft:iron_bars";
export const CHAIN = "minecraft:iron_chain";
export const STONE = "minecraft:stone";
export const COBBLE = "minecraft:cobblestone";
export const MOSS = "minecraft:mossy_cobblestone";
export const ANDESITE = "minecraft:andesite";
export const TILE = "minecraft:polished_andesite";
export const SLAB = "minecraft:smooth_stone_slab";
export const DEBRIS = "minecraft:cobblestone_slab";
export const PLANKS = "minecraft:spruce_planks";
export const GLASS = "minecraft:glass";
/** Green like old copper. A block of real copper would give nine ingots. */
export const PIPE = "minecraft:prismarine_bricks";
export const RED_PAINT = "minecraft:red_concrete";

export const CONCRETE = "energatives:concrete";
export const CRACKED = SITE_BLOCKS.rubble;
export const PAINTED = "energatives:painted_concrete";
export const STRIPES = "energatives:hazard_concrete";
export const HAZARD_PANEL = "energatives:hazard_panel";
export const RUST = "energatives:rusty_steel";
export const ARMOUR = "energatives:armour_plate";
export const SCAFFOLD = "energatives:steel_scaffold";
export const TRUSS = "energatives:truss";
export const WHITE_HULL = "energatives:hull_plate";
export const GREEN_HULL = "energatives:dark_hull_plate";
/** In the Mine, red marks the way and turquoise marks the rocket. Nothing else lights it. */
export const LAMP = "energatives:emergency_lamp";
export const GLOW = "energatives:nozzle_emitter";
export const CONSOLE = "energatives:console";
export const WRECK = "energatives:broken_console";

const FACING_DIRECTION = { down: 0, up: 1, north: 2, south: 3, west: 4, east: 5 } as const;
const STAIR_DIRECTION = { east: 0, west: 1, south: 2, north: 3 } as const;
const VINE_BIT = { south: 1, west: 2, north: 4, east: 8 } as const;

/** A ladder, a sign or a button faces away from the block that holds it. */
export function facing(name: string, side: keyof typeof FACING_DIRECTION): Block {
  return { name: `minecraft:${name}`, states: { facing_direction: FACING_DIRECTION[side] } };
}

export const ladder = (side: Facing): Block => facing("ladder", side);
export const wallSign = (side: Facing): Block => facing("wall_sign", side);

/** `rise` is the side of the tall half. */
export function stairs(rise: Facing, name = "stone_brick_stairs", isUpsideDown = false): Block {
  const states = { weirdo_direction: STAIR_DIRECTION[rise], upside_down_bit: isUpsideDown };
  return { name: `minecraft:${name}`, states };
}

/** Fills the angle between the ceiling and the wall on that side. */
export function corbel(wall: Facing): Block {
  return stairs(wall, "stone_brick_stairs", true);
}

export function shelf(name: string = SLAB): Block {
  return { name, states: { "minecraft:vertical_half": "top" } };
}

export function vine(wall: Facing): Block {
  return { name: "minecraft:vine", states: { vine_direction_bits: VINE_BIT[wall] } };
}

export function cable(axis: "x" | "z"): Block {
  return { name: CHAIN, states: { pillar_axis: axis } };
}

export function pipe(side: keyof typeof FACING_DIRECTION): Block {
  return facing("lightning_rod", side);
}

export function lever(side: Facing): Block {
  return { name: "minecraft:lever", states: { lever_direction: side } };
}
