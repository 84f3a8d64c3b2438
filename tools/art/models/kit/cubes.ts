/** Parts as the cubes of one block: cut to its cell, without hidden faces, and with no two faces in one plane. */
import { SIDES, type Bounds, type Part, type Side } from "./shapes.ts";

const CELL = 16;
/** In pixels. Too little to see, and enough to keep two faces from flickering. */
const SETBACK = 1 / 32;

/** The places of a box's six sides, in the order of `SIDES`. */
type Planes = number[];

export interface Cube {
  readonly part: Part;
  /** In the model's space, as the part's bounds are. */
  readonly planes: Planes;
  /** Where the sides are drawn, in the cell's space. */
  readonly drawn: Planes;
  readonly visible: readonly Side[];
}

export function planesOf([x, y, z, width, height, depth]: Bounds): Planes {
  return [x, x + width, y, y + height, z, z + depth];
}

export function spanOf(planes: Planes, axis: number): readonly [low: number, high: number] {
  return [planes[2 * axis] ?? 0, planes[2 * axis + 1] ?? 0];
}

/** Whether the test holds along both axes of a side. */
function across(side: number, test: (axis: number) => boolean): boolean {
  return [0, 1, 2].every((axis) => axis === side >> 1 || test(axis));
}

function hides(other: Planes, planes: Planes, side: number): boolean {
  const [[low, high], at] = [spanOf(other, side >> 1), planes[side] ?? 0];
  const isBeyond = side % 2 === 0 ? low < at && at <= high : low <= at && at < high;
  const covers = (axis: number): boolean =>
    spanOf(other, axis)[0] <= spanOf(planes, axis)[0] && spanOf(other, axis)[1] >= spanOf(planes, axis)[1];
  return isBeyond && across(side, covers);
}

function overlaps(one: Planes, other: Planes, side: number): boolean {
  return across(
    side,
    (axis) => spanOf(one, axis)[0] < spanOf(other, axis)[1] && spanOf(other, axis)[0] < spanOf(one, axis)[1],
  );
}

/** `corner` is the cell's, in the model's space. Where two parts share a plane, the later one shows. */
export function cubesOf(parts: readonly Part[], corner: readonly number[] = [0, 0, 0], size = CELL): Cube[] {
  const start = (side: number): number => corner[side >> 1] ?? 0;
  const boxes = parts
    .flatMap((part) =>
      part.boxes.map((bounds) => ({
        part,
        planes: planesOf(bounds).map((at, side) => Math.max(start(side), Math.min(start(side) + size, at))),
      })),
    )
    .filter(({ planes }) => [0, 1, 2].every((axis) => spanOf(planes, axis)[0] < spanOf(planes, axis)[1]));
  const cubes: Cube[] = [];
  for (const { part, planes } of boxes.toReversed()) {
    const solid = boxes.filter((other) => other.part.bone === undefined || other.part.bone === part.bone);
    const visible = SIDES.filter((_, side) => !solid.some((other) => hides(other.planes, planes, side)));
    const drawn = SIDES.map((name, side) => {
      const rivals = cubes.filter(
        (other) => other.part !== part && other.visible.includes(name) && overlaps(other.planes, planes, side),
      );
      const taken = new Set(rivals.map((other) => other.drawn[side]));
      let at = (planes[side] ?? 0) - start(side);
      while (visible.includes(name) && taken.has(at)) at += side % 2 === 0 ? SETBACK : -SETBACK;
      return at;
    });
    if (visible.length > 0) cubes.unshift({ part, planes, drawn, visible });
  }
  return cubes;
}
