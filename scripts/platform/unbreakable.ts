/** The vanilla blocks that survival cannot break. A Nether portal is not among them: it goes with its frame. */
import { BlockTypes, type BlockType } from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";
import type { Budget } from "./budget.ts";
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
/** Mojang's lists lack these. A filter may throw on an id that has no block type, so each id is checked first. */
const UNLISTED = ["end_gateway", "invisible_bedrock", "moving_block"].map((name) => `minecraft:${name}`);
/** These come first in the long filter, in case the game tries its ids in order. */
const MOST_COMMON = [
  "minecraft:air",
  "minecraft:stone",
  "minecraft:deepslate",
  "minecraft:water",
  "minecraft:end_stone",
];

let filterableTypes: readonly string[] | undefined;
const allTypes = new Set(MOST_COMMON);
let unreadTypes: BlockType[] | undefined;

/** Returns the unbreakable types that a block filter can name. */
export function unbreakableTypes(): readonly string[] {
  return (filterableTypes ??= [...LISTED, ...UNLISTED.filter((id) => BlockTypes.get(id) !== undefined)]);
}

export function areAllNamed(): boolean {
  return unbreakableTypes().length === LISTED.length + UNLISTED.length;
}

/** There are over 1,500 block types, and each id costs a call. Returns nothing until the budget has paid for all. */
export function blockTypeIds(budget: Budget): ReadonlySet<string> | undefined {
  unreadTypes ??= BlockTypes.getAll();
  while (budget.hasCalls) {
    const type = unreadTypes.pop();
    if (!type) break;
    allTypes.add(type.id);
    budget.spend(0, 1);
  }
  return unreadTypes.length === 0 ? allTypes : undefined;
}

/** Returns whether `unnamedBlocks` can be used now. */
export function readBlockTypes(budget: Budget): boolean {
  return areAllNamed() || blockTypeIds(budget) !== undefined;
}

/** Finds the unbreakable blocks that no filter can name, by excluding every known type. Call `readBlockTypes` first. */
export function unnamedBlocks(dimension: CachedDimension, from: Point, to: Point): Point[] {
  return areAllNamed() ? [] : dimension.find(from, to, { excludeTypes: [...allTypes] });
}
