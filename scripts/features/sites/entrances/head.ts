/** Where and which way round an entrance's head stands. In its file the door is on the south side. */
import type { StructureName } from "../../../content/sites.ts";
import { ANY_SURFACE } from "../../../content/terrain.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { PLACE_FIELDS, type Place } from "../../../platform/store.ts";
import { isBoolean, objectOf, oneOf } from "../../../platform/validators.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import { cubeAround, QUARTER_TURNS, rotateBox, type Box } from "../../../rules/site-boxes.ts";
import { layoutOf, pieceCentredOn, slicesOf, type Slice } from "../building/layouts.ts";
import { highestOf } from "./ground.ts";

/** A door that faces a bank is buried, while one that faces a drop can at least be seen. */
const BANK_PENALTY = 3;

/** Its own place is the middle of its bottom layer. */
export interface Head extends Place {
  /** Quarter turns clockwise. */
  readonly quarters: number;
  readonly isBuilt: boolean;
}

export const HEAD = objectOf<Head>({ ...PLACE_FIELDS, quarters: oneOf(QUARTER_TURNS), isBuilt: isBoolean });

/** Holds every column that the head and its survey touch, whichever way it turns. */
export function footprintOf(file: StructureName, anchor: Point): Box {
  const [width, , depth] = layoutOf(file).size;
  return cubeAround(anchor, Math.floor(Math.max(width, depth) / 2) + 1);
}

export function boxOf(file: StructureName, head: Head): Box {
  return rotateBox(pieceCentredOn(file, head), head, head.quarters);
}

export function turnedSlicesOf(file: StructureName, head: Head): Slice[] {
  const { quarters } = head;
  return slicesOf(pieceCentredOn(file, head)).map((slice) => ({
    ...slice,
    ...rotateBox(slice, head, quarters),
    quarters,
  }));
}

/** Whether the pillar of an earlier shaft still reaches this head. */
export function isStillStanding(dimension: CachedDimension, head: Head): boolean {
  const typeId = dimension.blockAt(head)?.typeId;
  return typeId !== undefined && typeId !== "minecraft:air" && !ANY_SURFACE.includes(typeId);
}

/** On the ground, with its door to the most level side. `undefined` if the world ends too close above the anchor. */
export function survey(dimension: CachedDimension, file: StructureName, anchor: Place): Head | undefined {
  const [, height, depth] = layoutOf(file).size;
  const lowest = offset(anchor, 0, 1, 0);
  const surfaceOver = (cell: Point): number => highestOf(ANY_SURFACE, dimension, cell, dimension.top) ?? lowest.y;
  const y = Math.min(surfaceOver(lowest), dimension.top - height + 1);
  if (y < lowest.y) return undefined;

  const doorstep = offset(lowest, 0, 0, Math.floor(depth / 2) + 1);
  const steps = QUARTER_TURNS.map((quarters) => {
    const rise = surfaceOver(rotateBox({ from: doorstep, to: doorstep }, anchor, quarters).from) - y;
    return rise > 0 ? rise * BANK_PENALTY : -rise;
  });
  return { ...anchor, y, quarters: steps.indexOf(Math.min(...steps)), isBuilt: false };
}
