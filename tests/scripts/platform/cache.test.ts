import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Cache, CACHE_LIFETIMES, isSameLifetime, nextToRefresh } from "../../../scripts/platform/cache.ts";
import { toTicks } from "../../../scripts/rules/units.ts";
import { projectPath } from "../../../tools/shared/io/project.ts";
import { ALL_CACHES, differences } from "../../support/caches.ts";
import { withPlayer } from "../../support/world.ts";

test("the table of delays gives every cache with its lifetime", () => {
  const page = readFileSync(projectPath("docs", "rules.md"), "utf8");
  const rows = [
    ...page
      .split("## Delays")[1]
      .split("\n## ")[0]
      .matchAll(/^\| `(\w+)` +\|[^|]+\| (?:(\d+) s|Until)/gm),
  ];
  const documented = rows.map(([, name, seconds]) => [name, seconds ? toTicks(Number(seconds)) : Infinity]);
  expect(Object.fromEntries(documented)).toEqual(CACHE_LIFETIMES);
});

test("a value is read again when its lifetime ends, or when it is invalidated", () => {
  const [cache, lifetime] = [new Cache("zoneBlock"), CACHE_LIFETIMES.zoneBlock];
  const readAt = (now) => cache.get(now, () => now);
  expect([0, lifetime - 1, lifetime].map(readAt)).toEqual([0, 0, lifetime]);
  cache.invalidate();
  expect(readAt(lifetime + 1)).toBe(lifetime + 1);
});

test("owners that read together are renewed in different ticks, and each within the lifetime", () => {
  const ticks = Array.from({ length: CACHE_LIFETIMES.playerCover }, (_, index) => index + 1);
  const ages = ticks.map((offset) => ticks.find((age) => !isSameLifetime("playerCover", 107, 107 + age, offset)));
  expect(ages.toSorted((a, b) => a - b)).toEqual(ticks);
});

test("a list is read again one member in each lifetime", () => {
  const period = CACHE_LIFETIMES.ductBlocks / 2;
  const due = [0, 1, 2, 3, 4].map((updates) => nextToRefresh("ductBlocks", ["a", "b"], updates, period));
  expect(due).toEqual([["a"], [], ["b"], [], ["a"]]);
});

test("two outcomes may differ by a little dose and HE, and by no item", () => {
  const outcome = (dose, energy, coal) => ({
    dose,
    networkEnergy: energy,
    form: [`В сети: ${energy} HE`],
    inventory: { coal },
  });
  expect(differences(outcome(677, 10_516_800, 1), outcome(684, 10_532_800, 1), 16_000)).toEqual([]);
  expect(differences({ energy: 340_467 }, { energy: 340_468 })).toHaveLength(1);
  expect(differences({ console: ['{"event":"death"}'] }, { console: [] })).toHaveLength(1);
  expect(differences(outcome(600, 6000, 1), outcome(684, 8000, 2))).toHaveLength(4);
});

test("with the caches off, every slot is read on every update", async () => {
  const callsWith = async (uncached) => {
    const world = (await withPlayer({ uncached })).wait(2);
    world.game.resetCost();
    return world.wait(1).game.cost().calls;
  };
  expect((await callsWith(ALL_CACHES)) - (await callsWith([]))).toBeGreaterThanOrEqual(4 * 36);
});
