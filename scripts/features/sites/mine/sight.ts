import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { permutationOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import { firstBlockOnRay, stepsToCover } from "../../../platform/rays.ts";
import { distance, offset, type Point } from "../../../rules/geometry.ts";
import { directionOf } from "../../core/index.ts";

/** The cell of the first block on the ray from `from` through `to`. It may lie somewhat beyond `to`. */
export function firstObstacle(dimension: CachedDimension, from: Point, to: Point): Point | undefined {
  if (distance(from, to) === 0 || !dimension.isInHeightRange(from)) return undefined;
  const hit = firstBlockOnRay(dimension, from, directionOf(from, to), {
    maxDistance: stepsToCover(offset(to, -from.x, -from.y, -from.z)),
    // Otherwise grass or a torch would stop the ray.
    includePassableBlocks: false,
    // The game may not count a custom block as passable just because it has no collision box.
    excludeTypes: [SITE_BLOCKS.sensor],
    excludePermutations: [permutationOf(SITE_BLOCKS.gate, { [SITE_STATES.open]: true })],
  });
  return hit?.location;
}
