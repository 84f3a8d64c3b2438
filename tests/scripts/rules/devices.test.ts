import { expect, test } from "vitest";
import { DEVICE_KINDS, dropsWhenMined, miningRisk, unitsIn } from "../../../scripts/rules/devices.ts";
import { balance } from "./inputs.ts";

test.each([
  ["sound", 20],
  ["old", 12],
  ["misfire", 20],
])("a %s device holds %i units", (kind, units) => {
  expect(unitsIn(kind, balance.bes)).toBe(units);
});

test.each([
  ["silk", 0, 0, true],
  ["fine", 2, 12.5, true],
  ["iron", 10, 12.5, true],
  ["other", 50, 50, false],
])("mining with %s risks %d per cent, or %d for an old device, and drops it: %s", (tool, sound, old, drops) => {
  expect(DEVICE_KINDS.map((kind) => [kind, miningRisk(kind, tool, balance.bes)])).toEqual([
    ["sound", sound],
    ["old", old],
    ["misfire", sound],
  ]);
  expect(dropsWhenMined(tool)).toBe(drops);
});
