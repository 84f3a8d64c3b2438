import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { permutationOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import { distance, type Point } from "../../../rules/geometry.ts";
import { AXES } from "../../../rules/site-boxes.ts";
import { directionOf } from "../../core/index.ts";

/** The cell of the first block on the ray from `from` through `to`. It may lie somewhat beyond `to`. */
export function firstObstacle(dimension: CachedDimension, from: Point, to: Point): Point | undefined {
  if (distance(from, to) === 0 || !dimension.isInHeightRange(from)) return undefined;
  const hit = dimension.native.getBlockFromRay(from, directionOf(from, to), {
    // Enough whether the game measures the ray in metres or in the cells that it steps through.
    maxDistance: AXES.reduce((cells, axis) => cells + Math.ceil(Math.abs(to[axis] - from[axis])), 1),
    // The game may not count a custom block as passable just because it has no collision box.
    excludeTypes: [SITE_BLOCKS.sensor],
    excludePermutations: [permutationOf(SITE_BLOCKS.gate, { [SITE_STATES.open]: true })],
  });
  return hit?.block.location;
}
