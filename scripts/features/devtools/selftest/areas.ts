/** Where the scratch area may be: under the Overworld's ceiling, which no terrain reaches, and far from spawn. */
import { STRUCTURES } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import type { Box } from "../../../rules/site-boxes.ts";
import { layoutOf } from "../../sites/index.ts";

/** Its coordinates are the middle of its bottom layer. */
export interface ScratchArea extends Place {
  readonly reach: number;
  readonly height: number;
}

/** On a chunk's corner, so that a spot takes four chunks. Much farther out, positions lose precision. */
const FIRST = 12_288;
const SPACING = 512;
const COUNT = 4;
/** What the checks themselves build fits in a cube of this side. */
const MIN_SIDE = 16;
/** Around the work, so that whatever pops off or falls is still inside when it is swept up. */
const MARGIN = 4;

export function candidateAreas(): ScratchArea[] {
  const sizes = STRUCTURES.flatMap((name) => layoutOf(name).slices.map(({ size }) => size));
  const reach = Math.ceil(Math.max(MIN_SIDE, ...sizes.flatMap(([x, , z]) => [x, z])) / 2) + MARGIN;
  const height = Math.max(MIN_SIDE, ...sizes.map(([, y]) => y)) + MARGIN;
  const dimension = CachedDimension.byId("minecraft:overworld");
  return Array.from({ length: COUNT }, (_, index) => ({
    ...placeAt(dimension.id, { x: FIRST + index * SPACING, y: dimension.top - height + 1, z: FIRST }),
    reach,
    height,
  }));
}

export function boxOf(area: ScratchArea): Box {
  const { reach, height } = area;
  return { from: offset(area, -reach, 0, -reach), to: offset(area, reach, height - 1, reach) };
}

/** The lowest north-west cell of the work. */
export function originOf(area: ScratchArea): Point {
  return offset(boxOf(area).from, MARGIN, MARGIN, MARGIN);
}
