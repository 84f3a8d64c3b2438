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

/** Few enough to be freed again soon. A large batch can make the heap grow enough for a slow collection. */
const BATCH = 500;

/** Lists cells and lets the game do the rest, so hundreds of blocks cost two calls. The cells come in groups of any size. */
export function* fillCells(
  dimension: CachedDimension,
  groups: Iterable<readonly Point[]>,
  block: string,
  blockFilter: { includeTypes: string[] } | { excludeTypes: string[] },
  budget: Budget,
): Work {
  let waiting: Point[] = [];
  function* fillWhileOver(count: number): Work {
    while (waiting.length > count) {
      const cells = waiting.splice(0, budget.blocks);
      if (cells.length === 0) {
        yield;
        continue;
      }
      dimension.native.fillBlocks(new ListBlockVolume(cells), block, { blockFilter });
      budget.spend(cells.length, 2);
    }
  }
  for (const cells of groups) {
    waiting = waiting.concat(cells);
    if (waiting.length > BATCH) yield* fillWhileOver(BATCH);
  }
  yield* fillWhileOver(0);
}

export function* carve(dimension: CachedDimension, groups: Iterable<readonly Point[]>, budget: Budget): Work {
  while (!readBlockTypes(budget)) yield;
  const excludeTypes = [...SPARED, ...unbreakableTypes()];
  const breakable = areAllNamed() ? groups : exceptUnnamed(dimension, groups);
  yield* fillCells(dimension, breakable, "minecraft:air", { excludeTypes }, budget);
}

/** Each chunk is searched once, when its first cell comes up. */
function* exceptUnnamed(dimension: CachedDimension, groups: Iterable<readonly Point[]>): Generator<Point[]> {
  const byChunk = new Map<string, Set<string>>();
  const isNamed = (cell: Point): boolean => {
    const { from, to } = chunkBox({ x: chunkStart(cell.x), z: chunkStart(cell.z) }, dimension);
    const unnamed = byChunk.get(cellKey(from)) ?? new Set(unnamedBlocks(dimension, from, to).map(cellKey));
    byChunk.set(cellKey(from), unnamed);
    return !unnamed.has(cellKey(cell));
  };
  for (const cells of groups) yield cells.filter(isNamed);
}

export function fillAir(dimension: CachedDimension, cells: readonly Point[], block: string, budget: Budget): Work {
  return fillCells(dimension, [cells], block, { includeTypes: ["minecraft:air"] }, budget);
}
