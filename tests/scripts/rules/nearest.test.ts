import { expect, test } from "vitest";
import { nearest } from "../../../scripts/rules/nearest.ts";

test.each([
  ["speed", ["spend", "dose.viercite.speed"], "dose.viercite.speed"],
  ["cap", ["dose.viercite.cap", "edge_cap"], "edge_cap"],
  ["bunkre", ["mine", "bunker"], "bunker"],
  ["mine", [], undefined],
])("%s among %j most likely means %s", (typed, known, expected) => {
  expect(nearest(typed, known)).toBe(expected);
});
