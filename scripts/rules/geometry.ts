export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A cell that a line crosses, with the share of the line's length that lies in it. */
export interface Crossing {
  readonly cell: Point;
  readonly share: number;
}

const AXES = ["x", "y", "z"] as const;

/** In the order of the block state `facing_direction`: down, up, north, south, west, east. */
export const SIDES = [
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
  [-1, 0, 0],
  [1, 0, 0],
] as const;

export function offset(point: Point, x: number, y: number, z: number): Point {
  return { x: point.x + x, y: point.y + y, z: point.z + z };
}

export function cellOf(point: Point): Point {
  return { x: Math.floor(point.x), y: Math.floor(point.y), z: Math.floor(point.z) };
}

export function centerOf(cell: Point): Point {
  return { x: cell.x + 0.5, y: cell.y + 0.5, z: cell.z + 0.5 };
}

export function bottomCenterOf(cell: Point): Point {
  return offset(cell, 0.5, 0, 0.5);
}

export function cellKey(cell: Point): string {
  return `${cell.x} ${cell.y} ${cell.z}`;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}

/** `sqrt`, not `hypot`: only the first gives the same digits in every JavaScript engine. */
function lengthOf(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y, a.z - b.z);
}

export function horizontalDistance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, 0, a.z - b.z);
}

/** The distance to the nearest point of a body that stands at `feet`, so its height adds nothing on level ground. */
export function distanceToBody(point: Point, feet: Point, height: number): number {
  return lengthOf(point.x - feet.x, point.y - Math.min(Math.max(point.y, feet.y), feet.y + height), point.z - feet.z);
}

/** Appends each fraction of the way from `from` to `to` at which the coordinate crosses a block boundary. */
function addCuts(cuts: number[], from: number, to: number, enter: number, leave: number): void {
  const first = from + (to - from) * enter;
  const last = from + (to - from) * leave;
  const high = Math.max(first, last);
  for (let plane = Math.floor(Math.min(first, last)) + 1; plane < high; plane++)
    cuts.push((plane - from) / (to - from));
}

/** The cells on a part of the line, in order. `enter` and `leave` are fractions of the way. */
function crossingsAlong(from: Point, to: Point, enter: number, leave: number): Crossing[] {
  const cuts = [leave];
  addCuts(cuts, from.x, to.x, enter, leave);
  addCuts(cuts, from.y, to.y, enter, leave);
  addCuts(cuts, from.z, to.z, enter, leave);

  const found: Crossing[] = [];
  let start = enter;
  // A typed array sorts fast, but is slow to make.
  for (const end of cuts.length > 4 ? new Float64Array(cuts).sort() : cuts.sort((a, b) => a - b)) {
    if (end - start < 1e-9) continue;
    const along = (start + end) / 2;
    const x = Math.floor(from.x + (to.x - from.x) * along);
    const y = Math.floor(from.y + (to.y - from.y) * along);
    const z = Math.floor(from.z + (to.z - from.z) * along);
    found.push({ cell: { x, y, z }, share: end - start });
    start = end;
  }
  return found;
}

/** The cells that the line passes through inside the box of cells from `low` to `high`. The rest costs nothing. */
export function crossingsWithin(from: Point, to: Point, low: Point, high: Point): Crossing[] {
  let enter = 0;
  let leave = 1;
  for (const axis of AXES) {
    const length = to[axis] - from[axis];
    const near = low[axis] - from[axis];
    const far = high[axis] + 1 - from[axis];
    if (length === 0 && (near > 0 || far <= 0)) return [];
    if (length === 0) continue;
    enter = Math.max(enter, (length > 0 ? near : far) / length);
    leave = Math.min(leave, (length > 0 ? far : near) / length);
  }
  return enter < leave ? crossingsAlong(from, to, enter, leave) : [];
}

/** Every cell on the line, in order. A cell that is only touched at an edge is left out, unless the line ends in it. */
export function crossings(from: Point, to: Point): Crossing[] {
  const found = crossingsAlong(from, to, 0, 1);
  const last = cellOf(to);
  const reached = found[found.length - 1];
  if (!reached || !isSamePoint(reached.cell, last)) found.push({ cell: last, share: 0 });
  return found;
}

export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y"), z: mean("z") };
}

/** The nearest of the eight points of the compass, from 0 for north, which is −z, and clockwise. */
export function compassPoint(from: Point, to: Point): number {
  return Math.round((4 * Math.atan2(to.x - from.x, from.z - to.z)) / Math.PI + 8) % 8;
}
