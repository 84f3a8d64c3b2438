import { offset, type Point } from "./geometry.ts";

/** Whole cells, from the lowest north-west one to the highest south-east one, both included. */
export interface Box {
  readonly from: Point;
  readonly to: Point;
}

export const AXES = ["x", "y", "z"] as const;
export type Axis = (typeof AXES)[number];

/** The rotations of a piece, in quarter turns. */
export const QUARTER_TURNS = [0, 1, 2, 3];

export function boxAt(from: Point, [x, y, z]: readonly [number, number, number]): Box {
  return { from, to: offset(from, x - 1, y - 1, z - 1) };
}

export function cubeAround(cell: Point, reach: number): Box {
  return { from: offset(cell, -reach, -reach, -reach), to: offset(cell, reach, reach, reach) };
}

/** The smallest box that holds all the cells. There must be at least one. */
export function boxAround(cells: readonly Point[]): Box {
  const from = { x: Infinity, y: Infinity, z: Infinity };
  const to = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const { x, y, z } of cells) {
    if (x < from.x) from.x = x;
    if (y < from.y) from.y = y;
    if (z < from.z) from.z = z;
    if (x > to.x) to.x = x;
    if (y > to.y) to.y = y;
    if (z > to.z) to.z = z;
  }
  return { from, to };
}

export function volumeOf({ from, to }: Box): number {
  return (to.x - from.x + 1) * (to.y - from.y + 1) * (to.z - from.z + 1);
}

export function encloses({ from, to }: Box, { x, y, z }: Point): boolean {
  return x >= from.x && x < to.x + 1 && y >= from.y && y < to.y + 1 && z >= from.z && z < to.z + 1;
}

export function sharesColumns(a: Box, b: Box): boolean {
  return a.from.x <= b.to.x && b.from.x <= a.to.x && a.from.z <= b.to.z && b.from.z <= a.to.z;
}

export function overlaps(a: Box, b: Box): boolean {
  return sharesColumns(a, b) && a.from.y <= b.to.y && b.from.y <= a.to.y;
}

/** What is left of the box outside the hole, as up to six boxes. */
export function subtractBox(box: Box, hole: Box): Box[] {
  if (!overlaps(box, hole)) return [box];
  const rest: Box[] = [];
  let { from, to } = box;
  for (const axis of AXES) {
    if (from[axis] < hole.from[axis]) rest.push({ from, to: { ...to, [axis]: hole.from[axis] - 1 } });
    if (to[axis] > hole.to[axis]) rest.push({ from: { ...from, [axis]: hole.to[axis] + 1 }, to });
    from = { ...from, [axis]: Math.max(from[axis], hole.from[axis]) };
    to = { ...to, [axis]: Math.min(to[axis], hole.to[axis]) };
  }
  return rest;
}

/** Turned clockwise, as seen from above, about the column of `pivot`. */
export function rotateBox(box: Box, pivot: Point, quarters: number): Box {
  if (quarters === 0) return box;
  const from = { x: pivot.x + pivot.z - box.to.z, y: box.from.y, z: pivot.z - pivot.x + box.from.x };
  const to = { x: pivot.x + pivot.z - box.from.z, y: box.to.y, z: pivot.z - pivot.x + box.to.x };
  return rotateBox({ from, to }, pivot, quarters - 1);
}
