/** Finding the first block down a column or along a ray. */
import type * as mc from "@minecraft/server";
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR } from "../content/block-types.ts";
import { gameError } from "../runtime/errors.ts";
import { switches } from "../runtime/host.ts";
import { distanceSquared, ZERO, type Vec } from "../world/geometry.ts";
import { firstAlong } from "../world/rays.ts";
import type { Place, DimensionState } from "../world/dimensions.ts";
import { bounded, number } from "./arguments.ts";
import { blockFilter } from "./block-search.ts";
import { Block } from "./block.ts";
import { direction } from "./enums.ts";

const LONGEST_RAY = 1024;

export function topmostBlock({ dimension, cell: { x, z } }: Place, minHeight?: number): mc.Block | undefined {
  let [top, bottom] = [dimension.ceiling - 1, dimension.floor];
  if (minHeight !== undefined) {
    const height = Math.floor(number(minHeight, "minHeight"));
    if (switches.topmostMinHeightIsFloor) bottom = Math.max(bottom, height);
    else top = Math.min(top, height);
  }
  for (let y = top; y >= bottom; y--) {
    const cell = { x, y, z };
    const block = dimension.blockAt(cell);
    if (switches.topmostSkipsNonSolid ? behaviourOf(block).top > 0 : block !== AIR)
      return new Block({ dimension, cell });
  }
  return undefined;
}

/** Every block counts as a full cube, and the ray ends at the first unloaded chunk. */
export function blockFromRay(
  dimension: DimensionState,
  origin: Vec,
  heading: Vec,
  options: mc.BlockRaycastOptions,
): mc.BlockRaycastHit | undefined {
  const { maxDistance = LONGEST_RAY, includeLiquidBlocks, includePassableBlocks, ...filter } = options;
  const accepts = blockFilter(filter);
  const length = Math.min(LONGEST_RAY, bounded(maxDistance, "maxDistance", 0));
  if (distanceSquared(heading, ZERO) === 0) throw gameError("InvalidArgumentError", "A ray needs a direction.");
  const hit = firstAlong(origin, heading, length, (cell) => {
    if (!dimension.isLoaded(cell)) return true;
    const block = dimension.blockAt(cell);
    if (block === AIR || !accepts(block)) return false;
    const { liquid, top } = behaviourOf(block);
    return (liquid ? includeLiquidBlocks : top > 0 || includePassableBlocks) === true;
  });
  if (!hit || !dimension.isLoaded(hit.cell)) return undefined;
  return { block: new Block({ dimension, cell: hit.cell }), face: direction(hit.face), faceLocation: hit.point };
}
