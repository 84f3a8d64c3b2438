import { expect, test } from "vitest";
import {
  isPowered,
  jamsNavigator,
  NO_SUIT,
  slowsWearer,
  throughSuit,
  tierOf,
  weakerOf,
  weakestPart,
} from "../../../scripts/rules/suits.ts";
import { SUIT_TRAITS } from "../../support/design.ts";
import { balance, carried, layer, zone } from "./inputs.ts";

const suit = (tier) => [tier, tier, tier, tier];

test.each([
  [NO_SUIT, undefined, 0],
  [suit(0), 0, 0],
  [[3, 3, 1, 1], 1, 2],
  [[0, 5, 5, undefined], undefined, 3],
])("%j counts as tier %s, and its weakest part is number %i", (outfit, tier, part) => {
  expect([tierOf(outfit), weakestPart(outfit)]).toEqual([tier, part]);
});

test("the weaker of two outfits is taken piece by piece", () => {
  expect(weakerOf([0, 3, undefined, 2], [undefined, 1, 4, 5])).toEqual([undefined, 1, undefined, 2]);
});

test.each([
  [undefined, false, false, false],
  [1, false, false, false],
  [2, true, true, false],
  [3, true, true, false],
  [4, true, false, true],
  [5, true, false, true],
])("tier %s jams: %s, slows: %s, has a field: %s", (tier, ...expected) => {
  expect([jamsNavigator(suit(tier), SUIT_TRAITS), slowsWearer(suit(tier), SUIT_TRAITS), isPowered(tier)]).toEqual(
    expected,
  );
});

test.each([
  [undefined, [10, 20, 40, 80, 200]],
  [0, [0, 15, 30, 60, 150]],
  [1, [0, 0, 24, 48, 120]],
  [2, [0, 0, 0, 40, 100]],
  [3, [0, 0, 0, 0, 50]],
  [4, [0, 0, 0, 0, 0]],
  [5, [0, 0, 0, 0, 0]],
])("tier %s lets the five classes through at %j, with their caps and floors", (tier, speeds) => {
  const through = speeds.map((_, index) =>
    throughSuit(zone(index + 1, { floor: 100 }), suit(tier), balance.gear, SUIT_TRAITS),
  );
  expect(through).toEqual(speeds.map((speed, index) => (speed ? zone(index + 1, { speed, floor: 100 }) : undefined)));
});

test.each([
  ["Mk. II in a core", zone, suit(2), true],
  ["Mk. III in a core", zone, suit(3), false],
  ["Mk. III with carried Ricenite", carried, suit(3), true],
  ["Mk. II on a layer", layer, suit(2), true],
  ["Mk. III boots alone on a layer", layer, [undefined, undefined, undefined, 3], undefined],
  ["Mk. III boots alone in a core", zone, [undefined, undefined, undefined, 3], true],
])("direct Ricenite against %s", (_, source, outfit, kills) => {
  expect(throughSuit(source(5, { direct: true }), outfit, balance.gear, SUIT_TRAITS)?.direct).toBe(kills);
});
