import { expect, test } from "vitest";
import { canStamp, temperatureWithoutPower, temperatureWithPower } from "../../../scripts/rules/press.ts";

const rules = { coolest: 3200, hottest: 3500, heating: 160, cooling: 30 };

test.each([
  [3199, false],
  [3200, true],
  [3500, true],
  [3501, false],
])("at %i °C it stamps: %s", (temperature, expected) => {
  expect(canStamp(temperature, rules)).toBe(expected);
});

test.each([
  [20, 1, 180],
  [20, 0.5, 340],
  [3300, 1, 3350],
  [3350, 1, 3350],
  [3400, 1, 3350],
  [4000, 1, 3840],
])("from %i °C, at a time factor of %d, a second of power gives %i", (before, timeFactor, after) => {
  expect(temperatureWithPower(before, rules, timeFactor)).toBe(after);
});

test.each([
  [3350, 3320],
  [50, 20],
  [21, 20],
])("from %i °C, a second without power gives %i", (before, after) => {
  expect(temperatureWithoutPower(before, rules)).toBe(after);
});
