import { expect, test } from "vitest";
import { isInRuns, toRuns } from "../../../scripts/rules/run-lengths.ts";

test.each([
  [[], []],
  [[0], [0, 1]],
  [
    [0, 1, 2],
    [0, 3],
  ],
  [
    [2, 3, 5],
    [2, 2, 1, 1],
  ],
  [
    [10, 2, 9],
    [2, 1, 6, 2],
  ],
])("%j is saved as %j, and read back", (members, runs) => {
  expect(toRuns(members)).toEqual(runs);
  for (let number = -1; number < 13; number++) expect(isInRuns(runs, number)).toBe(members.includes(number));
});
