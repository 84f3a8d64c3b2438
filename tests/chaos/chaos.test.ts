import { expect, test } from "vitest";
import { MOVES } from "./moves.ts";
import { playChaos } from "./play.ts";
import { SIGHTS } from "./sights.ts";

test("every invariant holds through two rounds of chaos, whose moves take effect", async () => {
  const counts = await playChaos(1, 2);
  // Any change to the add-on changes what a seed does, and a disruption cuts some moves short.
  const shareOf = (table) => Object.keys(table).filter((name) => counts[name]).length / Object.keys(table).length;
  expect(shareOf(MOVES)).toBeGreaterThan(0.75);
  expect(shareOf(SIGHTS)).toBeGreaterThan(0.7);
  // A seed that leaves a loss due early excuses about half of its steps.
  expect(counts["a step that may lose nothing"]).toBeGreaterThan(counts["another step"] / 2);
});
