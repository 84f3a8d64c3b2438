import { centerOf, horizontalDistance, offset, type Point } from "./geometry.ts";
import { AXES, type Axis, type Box } from "./site-boxes.ts";

const BODY_RADIUS = 0.3;
/** The farthest that a player moves in one tick, horizontally and vertically. A longer move is a teleport. */
const MAX_STRIDE = 1.9;
const MAX_DROP = 4;

/** The axis along which the two cells lie, if they are in one straight line. */
export function axisBetween(a: Point, b: Point): Axis | undefined {
  const differing = AXES.filter((axis) => a[axis] !== b[axis]);
  return differing.length === 1 ? differing[0] : undefined;
}

export function isOneStride(before: Point, after: Point): boolean {
  return horizontalDistance(before, after) <= MAX_STRIDE && Math.abs(before.y - after.y) <= MAX_DROP;
}

/** Whether a body whose feet went straight from `start` to `end` touched the line between the middles of two cells. */
export function touchesBeam({ from, to }: Box, start: Point, end: Point, bodyHeight: number): boolean {
  // Where the feet can be while the body touches the beam.
  const low = offset(centerOf(from), -BODY_RADIUS, -bodyHeight, -BODY_RADIUS);
  const high = offset(centerOf(to), BODY_RADIUS, 0, BODY_RADIUS);
  let [enters, leaves] = [0, 1];
  for (const axis of AXES) {
    const step = end[axis] - start[axis];
    if (step === 0) {
      if (start[axis] <= low[axis] || start[axis] >= high[axis]) return false;
      continue;
    }
    const [atLow, atHigh] = [(low[axis] - start[axis]) / step, (high[axis] - start[axis]) / step];
    enters = Math.max(enters, Math.min(atLow, atHigh));
    leaves = Math.min(leaves, Math.max(atLow, atHigh));
  }
  return enters < leaves;
}
