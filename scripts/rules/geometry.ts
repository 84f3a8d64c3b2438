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

/** The first block boundary that a coordinate crosses after `enter`, which is a fraction of the way. */
function firstPlane(from: number, length: number, enter: number): number {
  return length < 0 ? Math.ceil(from + length * enter) - 1 : Math.floor(from + length * enter) + 1;
}

/** The cells on a part of the line, in order. `enter` and `leave` are fractions of the way. */
function crossingsAlong(from: Point, to: Point, enter: number, leave: number): Crossing[] {
  // Adding zero turns a negative zero into a positive one.
  const dx = to.x - from.x + 0;
  const dy = to.y - from.y + 0;
  const dz = to.z - from.z + 0;
  let planeX = firstPlane(from.x, dx, enter);
  let planeY = firstPlane(from.y, dy, enter);
  let planeZ = firstPlane(from.z, dz, enter);
  const found: Crossing[] = [];
  for (let start = enter, end = enter; end < leave;) {
    // Along an axis with no length, this is Infinity.
    const cutX = (planeX - from.x) / dx;
    const cutY = (planeY - from.y) / dy;
    const cutZ = (planeZ - from.z) / dz;
    end = Math.min(cutX, cutY, cutZ, leave);
    if (cutX === end) planeX += Math.sign(dx);
    if (cutY === end) planeY += Math.sign(dy);
    if (cutZ === end) planeZ += Math.sign(dz);
    if (end - start < 1e-9) continue;
    const along = (start + end) / 2;
    const cell = {
      x: Math.floor(from.x + dx * along),
      y: Math.floor(from.y + dy * along),
      z: Math.floor(from.z + dz * along),
    };
    found.push({ cell, share: end - start });
    start = end;
  }
  return found;
}

/** The fraction of the way at which a coordinate comes into the cells from `low` to `high`. */
function entering(from: number, to: number, low: number, high: number): number {
  if (to === from) return from >= low && from < high + 1 ? 0 : Infinity;
  return ((to > from ? low : high + 1) - from) / (to - from);
}

function leaving(from: number, to: number, low: number, high: number): number {
  return to === from ? 1 : ((to > from ? high + 1 : low) - from) / (to - from);
}

/** The cells that the line passes through inside the box of cells from `low` to `high`. The rest costs nothing. */
export function crossingsWithin(from: Point, to: Point, low: Point, high: Point): Crossing[] {
  const enter = Math.max(
    0,
    entering(from.x, to.x, low.x, high.x),
    entering(from.y, to.y, low.y, high.y),
    entering(from.z, to.z, low.z, high.z),
  );
  const leave = Math.min(
    1,
    leaving(from.x, to.x, low.x, high.x),
    leaving(from.y, to.y, low.y, high.y),
    leaving(from.z, to.z, low.z, high.z),
  );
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
