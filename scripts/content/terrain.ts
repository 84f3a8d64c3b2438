/** The vanilla blocks that terrain is made of. */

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

/** What else the Overworld generates outside its structures. Players' building blocks are left out, cobblestone too. */
const WILD = new RegExp(
  `^minecraft:(${[
    "air|snow_layer|raw_(iron|copper)_block|infested_deepslate|\\w+_ore|pointed_dripstone|potent_sulfur|sulfur_spike",
    "sculk(_vein|_sensor|_catalyst|_shrieker)?|amethyst_(block|cluster)|budding_amethyst|\\w+_amethyst_bud|glow_lichen",
    "(?!stripped_)\\w+_log|\\w+_leaves(_flowered)?|(flowering_)?azalea|(hanging|mangrove)_roots|mangrove_propagule",
    "(cave_)?vines?(_\\w+_with_berries)?|\\w+_dripleaf(_block)?|spore_blossom|(pale_)?moss_carpet|pale_hanging_moss",
    "(short|tall)(_dry)?_grass|(large_)?fern|\\w*bush|red_shrub|leaf_litter|pink_petals|wildflowers|\\w+_eyeblossom",
    "dandelion|poppy|blue_orchid|allium|azure_bluet|\\w+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|sunflower",
    "lilac|peony|cactus(_flower)?|reeds|bamboo|cocoa|pumpkin|melon_block|waterlily|sea_pickle|\\w+_coral(_\\w+)?",
    "\\w+_mushroom(_block)?|mushroom_stem|bee_nest|creaking_heart",
  ].join("|")})$`,
);

const MAN_MADE_GROUND = ["minecraft:farmland", "minecraft:grass_path"];

/** Whether untouched land can hold this block. */
export function isNatural(id: string): boolean {
  return WILD.test(id) || (ANY_SURFACE.includes(id) && !MAN_MADE_GROUND.includes(id));
}
