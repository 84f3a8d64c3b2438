import { expect, test } from "vitest";
import { blastDamage, craterRadius, pulseRadius, pulseSource } from "../../../scripts/rules/blast.ts";
import { UNKNOWN_COVER } from "../../../scripts/rules/shielding.ts";
import { balance, walls, zone } from "./inputs.ts";

test.each([
  [1, 24],
  [2, 30.24],
  [3, 32],
  [6, 32],
])("%i devices dig a crater of radius %d", (devices, radius) => {
  expect(craterRadius(devices, balance.bes)).toBe(radius);
});

test.each([
  [24, 60],
  [32, 80],
])("a crater of %i has a pulse of %i", (crater, radius) => {
  expect(pulseRadius(crater, balance.bes)).toBe(radius);
});

test.each([
  [0, 24, walls(0), 2000],
  [30, 24, walls(0), 2000],
  [31.5, 24, walls(0), 1000],
  [33, 24, walls(0), 500],
  [39.5, 32, walls(0), 1000],
  [30, 24, walls(1), 1560],
  [30, 24, walls(0, 1), 1560],
  [30, 24, walls(1, 1), 1216.8],
  [30, 24, walls(3), 960],
  [30, 24, UNKNOWN_COVER, 960],
  // Fifteen halvings leave 0.061, and sixteen leave too little to show.
  [52.5, 24, walls(0), 2000 / 32768],
  [54, 24, walls(0), 0],
])("%d blocks from a crater of %i, behind %j, the hit is %d", (range, crater, cover, damage) => {
  expect(blastDamage(range, crater, cover, balance.bes)).toBeCloseTo(damage, 6);
});

test.each([
  [walls(0), zone(4, { speed: 0, floor: 950 })],
  [walls(1), zone(2, { speed: 0, floor: 550 })],
  [walls(2), undefined],
  [walls(0, 1), undefined],
])("the pulse behind %j is %j", (cover, source) => {
  expect(pulseSource(cover, balance)).toEqual(source);
});
