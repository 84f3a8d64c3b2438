import { expect, test } from "vitest";
import { seededChance } from "../../../scripts/rules/chance.ts";

test.each([
  ["the only key", (n) => [n]],
  ["the seed", (n) => [n, 3, 4]],
  ["a negative coordinate", (n) => [7, -n, 4]],
  ["a far coordinate", (n) => [7, 3, 29_000_000 + n]],
])("counting through %s spreads the chances evenly from 0 up to 1", (_, keys) => {
  const chances = Array.from({ length: 2000 }, (_, n) => seededChance(...keys(n)));
  for (const quarter of [0, 1, 2, 3])
    expect(chances.filter((chance) => Math.floor(chance * 4) === quarter).length / 2000).toBeCloseTo(0.25, 1);
  expect(chances.filter((chance) => chance < 0 || chance >= 1)).toEqual([]);
});

test.each([
  [[1, 2, 3], true],
  [[1, 3, 2], false],
  [[1, 2], false],
  [[1, 2, 3, 0], false],
])("the keys %j repeat the chance of 1, 2, 3: %s", (keys, isSame) => {
  expect(seededChance(...keys) === seededChance(1, 2, 3)).toBe(isSame);
});
