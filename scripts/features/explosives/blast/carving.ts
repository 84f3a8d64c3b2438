import { ListBlockVolume } from "@minecraft/server";
import { ZONE_MARKER } from "../../../content/ids.ts";
import { SITE_BLOCKS } from "../../../content/sites.ts";
import type { Budget } from "../../../platform/budget.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { areAllNamed, readBlockTypes, unbreakableTypes, unnamedBlocks } from "../../../platform/unbreakable.ts";
import { cellKey, type Point } from "../../../rules/geometry.ts";
import { chunkBox, chunkStart } from "../../core/index.ts";
import { DEVICE_TYPES } from "../../sites/index.ts";

/** Work that yields when this tick's budget is spent. */
export type Work = Generator<void, void, void>;

/** A device in the way is not erased: it goes off. */
const SPARED = ["minecraft:air", ZONE_MARKER, SITE_BLOCKS.anchor, ...DEVICE_TYPES];

/** Lists cells and lets the game do the rest, so thousands of blocks cost two calls. */
export function* fillCells(
  dimension: CachedDimension,
  cells: Iterable<Point>,
  block: string,
  blockFilter: { includeTypes: string[] } | { excludeTypes: string[] },
  budget: Budget,
): Work {
  let batch: Point[] = [];
  let quota = 0;
  const flush = (): void => {
    if (batch.length > 0) dimension.native.fillBlocks(new ListBlockVolume(batch), block, { blockFilter });
    budget.spend(batch.length, 2);
    batch = [];
  };
  for (const cell of cells) {
    while (quota === 0) {
      flush();
      quota = budget.blocks;
      if (quota === 0) yield;
    }
    batch.push(cell);
    quota--;
  }
  flush();
}

export function* carve(dimension: CachedDimension, cells: Iterable<Point>, budget: Budget): Work {
  while (!readBlockTypes(budget)) yield;
  const excludeTypes = [...SPARED, ...unbreakableTypes()];
  const breakable = areAllNamed() ? cells : exceptUnnamed(dimension, cells);
  yield* fillCells(dimension, breakable, "minecraft:air", { excludeTypes }, budget);
}

/** Each chunk is searched once, when its first cell comes up. */
function* exceptUnnamed(dimension: CachedDimension, cells: Iterable<Point>): Generator<Point> {
  const byChunk = new Map<string, Set<string>>();
  for (const cell of cells) {
    const { from, to } = chunkBox({ x: chunkStart(cell.x), z: chunkStart(cell.z) }, dimension);
    const unnamed = byChunk.get(cellKey(from)) ?? new Set(unnamedBlocks(dimension, from, to).map(cellKey));
    byChunk.set(cellKey(from), unnamed);
    if (!unnamed.has(cellKey(cell))) yield cell;
  }
}

export function fillAir(dimension: CachedDimension, cells: Iterable<Point>, block: string, budget: Budget): Work {
  return fillCells(dimension, cells, block, { includeTypes: ["minecraft:air"] }, budget);
}
