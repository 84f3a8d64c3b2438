import { expect, test } from "vitest";
import { planDeviceStock } from "../../../scripts/rules/site-stock.ts";
import { point } from "./inputs.ts";

const DEVICES = [0, 1, 2, 3, 4, 5].map((x) => point(x, 10, 0));
const SEEDS = Array.from({ length: 400 }, (_, seed) => String(seed));
const mine = (fewest, most, chance) => ({ fewest_devices: fewest, most_devices: most, old_device_chance: chance });
const keptOf = (devices, { removed, aged }) => devices.filter((device) => device !== aged && !removed.includes(device));

test.each([
  [6, false, mine(3, 6, 0), [3, 4, 5, 6], 0],
  [6, false, mine(3, 6, 100), [3, 4, 5], 1],
  [6, false, mine(3, 6, 25), [3, 4, 5, 6], 0.25],
  [6, true, mine(3, 6, 100), [3, 4, 5, 6], 0],
  [6, false, mine(5, 2, 0), [2], 0],
  [2, false, mine(3, 6, 100), [1], 1],
  [1, false, mine(3, 6, 100), [1], 0],
])(
  "of %i devices, with an old one %s, %j keeps %j sound and ages one in %d of Mines",
  (count, hasOld, rules, counts, share) => {
    const devices = DEVICES.slice(0, count);
    const results = SEEDS.map((seed) => planDeviceStock(seed, devices, hasOld, rules));
    expect(new Set(results.map((result) => keptOf(devices, result).length))).toEqual(new Set(counts));
    expect(results.filter(({ aged }) => aged).length / SEEDS.length).toBeCloseTo(share, 1);
    expect(results.filter(({ aged, removed }) => removed.includes(aged))).toEqual([]);
  },
);

test.each(SEEDS.slice(0, 5))("with seed %s, deciding again after a crash keeps the same devices", (seed) => {
  const rules = mine(3, 4, 0);
  const first = planDeviceStock(seed, DEVICES, false, rules);
  const left = DEVICES.filter((device) => device !== first.removed[0]).toReversed();
  expect(new Set(keptOf(left, planDeviceStock(seed, left, false, rules)))).toEqual(new Set(keptOf(DEVICES, first)));
});
