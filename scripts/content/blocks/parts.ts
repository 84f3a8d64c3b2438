/** Component sets that many blocks share. */
import { textureKey, type BlockPiece, type Components } from "../piece.ts";

/** Anything that the script remembers by position must stay where it is. */
export const IMMOVABLE: Components = { "minecraft:movable": { movement_type: "immovable" } };

export const NO_LOOT: Components = { "minecraft:loot": "loot_tables/energatives/nothing.json" };

export const WALK_THROUGH: Components = { "minecraft:collision_box": false, "minecraft:light_dampening": 0 };

/** For a model with no flat top at the height of its cell: snow would otherwise build up in the air above it. */
export const NO_SNOW: Components = {
  "minecraft:precipitation_interactions": { precipitation_behavior: "obstruct_rain" },
};

/** The block hears a signal and does not pass it on, so a lever on it neither locks a hopper nor reaches a neighbour. */
export const HEARS_REDSTONE: Components = {
  "minecraft:redstone_conductivity": { redstone_conductor: true },
  "minecraft:redstone_consumer": { min_power: 0, propagates_power: false },
};

/**
 * Use `cutOut` only for a texture with holes, since the game does not draw such a block at a distance.
 * Without shading, a face looks lit from within even in classic graphics. Shading is always written, because its
 * default changes when the block emits light.
 */
export function surface(texture: string, { glows = false, cutOut = false } = {}): Components {
  return {
    texture: textureKey(texture),
    render_method: cutOut ? "alpha_test_single_sided" : "opaque",
    face_dimming: !glows,
    ambient_occlusion: glows ? 0 : 1,
  };
}

export function minedWith(tool: "pickaxe" | "shovel", hardness: number, blastResistance: number): Components {
  return {
    "minecraft:tags": [`minecraft:is_${tool}_item_destructible`],
    "minecraft:destructible_by_mining": { seconds_to_destroy: hardness },
    "minecraft:destructible_by_explosion": { explosion_resistance: blastResistance },
  };
}

export function ticking(fewestTicks: number, mostTicks: number, { looping = true } = {}): Components {
  return { "minecraft:tick": { interval_range: [fewestTicks, mostTicks], looping } };
}

/** World generation raises no `onPlace`, but it does start a block's tick. */
export const TICKS_ONCE = ticking(1, 10, { looping: false });

export function whenState(state: string, value: number | string | boolean): string {
  return `q.block_state('${state}') == ${typeof value === "string" ? `'${value}'` : String(value)}`;
}

/** Turns a model that faces north to the side that a state names. */
export function turnedBy(state: string): NonNullable<BlockPiece["permutations"]> {
  return Object.entries({ west: 90, south: 180, east: -90 }).map(([side, degrees]) => ({
    condition: whenState(state, side),
    components: { "minecraft:transformation": { rotation: [0, degrees, 0] } },
  }));
}
