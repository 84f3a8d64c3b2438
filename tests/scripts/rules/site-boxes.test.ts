import { expect, test } from "vitest";
import {
  boxAt,
  cubeAround,
  encloses,
  overlaps,
  QUARTER_TURNS,
  sharesColumns,
  rotateBox,
  volumeOf,
  subtractBox,
} from "../../../scripts/rules/site-boxes.ts";
import { box, point } from "./inputs.ts";

const CUBE = box([1, 1, 1], [3, 3, 3]);

test.each([
  [[1, 1, 1], [1, 2, 3], 1],
  [[2, 3, 4], [2, 4, 6], 24],
])("a box of size %j at 1, 2, 3 ends at %j, and has %i cells", (size, to, volume) => {
  expect(boxAt(point(1, 2, 3), size)).toEqual(box([1, 2, 3], to));
  expect(volumeOf(box([1, 2, 3], to))).toBe(volume);
});

test("a cube reaches equally far on every side", () => {
  expect(cubeAround(point(2, 2, 2), 1)).toEqual(CUBE);
});

test.each([
  [point(1, 1, 1), true],
  [point(3.99, 3.99, 3.99), true],
  [point(4, 2, 2), false],
  [point(2, 0.99, 2), false],
  [point(2, 2, 4), false],
])("the cells from 1 to 3 enclose %j: %s", (inside, expected) => {
  expect(encloses(CUBE, inside)).toBe(expected);
});

test.each([
  [[1, 1, 1], true, true],
  [[3, 3, 3], true, true],
  [[0, 2, 2], false, false],
  [[4, 2, 2], false, false],
  [[2, 2, 0], false, false],
  [[2, 2, 4], false, false],
  [[2, 0, 2], true, false],
  [[2, 4, 2], true, false],
])("the cell %j shares a column with them: %s, and overlaps them: %s", (cell, shares, expected) => {
  expect([sharesColumns(CUBE, box(cell, cell)), overlaps(CUBE, box(cell, cell))]).toEqual([shares, expected]);
});

test.each([
  ["apart", box([9, 9, 9], [9, 9, 9]), [CUBE]],
  ["the same", CUBE, []],
  ["larger", box([0, 0, 0], [9, 9, 9]), []],
  ["over the top", box([0, 3, 0], [9, 9, 9]), [box([1, 1, 1], [3, 2, 3])]],
  [
    "in the middle",
    box([2, 2, 2], [2, 2, 2]),
    [
      box([1, 1, 1], [1, 3, 3]),
      box([3, 1, 1], [3, 3, 3]),
      box([2, 1, 1], [2, 1, 3]),
      box([2, 3, 1], [2, 3, 3]),
      box([2, 2, 1], [2, 2, 1]),
      box([2, 2, 3], [2, 2, 3]),
    ],
  ],
])("a hole that is %s leaves the rest", (_, hole, rest) => {
  expect(subtractBox(CUBE, hole)).toEqual(rest);
});

// It starts east of the pivot, and goes south, west and north.
test.each([
  [0, [12, 5, 20], [14, 6, 21]],
  [1, [9, 5, 22], [10, 6, 24]],
  [2, [6, 5, 19], [8, 6, 20]],
  [3, [10, 5, 16], [11, 6, 18]],
])("%i quarter turns about 10, 20 give %j to %j", (quarters, from, to) => {
  expect(rotateBox(box([12, 5, 20], [14, 6, 21]), point(10, 0, 20), quarters)).toEqual(box(from, to));
});

test("a piece can be turned in four different ways", () => {
  expect(new Set(QUARTER_TURNS.map((quarters) => JSON.stringify(rotateBox(CUBE, point(0, 0, 0), quarters)))).size).toBe(
    4,
  );
});
