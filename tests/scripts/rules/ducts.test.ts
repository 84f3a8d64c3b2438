import { expect, test } from "vitest";
import { EVERYTHING, movesBetween, priorityOf, REFUSED } from "../../../scripts/rules/ducts.ts";

test.each([
  [["gold"], 2],
  [[EVERYTHING, "gold"], 2],
  [[EVERYTHING], 1],
  [[], 0],
  [["iron"], REFUSED],
])("the filter %j gives gold the priority %d", (filter, priority) => {
  expect(priorityOf(filter, "gold")).toBe(priority);
});

test.each([
  [[], ["gold"], true],
  [[], [EVERYTHING], true],
  [[EVERYTHING], ["gold"], true],
  [["iron"], [EVERYTHING], true],
  [["iron"], [], false],
  [[], [], false],
  [[], ["iron"], false],
  [["gold"], ["gold"], false],
  [["gold"], [EVERYTHING], false],
])("gold moves from a container with the filter %j to one with %j: %s", (from, to, moves) => {
  expect(movesBetween(from, to, "gold")).toBe(moves);
});
