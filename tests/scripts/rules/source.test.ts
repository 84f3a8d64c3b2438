import { expect, test } from "vitest";
import { contactSource, highestCap, highestClass, isEfClass, layerJump } from "../../../scripts/rules/source.ts";
import { balance, zone } from "./inputs.ts";

const rules = balance.dose;

test.each([
  [1, 10, 300, 100],
  [2, 20, 550, 300],
  [3, 40, 800, 650],
  [4, 80, 950, 950],
  [5, 200, Infinity, 0],
])("class %i has the speed %i, the cap %d and the jump %i", (efClass, speed, cap, jump) => {
  expect(contactSource("layer", efClass, 1, rules)).toEqual({
    kind: "layer",
    efClass,
    speed,
    cap,
    direct: efClass === 5,
  });
  expect(layerJump(efClass, rules)).toBe(jump);
});

test.each([
  [2, 50],
  [8, 70],
  [16, 80],
  [17, 80],
  [2304, 80],
])("%i units of Viercite give %i a second, to the same cap", (units, speed) => {
  expect(contactSource("carried", 3, units, rules)).toMatchObject({ speed, cap: 800 });
});

test.each([
  [0, false],
  [1, true],
  [5, true],
  [6, false],
  [1.5, false],
  ["1", false],
])("%j is a class: %s", (value, expected) => {
  expect(isEfClass(value)).toBe(expected);
});

test.each([
  [[], 0, 0],
  [[zone(1), zone(3), zone(2)], 800, 3],
  [[zone(4, { cap: 120 }), zone(1)], 300, 4],
])("among %j the highest cap is %i, and the highest class %i", (sources, cap, efClass) => {
  expect([highestCap(sources), highestClass(sources)]).toEqual([cap, efClass]);
});
