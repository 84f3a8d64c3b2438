/** Sorts vanilla blocks by shape, for pictures and for routes. Any block that is not named here is a full cube. */
import type { PaletteEntry } from "./mcstructure.ts";

export type Side = "north" | "south" | "west" | "east";

export const OPPOSITE = { north: "south", south: "north", west: "east", east: "west" } as const;
export const STEP = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] } as const;
export const SIDES = Object.keys(STEP) as readonly Side[];

/** The first match counts. */
const FORMS = [
  ["nothing", /^(air|structure_void|light_block.*)$/],
  ["water", /^((flowing_)?water|bubble_column)$/],
  ["lava", /^(flowing_)?lava$/],
  ["cube", /double_.*slab|^(sea_lantern|mangrove_roots|muddy_mangrove_roots|chorus_flower)$/],
  ["slab", /_slab\d?$/],
  ["stairs", /_stairs$/],
  ["ladder", /^ladder$/],
  ["vine", /^vine$/],
  ["trapdoor", /trapdoor$/],
  ["door", /_door$/],
  ["fenceGate", /fence_gate$/],
  ["fence", /fence$/],
  ["wall", /_wall$/],
  ["pane", /_(bars|pane)$/],
  ["rod", /(^|_)(chain|rod)$/],
  ["plaque", /wall_sign$|wall_banner$|frame$/],
  ["sign", /_(sign|banner)$/],
  ["chest", /chest$/],
  ["torch", /torch$/],
  ["lantern", /(?<!_o_)lantern$|^flower_pot$|_(skull|head)$|^skull$|candle$/],
  ["carpet", /carpet$/],
  ["snow", /^snow_layer$/],
  ["flat", /rail$|pressure_plate$|^(redstone_wire|trip_wire|leaf_litter|pink_petals|wildflowers)$/],
  ["low", /^(bed|stonecutter_block|daylight_detector.*|.*campfire|cake)$/],
  ["knob", /_button$|^(lever|tripwire_hook)$/],
  ["film", /^(glow_lichen|sculk_vein)$/],
  ["snare", /^(web|(soul_)?fire|sweet_berry_bush|pointed_dripstone|wither_rose)$/],
  ["plant", /(_grass|grass|fern|bush|sapling|_mushroom|flower|tulip|_roots|_fungus|_sprouts)$|vines/],
  [
    "plant",
    /^(poppy|peony|lilac|dandelion|allium|azure_bluet|blue_orchid|oxeye_daisy|wheat|carrots|potatoes|reeds|kelp)$/,
  ],
] as const;

export type Form = (typeof FORMS)[number][0];

export function shortName({ name }: PaletteEntry): string {
  return name.replace(/^minecraft:/, "");
}

export function formOf(block: PaletteEntry): Form {
  return FORMS.find(([, pattern]) => pattern.test(shortName(block)))?.[0] ?? "cube";
}

export function isUpper({ states }: PaletteEntry): boolean {
  return states["minecraft:vertical_half"] === "top" || states.upside_down_bit === true || states.top_slot_bit === true;
}

/**
 * The side that a ladder, wall sign, chest or door faces. For stairs and trapdoors, where their upright part stands.
 */
export function facingOf({ name, states }: PaletteEntry): Side {
  const numbered = (sides: readonly (Side | undefined)[], value: unknown): Side | undefined => sides[Number(value)];
  return (
    SIDES.find((side) => side === states["minecraft:cardinal_direction"]) ??
    numbered(["east", "west", "south", "north"], states.weirdo_direction) ??
    numbered([undefined, undefined, "north", "south", "west", "east"], states.facing_direction) ??
    numbered(name.endsWith("trapdoor") ? ["west", "east", "north", "south"] : [], states.direction) ??
    numbered(["south", "west", "north", "east"], states.direction) ??
    "south"
  );
}
