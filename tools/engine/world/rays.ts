import { add, cellOf, distanceSquared, ZERO, type Face, type Vec } from "./geometry.ts";

interface Crossing {
  cell: Vec;
  face: Face;
  /** Where the ray enters, relative to the cell's lowest corner. The game gives 0 along the axis of the face. */
  point: Vec;
  /** How many cells it is from the first one. */
  steps: number;
}

type Axis = "x" | "y" | "z";

/** The face met by a ray that goes up the axis, and by one that goes down it. */
const ENTRY: Record<Axis, [Face, Face]> = { x: ["west", "east"], y: ["down", "up"], z: ["north", "south"] };

function least({ x, y, z }: Vec): Axis {
  if (z < x && z < y) return "z";
  return y < x ? "y" : "x";
}

/** The first cell on the ray that `stops` it, beginning with the one it starts in. `stops` must not keep the cell. */
export function firstAlong(
  origin: Vec,
  direction: Vec,
  maxSteps: number,
  stops: (cell: Vec, steps: number) => boolean,
): Crossing | undefined {
  const unit = add(ZERO, direction, 1 / Math.sqrt(distanceSquared(direction, ZERO)));
  const cell = { ...cellOf(origin) };
  const toWall = (axis: Axis): number =>
    unit[axis] === 0 ? Infinity : (cell[axis] + Number(unit[axis] > 0) - origin[axis]) / unit[axis];
  const walls = { x: toWall("x"), y: toWall("y"), z: toWall("z") };
  let axis = least({ x: -Math.abs(unit.x), y: -Math.abs(unit.y), z: -Math.abs(unit.z) });
  for (let steps = 0, travelled = 0; steps <= maxSteps; steps++) {
    if (stops(cell, steps)) {
      const point = { ...add(add(origin, unit, travelled), cell, -1), ...(steps > 0 && { [axis]: 0 }) };
      return { cell, face: ENTRY[axis][unit[axis] > 0 ? 0 : 1], point, steps };
    }
    axis = least(walls);
    travelled = walls[axis];
    cell[axis] += Math.sign(unit[axis]);
    walls[axis] = toWall(axis);
  }
  return undefined;
}
