import { expect, test } from "vitest";
import { fall, applyJumps, rise, secondsToFall } from "../../../scripts/rules/dose.ts";
import { balance, carried, layer, zone } from "./inputs.ts";

const [EG, ER] = [layer(1, { jump: 100 }), layer(2, { jump: 300 })];

test.each([
  ["nothing jumps", 50, [carried(4)], 50],
  ["a jump adds", 50, [EG], 150],
  ["a jump stops at its cap", 250, [EG], 300],
  ["a jump never lowers", 400, [EG], 400],
  ["the lower cap jumps first", 100, [ER, EG], 500],
  ["in either order", 100, [EG, ER], 500],
  ["a floor lifts", 99, [zone(3, { floor: 100 })], 100],
  ["a floor adds nothing", 101, [zone(3, { floor: 100 })], 101],
  ["a floor stops at its cap", 0, [zone(3, { floor: 100, cap: 40 })], 40],
  ["the scale ends at 1000", 900, [layer(5, { jump: 300 })], 1000],
])("at once: %s", (_, dose, sources, expected) => {
  expect(applyJumps(dose, sources)).toBe(expected);
});

test.each([
  ["no source", 50, [], 9, 50],
  ["no time", 50, [carried(1)], 0, 50],
  ["below the cap", 0, [carried(1)], 29, 290],
  ["at the cap", 0, [carried(1)], 30, 300],
  ["caps never add", 0, [carried(1), zone(1)], 99, 300],
  ["above the cap", 400, [carried(1)], 9, 400],
  ["speeds add", 0, [carried(1), carried(2)], 10, 300],
  ["a source drops out at its cap", 240, [carried(1), carried(2)], 3, 320],
  ["class 5 ends at 1000", 0, [zone(5)], 6, 1000],
  ["a source with no speed", 0, [zone(4, { speed: 0 })], 9, 0],
])("rising: %s", (_, dose, sources, seconds, expected) => {
  expect(rise(dose, sources, seconds)).toBe(expected);
});

test.each([
  [580, 0, 0, 580],
  [580, 0, 2, 524],
  [580, 0, 10, 300],
  [580, 0, 13, 294],
  [200, 0, 5, 190],
  [200, 0, 101, 0],
  [580, 550, 5, 550],
])("%i, with a floor of %i, falls in %i s to %i", (dose, floor, seconds, expected) => {
  expect(fall(dose, floor, seconds, balance.dose)).toBe(expected);
});

test.each([
  [580, 524, 2],
  [580, 300, 10],
  [580, 0, 160],
  [200, 100, 50],
  [100, 200, 0],
  [400, 500, 0],
])("falling from %i to %i takes %i s", (dose, target, seconds) => {
  expect(secondsToFall(dose, target, balance.dose)).toBe(seconds);
});
