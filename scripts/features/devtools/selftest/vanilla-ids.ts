/** The vanilla ids that the script names. A test holds these lists to the bundle. */
import { ITEM_HOLDERS, SHULKER_BOXES } from "../../../content/containers.ts";
import { inputsOf } from "../../../content/recipe.ts";
import { ANY_SURFACE } from "../../../content/terrain.ts";
import { DESIGN, KITS, PROCESSES, RECIPES } from "../../../platform/design.ts";

const PROCESSED = Object.values(PROCESSES).flatMap((processes = []) =>
  processes.flatMap(({ takes, gives }) => Object.keys({ ...takes, ...gives })),
);
const GIVEN = [
  ...Object.values(KITS).flat(),
  ...Object.values(DESIGN.loot)
    .flat()
    .flatMap(({ entries }) => entries),
].flatMap(({ id }) => id ?? []);

export const VANILLA_BLOCKS: readonly string[] = [
  ...ANY_SURFACE,
  ...ITEM_HOLDERS,
  ...SHULKER_BOXES,
  ...Array.from({ length: 16 }, (_, level) => `minecraft:light_block_${level}`),
  "minecraft:air",
  "minecraft:allow",
  "minecraft:barrier",
  "minecraft:border_block",
  "minecraft:chain_command_block",
  "minecraft:command_block",
  "minecraft:deny",
  "minecraft:end_portal",
  "minecraft:end_portal_frame",
  "minecraft:fern",
  "minecraft:fire",
  "minecraft:frosted_ice",
  "minecraft:jigsaw",
  "minecraft:oak_slab",
  "minecraft:piston",
  "minecraft:poppy",
  "minecraft:portal",
  "minecraft:redstone_block",
  "minecraft:repeating_command_block",
  "minecraft:short_grass",
  "minecraft:snow_layer",
  "minecraft:soul_fire",
  "minecraft:sticky_piston",
  "minecraft:stone_button",
  "minecraft:structure_block",
  "minecraft:structure_void",
  "minecraft:warped_fence_gate",
];

export const VANILLA_ITEMS: readonly string[] = [
  ...new Set([...RECIPES.flatMap(inputsOf), ...PROCESSED, ...GIVEN].filter((id) => id.startsWith("minecraft:"))),
  "minecraft:bread",
  "minecraft:bundle",
  "minecraft:diamond_pickaxe",
  "minecraft:iron_pickaxe",
  "minecraft:iron_shovel",
  "minecraft:lava_bucket",
  "minecraft:milk_bucket",
  "minecraft:netherite_pickaxe",
  "minecraft:stick",
  "minecraft:totem_of_undying",
  "minecraft:wooden_pickaxe",
];

export const VANILLA_ENTITIES: readonly string[] = [
  "minecraft:armor_stand",
  "minecraft:ender_crystal",
  "minecraft:hopper_minecart",
  "minecraft:iron_golem",
  "minecraft:pig",
  "minecraft:player",
  "minecraft:wither",
  "minecraft:xp_orb",
];
