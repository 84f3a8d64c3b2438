import { expect, test } from "vitest";
import {
  heatOf,
  heatToReach,
  hasNoHotMatter,
  isWithinReach,
  NO_HOT_MATTER,
  waterToQuench,
  withUnits,
} from "../../../scripts/rules/heat.ts";
import { ORIGIN, point } from "./inputs.ts";

const rules = { viercite: 2, allenite: 8, water: 32, radius: 3 };

test.each([
  [2, 1, 2],
  [3, 6, 2],
  [4, 1, 7],
  [5, 1, 2],
])("5 units of class %i, added to 1 Viercite and 2 Allenite, make %i and %i", (efClass, viercite, allenite) => {
  expect(withUnits({ viercite: 1, allenite: 2 }, efClass, 5)).toEqual({ viercite, allenite });
});

test.each([
  [NO_HOT_MATTER, 0],
  [{ viercite: 3, allenite: 0 }, 6],
  [{ viercite: 0, allenite: 64 }, 512],
  [{ viercite: 3, allenite: 3 }, 30],
])("%j gives %i heat", (matter, heat) => {
  expect([heatOf(matter, rules), hasNoHotMatter(matter)]).toEqual([heat, heat === 0]);
});

test.each([
  [point(3, 0, 0), true],
  [point(2, 2, 1), true],
  [point(3, 1, 0), false],
])("heat reaches %j: %s", (cell, expected) => {
  expect(isWithinReach(ORIGIN, cell, rules)).toBe(expected);
});

test.each([
  [0, 32, 512],
  [1, 32, 544],
  [2, 32, 576],
  [2, 0, 512],
])("with %i blocks of water, at %i each, it takes %i heat to reach 512", (blocks, water, heat) => {
  expect(heatToReach(512, blocks, { ...rules, water })).toBe(heat);
});

test.each([
  [511, 32, 0],
  [512, 32, 1],
  [543, 32, 1],
  [544, 32, 2],
  [512, 0, Infinity],
])("%i heat, at %i for each block of water, needs %d to get below 512", (heat, water, blocks) => {
  expect(waterToQuench(heat, 512, { ...rules, water })).toBe(blocks);
});
