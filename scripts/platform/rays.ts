import { LocationInUnloadedChunkError, type Block, type BlockRaycastOptions } from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";
import type { CachedDimension } from "./cached-dimension.ts";

/** The `maxDistance` that is enough to reach so far. The game counts the cells that a ray steps through, not metres. */
export function stepsToCover(vector: Point): number {
  return [vector.x, vector.y, vector.z].reduce((steps, length) => steps + Math.ceil(Math.abs(length)), 1);
}

/** The game throws when a ray meets a block in an unloaded chunk. Nothing there can matter, so that is no hit. */
export function firstBlockOnRay(
  dimension: CachedDimension,
  from: Point,
  direction: Point,
  options: BlockRaycastOptions,
): Block | undefined {
  try {
    return dimension.native.getBlockFromRay(from, direction, options)?.block;
  } catch (error) {
    if (error instanceof LocationInUnloadedChunkError) return undefined;
    throw error;
  }
}
