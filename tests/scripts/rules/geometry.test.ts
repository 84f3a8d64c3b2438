import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cellKey,
  cellOf,
  crossings,
  crossingsWithin,
  distance,
  distanceToBody,
  bottomCenterOf,
  horizontalDistance,
  isSamePoint,
  meanOf,
  centerOf,
  offset,
  SIDES,
} from "../../../scripts/rules/geometry.ts";
import { point } from "./inputs.ts";

test.each([
  ["offset", offset(point(1, 2, 3), 10, 20, 30), point(11, 22, 33)],
  ["cellOf", cellOf(point(-0.1, 2, 3.9)), point(-1, 2, 3)],
  ["centerOf", centerOf(point(-1, 2, 3)), point(-0.5, 2.5, 3.5)],
  ["bottomCenterOf", bottomCenterOf(point(-1, 2, 3)), point(-0.5, 2, 3.5)],
  ["cellKey", cellKey(point(-1, 2, 3)), "-1 2 3"],
  ["meanOf", meanOf([point(1, 2, 3), point(3, -2, 4)]), point(2, 0, 3.5)],
  ["distance", distance(point(1, 2, 3), point(3, 5, 9)), 7],
  ["horizontalDistance", horizontalDistance(point(1, 2, 3), point(4, 99, 7)), 5],
])("%s works on each axis", (_, actual, expected) => {
  expect(actual).toEqual(expected);
});

test("the sides are in the order of facing_direction: down, up, north, south, west, east", () => {
  expect(SIDES.map(String)).toEqual(["0,-1,0", "0,1,0", "0,0,-1", "0,0,1", "-1,0,0", "1,0,0"]);
});

test.each([
  [point(1, 2, 3), true],
  [point(0, 2, 3), false],
  [point(1, 0, 3), false],
  [point(1, 2, 0), false],
])("%j is the point 1, 2, 3: %s", (other, expected) => {
  expect(isSamePoint(point(1, 2, 3), other)).toBe(expected);
});

test.each([
  [point(4, 64, 6), 5],
  [point(4, 66, 6), 5],
  [point(1, 65, 2), 0],
  [point(4, 70, 2), 5],
  [point(1, 60, 5), 5],
])("%j is %i from a body 2 high at 1, 64, 2", (from, expected) => {
  expect(distanceToBody(from, point(1, 64, 2), 2)).toBe(expected);
});

test.each([
  ["of no length", point(0.5, 0.5, 0.5), point(0.5, 0.5, 0.5), [["0 0 0", 1]]],
  [
    "going east",
    point(0.5, 0, 0),
    point(2.5, 0, 0),
    [
      ["0 0 0", 0.25],
      ["1 0 0", 0.5],
      ["2 0 0", 0.25],
    ],
  ],
  [
    "going down",
    point(0, 1.5, 0),
    point(0, -0.5, 0),
    [
      ["0 1 0", 0.25],
      ["0 0 0", 0.5],
      ["0 -1 0", 0.25],
    ],
  ],
  [
    "that ends on a face",
    point(0, 0, 1),
    point(0, 0, 3),
    [
      ["0 0 1", 0.5],
      ["0 0 2", 0.5],
      ["0 0 3", 0],
    ],
  ],
  [
    "through corners",
    point(0.5, 0, 0.5),
    point(2.5, 0, 2.5),
    [
      ["0 0 0", 0.25],
      ["1 0 1", 0.5],
      ["2 0 2", 0.25],
    ],
  ],
  [
    "at a slant",
    point(0.5, 0, 0.5),
    point(2.5, 0, 1.5),
    [
      ["0 0 0", 0.25],
      ["1 0 0", 0.25],
      ["1 0 1", 0.25],
      ["2 0 1", 0.25],
    ],
  ],
])("a line %s is shared among its cells", (_, from, to, expected) => {
  expect(crossings(from, to).map(({ cell, share }) => [cellKey(cell), share])).toEqual(expected);
});

test("a line's cells are distinct, end at its end, and share out its whole length", () => {
  const axis = fc.integer({ min: -2000, max: 2000 }).map((hundredths) => hundredths / 100);
  const anyPoint = fc.record({ x: axis, y: axis, z: axis });
  fc.assert(
    fc.property(anyPoint, anyPoint, (from, to) => {
      const line = crossings(from, to);
      const keys = line.map(({ cell }) => cellKey(cell));
      expect(new Set(keys).size).toBe(keys.length);
      expect(keys.at(-1)).toBe(cellKey(cellOf(to)));
      expect(line.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 6);
    }),
    { numRuns: 1000 },
  );
});

test("a line cut to a box has the same cells and shares there as the whole line", () => {
  const pointOf = (axis) => fc.record({ x: axis, y: axis, z: axis });
  // Quarters often lie on a boundary or give a line along an axis.
  const end = pointOf(fc.integer({ min: -12, max: 12 }).map((quarters) => quarters / 4));
  const [corner, size] = [pointOf(fc.integer({ min: -3, max: 1 })), pointOf(fc.integer({ min: 0, max: 4 }))];
  fc.assert(
    fc.property(end, end, corner, size, (from, to, low, { x, y, z }) => {
      const high = offset(low, x, y, z);
      const isInside = (cell) => ["x", "y", "z"].every((axis) => cell[axis] >= low[axis] && cell[axis] <= high[axis]);
      const shown = (line) => line.map(({ cell, share }) => [cellKey(cell), share]);
      const expected = crossings(from, to).filter(({ cell, share }) => share > 0 && isInside(cell));
      expect(shown(crossingsWithin(from, to, low, high))).toEqual(shown(expected));
    }),
    { numRuns: 2000 },
  );
});
