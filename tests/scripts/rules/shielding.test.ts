import { expect, test } from "vitest";
import { blocksCrossed, classBehind, NO_COVER, UNKNOWN_COVER } from "../../../scripts/rules/shielding.ts";
import { balance, point, walls } from "./inputs.ts";

test.each([
  [5, NO_COVER, 5],
  [5, walls(1), 3],
  [5, walls(2), 1],
  [5, walls(3), undefined],
  [4, walls(1), 2],
  [4, walls(2), undefined],
  [1, walls(1), undefined],
  [5, walls(0, 1), undefined],
  [5, UNKNOWN_COVER, undefined],
])("class %i behind %j is %s", (efClass, cover, expected) => {
  expect(classBehind(efClass, cover, balance.shielding)).toBe(expected);
});

// By default three blocks take off six classes, so only a weaker block shows what blocks_to_stop does.
test.each([
  [3, 2, 3],
  [3, 3, undefined],
  [3, 4, undefined],
  [1, 0, 5],
  [1, 1, undefined],
])("when %i blocks stop all and each takes off one class, %i leave class 5 as %s", (limit, teltnite, expected) => {
  expect(classBehind(5, walls(teltnite), { classes_per_block: 1, blocks_to_stop: limit })).toBe(expected);
});

test.each([
  [point(11, 2, 3), 0, 0],
  [point(11, 2, 3), 0.001, 1],
  [point(11, 2, 3), 0.24, 2],
  [point(11, 2, 3), 0.25, 3],
  [point(1, -8, 3), 0.3, 3],
  [point(1, 2, 13), 0.3, 3],
  [point(11, 12, 13), 0.3, 3],
])("a line from 1, 2, 3 to %j, with a share of %d in a wall, crosses %i blocks", (to, share, blocks) => {
  expect(blocksCrossed(point(1, 2, 3), to, share)).toBe(blocks);
});
