import { expect, test } from "vitest";
import { byStrength, fieldSource, strengthAt } from "../../../scripts/rules/field.ts";
import { balance, walls, zone } from "./inputs.ts";

test.each([
  [0, 1],
  [2000, 1],
  [2250, 0.75],
  [2999, 0.001],
  [3000, 0],
  [3001, 0],
])("at tick %i, a zone that fades from 2000 to 3000 has strength %d", (now, strength) => {
  expect(strengthAt(now, 2000, 3000)).toBe(strength);
});

test.each([
  [99, 1],
  [100, 0],
])("at tick %i, a zone that ends at 100 without fading has strength %d", (now, strength) => {
  expect(strengthAt(now, 100, 100)).toBe(strength);
});

test.each([
  [3, 1, 16, 0, zone(3, { floor: 100 })],
  [3, 1, 24, 0, zone(3, { speed: 20, cap: 450, floor: 0 })],
  [3, 1, 30, 0, zone(3, { speed: 10, cap: 187.5, floor: 0 })],
  [3, 1, 32, 0, undefined],
  [3, 0.5, 0, 0, zone(3, { speed: 20, cap: 400, floor: 100 })],
  [3, 0, 0, 0, undefined],
  [3, 1, 0, 1, zone(1, { floor: 100 })],
  [3, 1, 0, 2, undefined],
  [3, 0.25, 0, 0, zone(3, { speed: 10, cap: 200, floor: 100 })],
  [5, 1, 16, 0, zone(5, { floor: 100, direct: true })],
  [5, 1, 24, 0, zone(5, { floor: 0, direct: false })],
  [5, 1, 28, 0, zone(4, { speed: 20, cap: 312.5, floor: 0 })],
  [5, 0.5, 0, 0, zone(5, { floor: 100, direct: false })],
  [5, 0.25, 0, 0, zone(4, { speed: 20, cap: 237.5, floor: 100 })],
  [5, 1, 0, 1, zone(3, { floor: 100 })],
])(
  "class %i at strength %d, %i blocks into a 16 / 32 zone and behind %i Teltnite, gives %j",
  (efClass, strength, range, teltnite, source) => {
    expect(fieldSource({ efClass, core: 16, radius: 32, strength }, range, walls(teltnite), balance)).toEqual(source);
  },
);

test("a zone that is all core acts at its very edge", () => {
  expect(fieldSource({ efClass: 1, core: 4, radius: 4, strength: 1 }, 4, walls(0), balance)).toEqual(
    zone(1, { floor: 100 }),
  );
});

test.each([
  ["direct contact", zone(5, { direct: true, speed: 1 }), zone(5, { direct: false })],
  ["the higher cap", zone(2, { speed: 1 }), zone(1)],
  ["the higher speed", zone(1, { speed: 11 }), zone(1)],
  ["the higher speed without a cap", zone(5), zone(5, { speed: 50 })],
  ["the higher speed, when both are direct", zone(5, { direct: true }), zone(5, { direct: true, speed: 50 })],
  ["the higher cap, when neither is direct", zone(5, { direct: false }), zone(4)],
])("%s sorts first", (_, stronger, weaker) => {
  expect([byStrength(stronger, weaker), byStrength(weaker, stronger)].map(Math.sign)).toEqual([-1, 1]);
});
