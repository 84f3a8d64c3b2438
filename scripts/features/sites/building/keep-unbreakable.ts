/** A structure cannot skip a block, so blocks that survival cannot break are restored in the same tick. */
import { StructureSaveMode, world } from "@minecraft/server";
import type { Budget } from "../../../platform/budget.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { unbreakableTypes, unnamedBlocks } from "../../../platform/unbreakable.ts";
import type { Point } from "../../../rules/geometry.ts";
import type { Box } from "../../../rules/site-boxes.ts";

const SEARCH_CALLS = 4;
const CALLS_PER_BLOCK = 7;

/** Returns a function that restores the block. Only a structure keeps a command block's command, or a gateway's exit. */
function backUp(dimension: CachedDimension, cell: Point, index: number): () => void {
  const block = dimension.blockAt(cell);
  if (block?.typeId === "minecraft:bedrock") {
    const { permutation } = block;
    return () => block.setPermutation(permutation);
  }
  const [manager, id] = [world.structureManager, `energatives:spared_${index}`];
  manager.delete(id);
  manager.createFromWorld(id, dimension.native, cell, cell, {
    includeEntities: false,
    saveMode: StructureSaveMode.Memory,
  });
  return () => {
    manager.place(id, dimension.native, cell);
    manager.delete(id);
  };
}

export function keepingUnbreakable(
  dimension: CachedDimension,
  { from, to }: Box,
  budget: Budget,
  build: () => void,
): void {
  const cells = [
    ...dimension.find(from, to, { includeTypes: [...unbreakableTypes()] }),
    ...unnamedBlocks(dimension, from, to),
  ];
  const backups = cells.map((cell, index) => backUp(dimension, cell, index));
  try {
    build();
  } finally {
    for (const restore of backups) restore();
    budget.spend(0, SEARCH_CALLS + CALLS_PER_BLOCK * backups.length);
  }
}
