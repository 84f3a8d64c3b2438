import { expect, test } from "vitest";
import { EMPTY_CRYOSTAT, cryostatStateAt, ticksOfCharge } from "../../../scripts/rules/portable-cryostat.ts";

test.each([
  [12_000, 20, 12_000],
  [10, 3, 66],
  [0, 20, 0],
  [0, 0, Infinity],
])("%i HE at %i a second last %d ticks", (charge, draw, ticks) => {
  expect(ticksOfCharge(charge, draw)).toBe(ticks);
});

// At 40 HE a second, the charge lasts until tick 1100.
const LOADED = { at: 1000, charge: 200, lives: [50, 80], mixture: 1 };

test.each([
  [900, 200, [50, 80], 1],
  [1000, 200, [50, 80], 1],
  [1099, 2, [50, 80], 1],
  [1100, 0, [50, 80], 1],
  [1149, 0, [1, 31], 1],
  [1150, 0, [30], 2],
  [9000, 0, [], 3],
])("at tick %i it has %i HE, the lives %j and %i mixture", (at, charge, lives, mixture) => {
  expect(cryostatStateAt(LOADED, at, 40)).toEqual({ at, charge, lives, mixture });
});

test("an empty one keeps its charge", () => {
  expect(cryostatStateAt({ ...EMPTY_CRYOSTAT, charge: 200 }, 9000, 40)).toEqual({
    at: 9000,
    charge: 200,
    lives: [],
    mixture: 0,
  });
});
