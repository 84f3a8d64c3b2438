import { COOLED_FILM, FILMS } from "../../../content/devices.ts";
import type { Budget } from "../../../platform/budget.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { CHUNK, squaredHorizontalDistance, touchesChunk, type Column } from "../../../rules/crater.ts";
import { chunkBox } from "../../core/index.ts";
import type { Fallout } from "../../radiation/index.ts";
import type { Blast } from "./blast-records.ts";
import { fillCells, type Work } from "./carving.ts";

/** Searching a whole chunk costs as much as many ordinary calls. */
const SEARCH_CALLS = 50;

/** Greys a chunk's film, or clears it away. */
export function* age(
  blast: Blast,
  chunk: Column,
  into: typeof COOLED_FILM | "minecraft:air",
  fallout: Fallout,
  budget: Budget,
): Work {
  const dimension = CachedDimension.byId(blast.dimension);
  const { from: corner, to: far } = chunkBox(chunk, dimension);
  const includeTypes = FILMS.filter((type) => type !== into);

  // Film does not record its blast, so film that a newer blast also reaches ages with the newer one.
  const younger = fallout
    .over({ ...blast, ...chunk }, 2 * CHUNK)
    .filter(
      (other) =>
        (into === COOLED_FILM ? fallout.isHot(other) : !other.isOver) && touchesChunk(other, other.reach, chunk),
    );
  if (younger.length > 0) {
    const found = dimension.find(corner, far, { includeTypes });
    budget.spend(0, SEARCH_CALLS + found.length);
    const own = found.filter((cell) =>
      younger.every((other) => squaredHorizontalDistance(cell, other) > other.reach ** 2),
    );
    yield* fillCells(dimension, [own], into, { includeTypes }, budget);
    return;
  }

  const box = dimension.box(corner, far);
  while (box) {
    const quota = budget.blocks;
    if (quota > 0) {
      const found = dimension.native.getBlocks(box, { includeTypes, closest: quota, location: corner });
      const count = found.getCapacity();
      if (count > 0) dimension.native.fillBlocks(found, into, { blockFilter: { includeTypes } });
      budget.spend(count, SEARCH_CALLS);
      if (count < quota) return;
    }
    yield;
  }
}
