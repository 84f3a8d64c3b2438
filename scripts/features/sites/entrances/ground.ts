/**
 * Where the ground is. The game has no stable test for a solid block, and `getTopmostBlock` may stop at a tree or
 * a roof, so ground is what terrain is made of. Trees, plants, fallen snow and buildings are not.
 */
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Point } from "../../../rules/geometry.ts";

/** The engine calls of `highestOf`, for the budget. */
export const HEIGHT_SEARCH_CALLS = 7;

/** The height of the highest such block in the column of `lowest`, from there up to `highest`. */
export function highestOf(
  types: readonly string[],
  dimension: CachedDimension,
  lowest: Point,
  highest: number,
): number | undefined {
  const top = { x: lowest.x, y: highest, z: lowest.z };
  return dimension.find(lowest, top, { includeTypes: [...types], closest: 1, location: top })[0]?.y;
}
