import { expect, test } from "vitest";
import { isBodyIn, rowsOf, connectedCells } from "../../../scripts/rules/site-gates.ts";
import { ORIGIN, point } from "./inputs.ts";

const points = (cells) => cells.map((cell) => point(...cell));

test.each([
  [
    "a chain round corners",
    [
      [1, 0, 0],
      [1, 0, 1],
      [1, -1, 1],
    ],
    [
      [1, 0, 0],
      [1, 0, 1],
      [1, -1, 1],
    ],
  ],
  ["no cell that touches by an edge", [[1, 1, 0]], []],
  [
    "nothing past a gap",
    [
      [-1, 0, 0],
      [-3, 0, 0],
    ],
    [[-1, 0, 0]],
  ],
])("a gate takes in %s", (_, others, joined) => {
  expect(connectedCells(ORIGIN, [...points(others), ORIGIN])).toEqual([ORIGIN, ...points(joined)]);
});

test("a cell that is no gate starts none", () => {
  expect(connectedCells(ORIGIN, [point(1, 0, 0)])).toEqual([]);
});

test.each([
  [
    "an upright gate rises",
    [
      [0, 10, 0],
      [0, 9, 0],
      [1, 9, 0],
    ],
    [
      [
        [0, 9, 0],
        [1, 9, 0],
      ],
      [[0, 10, 0]],
    ],
  ],
  [
    "a flat gate slides east",
    [
      [1, 5, 0],
      [0, 5, 0],
      [0, 5, 1],
    ],
    [
      [
        [0, 5, 0],
        [0, 5, 1],
      ],
      [[1, 5, 0]],
    ],
  ],
  ["no gate has no rows", [], []],
])("%s", (_, cells, rows) => {
  expect(rowsOf(points(cells))).toEqual(rows.map(points));
});

test.each([
  [[10.5, 64.9, 10.5], true],
  [[9.7, 64.9, 10.5], false],
  [[9.705, 64.9, 10.5], false],
  [[9.72, 64.9, 10.5], true],
  [[10.5, 64.9, 11.3], false],
  [[10.5, 65.9, 10.5], false],
  [[10.5, 65.8, 10.5], true],
])("a player whose middle is at %j is in the cell 10, 64, 10: %s", (middle, expected) => {
  expect(isBodyIn(point(10, 64, 10), point(...middle), point(0.3, 0.9, 0.3))).toBe(expected);
});
