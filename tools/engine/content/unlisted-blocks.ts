/** Blocks that worlds hold, but that Mojang's lists of ids lack. Survival can break none of them. */
export const UNLISTED_BLOCKS: readonly string[] = [
  "minecraft:end_gateway",
  "minecraft:invisible_bedrock",
  "minecraft:moving_block",
];
