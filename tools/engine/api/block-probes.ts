/** Finding the first block down a column or along a ray. */
import type * as mc from "@minecraft/server";
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR, type Permutation } from "../content/block-types.ts";
import { gameError } from "../runtime/errors.ts";
import { distanceSquared, ZERO, type Vec } from "../world/geometry.ts";
import { firstAlong } from "../world/rays.ts";
import type { Place, DimensionState } from "../world/dimensions.ts";
import { bounded, number } from "./arguments.ts";
import { blockFilter } from "./block-search.ts";
import { Block } from "./block.ts";
import { direction } from "./enums.ts";
import { requireLoaded } from "./location-checks.ts";

const LONGEST_RAY = 1024;
const FIRE = /^minecraft:(soul_)?fire$/;
const CARPET = /^minecraft:\w+_carpet$/;

/** Looks down from `minHeight`, through liquids and blocks without collision. */
export function topmostBlock(
  { dimension, cell: { x, z } }: Place,
  minHeight = dimension.ceiling,
): mc.Block | undefined {
  const top = Math.min(dimension.ceiling - 1, Math.floor(number(minHeight, "minHeight")));
  for (let y = top; y >= dimension.floor; y--) {
    const cell = { x, y, z };
    if (behaviourOf(dimension.blockAt(cell)).top > 0) return new Block({ dimension, cell });
  }
  return undefined;
}

function isBottomSlab({ id, states }: Permutation): boolean {
  return id.endsWith("_slab") && !id.includes("double") && states["minecraft:vertical_half"] === "bottom";
}

/** Every block counts as a full cube. `maxDistance` counts the cells that the ray steps through. */
export function blockFromRay(
  dimension: DimensionState,
  origin: Vec,
  heading: Vec,
  options: mc.BlockRaycastOptions,
): mc.BlockRaycastHit | undefined {
  const { maxDistance = LONGEST_RAY, includeLiquidBlocks = false, includePassableBlocks = true, ...filter } = options;
  const accepts = blockFilter(filter);
  const maxSteps = Math.min(LONGEST_RAY, bounded(maxDistance, "maxDistance", 0));
  if (distanceSquared(heading, ZERO) === 0) throw gameError("InvalidArgumentError", "A ray needs a direction.");
  const hit = firstAlong(origin, heading, maxSteps, (cell, steps) => {
    const block = dimension.blockAt(cell);
    if (block === AIR) return false;
    requireLoaded(dimension, cell);
    if (!accepts(block) || FIRE.test(block.id)) return false;
    const { liquid, top } = behaviourOf(block);
    if (liquid) return includeLiquidBlocks && includePassableBlocks && steps > 0;
    return includePassableBlocks || (top > 0 && !CARPET.test(block.id));
  });
  if (!hit) return undefined;
  // From above, the game needs one more step to reach the top of a bottom slab.
  if (hit.face === "up" && hit.steps + 1 > maxSteps && isBottomSlab(dimension.blockAt(hit.cell))) return undefined;
  return { block: new Block({ dimension, cell: hit.cell }), face: direction(hit.face), faceLocation: hit.point };
}
