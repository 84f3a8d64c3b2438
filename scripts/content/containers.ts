/** The vanilla blocks that store items. A test holds these lists to Mojang's. */
const COPPER_STAGES = ["", "exposed_", "weathered_", "oxidized_"];
const DYES = "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black";
const WOODS = "acacia bamboo birch cherry crimson dark_oak jungle mangrove oak pale_oak poplar spruce warped";

export const WOODEN_CHESTS: readonly string[] = ["minecraft:chest", "minecraft:trapped_chest"];

/** An ender chest is not one of them: what it shows belongs to the player, and the block holds nothing. */
export const CHESTS_AND_BARRELS: readonly string[] = [
  ...WOODEN_CHESTS,
  ...COPPER_STAGES.flatMap((stage) => [`minecraft:${stage}copper_chest`, `minecraft:waxed_${stage}copper_chest`]),
  "minecraft:barrel",
];

export const SHULKER_BOXES: readonly string[] = ["undyed", ...DYES.split(" ")].map(
  (dye) => `minecraft:${dye}_shulker_box`,
);

/** These put items into a container with no event. */
export const FEEDERS = ["minecraft:hopper", "minecraft:dropper", "minecraft:crafter"];

/** These throw items out with no event. */
export const EJECTORS = ["minecraft:dropper", "minecraft:dispenser", "minecraft:crafter"];

/** These can hold any item, and spill it when they break. A shulker box keeps its own. */
export const ITEM_HOLDERS: readonly string[] = [
  ...CHESTS_AND_BARRELS,
  ...EJECTORS,
  ...["furnace", "blast_furnace", "smoker"].flatMap((name) => [`minecraft:${name}`, `minecraft:lit_${name}`]),
  "minecraft:hopper",
  "minecraft:frame",
  "minecraft:glow_frame",
  "minecraft:decorated_pot",
];

/** These spill their items too. */
export const SHELVES: readonly string[] = WOODS.split(" ").map((wood) => `minecraft:${wood}_shelf`);
