/**
 * Where the ground is. The game has no stable test for a solid block, and `getTopmostBlock` may stop at a tree or
 * a roof, so ground is what terrain is made of. Trees, plants, fallen snow and buildings are not.
 */
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Point } from "../../../rules/geometry.ts";

/** `minecraft:snow` is the full block that mountain tops are made of, not the layer that lies on things. */
export const FIRM_GROUND: readonly string[] = [
  "minecraft:stone",
  "minecraft:granite",
  "minecraft:diorite",
  "minecraft:andesite",
  "minecraft:deepslate",
  "minecraft:tuff",
  "minecraft:calcite",
  "minecraft:dripstone_block",
  "minecraft:sulfur",
  "minecraft:cinnabar",
  "minecraft:smooth_basalt",
  "minecraft:obsidian",
  "minecraft:magma",
  "minecraft:bedrock",
  "minecraft:coal_ore",
  "minecraft:iron_ore",
  "minecraft:copper_ore",
  "minecraft:gold_ore",
  "minecraft:emerald_ore",
  "minecraft:infested_stone",
  "minecraft:grass_block",
  "minecraft:grass_path",
  "minecraft:dirt",
  "minecraft:coarse_dirt",
  "minecraft:dirt_with_roots",
  "minecraft:podzol",
  "minecraft:mycelium",
  "minecraft:farmland",
  "minecraft:moss_block",
  "minecraft:pale_moss_block",
  "minecraft:mud",
  "minecraft:muddy_mangrove_roots",
  "minecraft:clay",
  "minecraft:gravel",
  "minecraft:sand",
  "minecraft:red_sand",
  "minecraft:sandstone",
  "minecraft:red_sandstone",
  "minecraft:hardened_clay",
  "minecraft:white_terracotta",
  "minecraft:orange_terracotta",
  "minecraft:yellow_terracotta",
  "minecraft:brown_terracotta",
  "minecraft:red_terracotta",
  "minecraft:light_gray_terracotta",
  "minecraft:snow",
  "minecraft:packed_ice",
  "minecraft:blue_ice",
  "minecraft:netherrack",
  "minecraft:end_stone",
];

/** What a head has to rise above, though a foundation cannot rest on it. Sea plants stand for the water around them. */
export const ANY_SURFACE: readonly string[] = [
  ...FIRM_GROUND,
  "minecraft:water",
  "minecraft:flowing_water",
  "minecraft:lava",
  "minecraft:flowing_lava",
  "minecraft:kelp",
  "minecraft:seagrass",
  "minecraft:bubble_column",
  "minecraft:ice",
  "minecraft:powder_snow",
];

/** The engine calls of `highestOf`, for the budget. */
export const HEIGHT_SEARCH_CALLS = 7;

/** The height of the highest such block in the column of `lowest`, from there up to `highest`. */
export function highestOf(
  types: readonly string[],
  dimension: CachedDimension,
  lowest: Point,
  highest: number,
): number | undefined {
  const top = { x: lowest.x, y: highest, z: lowest.z };
  return dimension.find(lowest, top, { includeTypes: [...types], closest: 1, location: top })[0]?.y;
}
