/** The vanilla blocks that survival cannot break. A Nether portal is not among them: it goes with its frame. */
import { BlockTypes } from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";
import type { CachedDimension } from "./cached-dimension.ts";

const LISTED = [
  "minecraft:bedrock",
  "minecraft:barrier",
  "minecraft:command_block",
  "minecraft:chain_command_block",
  "minecraft:repeating_command_block",
  "minecraft:structure_block",
  "minecraft:structure_void",
  "minecraft:jigsaw",
  "minecraft:end_portal",
  "minecraft:end_portal_frame",
  "minecraft:allow",
  "minecraft:deny",
  "minecraft:border_block",
  ...Array.from({ length: 16 }, (_, level) => `minecraft:light_block_${level}`),
];
/** Mojang's lists lack these. A filter may throw at an id that the game has no type for, so it is asked first. */
const UNLISTED = ["end_gateway", "invisible_bedrock", "moving_block"].map((name) => `minecraft:${name}`);
/** They lead the long filter, in case the game tries its ids in order. */
const COMMONEST = ["minecraft:air", "minecraft:stone", "minecraft:deepslate", "minecraft:water", "minecraft:end_stone"];

let named: readonly string[] | undefined;
let everyType: string[] | undefined;

/** Those that a block filter can name. */
export function unbreakableTypes(): readonly string[] {
  return (named ??= [...LISTED, ...UNLISTED.filter((id) => BlockTypes.get(id) !== undefined)]);
}

export function areAllNamed(): boolean {
  return unbreakableTypes().length === LISTED.length + UNLISTED.length;
}

/** The cells of those that no filter can name, found as the blocks that are of no known type. */
export function unnamedBlocks(dimension: CachedDimension, from: Point, to: Point): Point[] {
  if (areAllNamed()) return [];
  everyType ??= [...new Set([...COMMONEST, ...BlockTypes.getAll().map(({ id }) => id)])];
  return dimension.find(from, to, { excludeTypes: everyType });
}
