import { expect, test } from "vitest";
import { rubbleCells, shuffledFloorCells, tornCells } from "../../../scripts/rules/collapse.ts";
import { point } from "./inputs.ts";

const FLOOR = point(100, -60, -200);
const [SILO, CRATER_BOTTOM] = [14, -10];
const SEEDS = [1, 2, 3, 4, 5, 6];
const fromAxis = ({ x, z }) => Math.hypot(x - FLOOR.x, z - FLOOR.z);

/** The lowest and highest y of each column, and its number of cells. */
function columnsOf(cells) {
  const columns = new Map();
  for (const { x, y, z } of cells) {
    const { low, high, count } = columns.get(`${x} ${z}`) ?? { low: y, high: y, count: 0 };
    columns.set(`${x} ${z}`, { x, z, low: Math.min(low, y), high: Math.max(high, y), count: count + 1 });
  }
  return [...columns.values()];
}

test.each(SEEDS)("with seed %i the tear is ragged, starts in the crater and stays at one side of the silo", (seed) => {
  const columns = columnsOf(tornCells(FLOOR, SILO, CRATER_BOTTOM, seed));
  const depths = columns.map(({ low }) => CRATER_BOTTOM - low + 1);
  expect([Math.min(...depths), Math.max(...depths)]).toEqual([13, 21]);
  expect(columns.filter(({ low, high, count }) => high !== CRATER_BOTTOM + 7 || count !== high - low + 1)).toEqual([]);
  expect(columns.filter((column) => fromAxis(column) > SILO || fromAxis(column) < 5)).toEqual([]);
});

test.each(SEEDS)("with seed %i a low crater tears nothing within the heap's 4 blocks of the floor", (seed) => {
  expect(Math.min(...tornCells(FLOOR, SILO, -50, seed).map(({ y }) => y))).toBe(-55);
});

test.each(SEEDS)("with seed %i the rubble stands on the floor below the tear, and leaves an aisle", (seed) => {
  const columns = columnsOf(rubbleCells(FLOOR, SILO, seed));
  expect(columns.filter(({ low, high, count }) => low !== FLOOR.y || count !== high - low + 1)).toEqual([]);
  expect(Math.max(...columns.map(({ count }) => count))).toBe(4);
  expect(Math.max(...columns.map(fromAxis))).toBeLessThanOrEqual(SILO - 2);
  const torn = new Set(tornCells(FLOOR, SILO, CRATER_BOTTOM, seed).map(({ x, z }) => `${x} ${z}`));
  expect(columns.filter(({ x, z }) => torn.has(`${x} ${z}`)).length).toBeGreaterThan(columns.length / 3);
});

// The numbers of whole points in a circle.
test.each([
  [0, 1],
  [1, 5],
  [2, 13],
  [5, 81],
])("a floor of radius %i offers each of its %i cells once", (radius, count) => {
  const cells = shuffledFloorCells(FLOOR, radius, 1);
  expect([cells.length, columnsOf(cells).length]).toEqual([count, count]);
  expect(cells.filter((cell) => cell.y !== FLOOR.y || fromAxis(cell) > radius)).toEqual([]);
});

test("the seed alone decides the order of the floor", () => {
  expect(shuffledFloorCells(FLOOR, 5, 1)).toEqual(shuffledFloorCells(FLOOR, 5, 1));
  expect(shuffledFloorCells(FLOOR, 5, 1)).not.toEqual(shuffledFloorCells(FLOOR, 5, 2));
});

test.each(SEEDS)("with seed %i the rubble is a mound, and not a pillar", (seed) => {
  // A cone of radius 5 and height 4 holds about 105 cells.
  expect(Math.abs(rubbleCells(FLOOR, SILO, seed).length - 105)).toBeLessThan(15);
});

test("the seed chooses among all eight points of the compass", () => {
  const bearing = (seed) => {
    const cells = rubbleCells(FLOOR, SILO, seed);
    const [east, south] = ["x", "z"].map((axis) => cells.reduce((sum, cell) => sum + cell[axis] - FLOOR[axis], 0));
    return (Math.round(Math.atan2(south, east) / (Math.PI / 4)) + 8) % 8;
  };
  expect(new Set(Array.from({ length: 60 }, (_, seed) => bearing(seed))).size).toBe(8);
});

test("the tear takes the lining at the silo's very edge", () => {
  expect(Math.max(...tornCells(FLOOR, 5, CRATER_BOTTOM, 1).map(fromAxis))).toBe(5);
});
