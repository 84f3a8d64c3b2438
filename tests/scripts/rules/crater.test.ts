import { expect, test } from "vitest";
import {
  chunksWithin,
  craterLevels,
  falloutColumns,
  isClearOf,
  isInSphere,
  takesFallout,
  touchesChunk,
} from "../../../scripts/rules/crater.ts";
import { point } from "./inputs.ts";

const column = (x, z) => ({ x, z });
const CENTRE = point(8, 64, 8);

test.each([
  [point(8, 64, 8), true],
  [point(10, 67, 14), true],
  [point(10, 68, 14), false],
  [point(8, 57, 8), true],
  [point(8, 56, 8), false],
  [point(0, 64, 8), false],
])("%j is in a ball of radius 7: %s", (cell, expected) => {
  expect(isInSphere(cell, CENTRE, 7)).toBe(expected);
});

test.each([
  [column(8, 8), 0, true],
  [column(20, 8), 5, true],
  [column(21, 8), 5, false],
  [column(-3, -4), 5, true],
  [column(-4, -4), 5, false],
  [column(8, 21), 5, false],
])("a circle at %j of radius %i touches the chunk at 0, 0: %s", (centre, radius, expected) => {
  expect(touchesChunk(centre, radius, column(0, 0))).toBe(expected);
});

test.each([
  [column(8, 8), 7, [[0, 0]]],
  [
    column(8, 8),
    8,
    [
      [0, 0],
      [0, 16],
      [16, 0],
    ],
  ],
  [
    column(8, 8),
    9,
    [
      [-16, 0],
      [0, -16],
      [0, 0],
      [0, 16],
      [16, 0],
    ],
  ],
  [
    column(-33, 47),
    1,
    [
      [-48, 32],
      [-48, 48],
      [-32, 32],
    ],
  ],
])("a circle at %j of radius %i lies in %j, in the order that saves rely on", (centre, radius, chunks) => {
  expect(chunksWithin(centre, radius).map(({ x, z }) => [x, z])).toEqual(chunks);
});

// A ball of radius 2 has layers of 1, 9, 13, 9 and 1 cells.
test.each([
  ["a whole crater", CENTRE, -64, 319, [66, 62, 33]],
  ["a crater at the world's floor", CENTRE, 64, 319, [66, 64, 23]],
  ["a crater at the world's top", CENTRE, -64, 63, [63, 62, 10]],
  ["a crater across the east edge", point(15, 64, 8), -64, 319, [66, 62, 23]],
  ["a crater across the south edge", point(8, 64, 15), -64, 319, [66, 62, 23]],
  ["a crater across the west edge", point(-1, 64, 8), -64, 319, [65, 63, 10]],
])("%s is dug from the top down, inside its chunk", (_, centre, bottom, top, expected) => {
  const heights = [...craterLevels(centre, 2, column(0, 0), bottom, top)].flat().map(({ y }) => y);
  expect([heights[0], heights.at(-1), heights.length]).toEqual(expected);
  expect(heights).toEqual(heights.toSorted((a, b) => b - a));
});

const BLAST = { ...CENTRE, crater: 2, reach: 5, seed: 1 };

test.each([
  [point(10, 64, 8), 0, true],
  [point(11, 64, 8), 0, false],
  [point(10, 65, 8), 0, false],
  [point(11, 64, 8), 1, true],
])("%j takes fallout at a share of %d: %s", (cell, share, expected) => {
  expect(takesFallout(cell, BLAST, share)).toBe(expected);
});

test.each([
  [0, 13],
  [1, 81],
])("a share of %d puts fallout in %i columns", (share, count) => {
  expect(falloutColumns(BLAST, share, column(0, 0))).toHaveLength(count);
});

test("beyond the crater, fallout takes about one cell in four", () => {
  expect(falloutColumns({ ...BLAST, reach: 60 }, 0.25, column(16, 16)).length / 256).toBeCloseTo(0.25, 1);
});

test.each([
  [[], true],
  [[point(12.9, 0, -10)], false],
  [[point(13, 0, -10)], true],
  [[point(8, 99, -12)], false],
  [[point(10, 0, -12.1)], true],
  [[point(50, 0, 50), point(10, 0, -10)], false],
])("the column at 10, -10 is more than 2 blocks from all of %j: %s", (living, expected) => {
  expect(isClearOf(column(10, -10), living, 2)).toBe(expected);
});
