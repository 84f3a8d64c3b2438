import { expect, test } from "vitest";
import {
  advance,
  afterMilk,
  CLEAN,
  conditionAt,
  isClean,
  milkHelps,
  steadyTicks,
} from "../../../scripts/rules/condition.ts";
import { ambientExposure, balance, carried, carriedExposure, dosed, layer, zone } from "./inputs.ts";

const rules = balance.dose;

test.each([
  ["rises at the source's speed", dosed(0), [carried(1)], 20, 10, 0],
  ["stays at the cap", dosed(300, { calmTicks: 40 }), [carried(1)], 20, 300, 0],
  ["jumps before it rises", dosed(0), [layer(2, { jump: 300 })], 20, 320, 0],
  ["stays for 15 s", dosed(800), [], 300, 800, 300],
  ["counts the wait across steps", dosed(800, { calmTicks: 100 }), [], 50, 800, 150],
  ["falls only for the part of a step after the wait", dosed(800, { calmTicks: 290 }), [], 30, 772, 300],
  ["falls for the whole of a later step", dosed(800, { calmTicks: 300 }), [], 20, 772, 300],
  ["falls no lower than an acting cap", dosed(560, { calmTicks: 300 }), [carried(2)], 20, 550, 0],
  ["starts the wait again when a source lifts it", dosed(400, { calmTicks: 300 }), [carried(2)], 20, 420, 0],
  ["drops to 950 at once with no class 5", dosed(1000), [carried(4)], 1, 950, 0],
  ["stays above 950 in class 5", dosed(960), [zone(5)], 1, 970, 0],
])("the dose %s", (_, before, sources, ticks, dose, calmTicks) => {
  expect(advance(before, sources, ticks, rules)).toMatchObject({ dose, calmTicks });
});

test.each([
  [[carried(3)], [carriedExposure(3, 800)], {}],
  [[], [], { severe: 2995 }],
])("after a full dose of Viercite, %j leaves the exposures %j and the holds %j", (sources, exposures, holds) => {
  expect(advance(dosed(800, { exposures: [carriedExposure(3, 800)] }), sources, 5, rules)).toEqual(
    expect.objectContaining({ exposures, holds }),
  );
});

test.each([
  [CLEAN, true],
  [dosed(0.1), false],
  [dosed(0, { holds: { slow: 1 } }), false],
])("%j is clean: %s", (condition, expected) => {
  expect(isClean(condition)).toBe(expected);
});

test.each([
  ["nothing acts on a clean body", CLEAN, [], true],
  ["the dose stays at its cap", dosed(300, { exposures: [carriedExposure(1, 300)] }), [carried(1)], true],
  ["the dose rises", dosed(200, { exposures: [carriedExposure(1, 300)] }), [carried(1)], false],
  ["a peak rises", dosed(300, { exposures: [carriedExposure(1, 200)] }), [carried(1)], false],
  ["an exposure opens", dosed(300, { exposures: [carriedExposure(1, 300)] }), [carried(1), zone(1)], false],
  [
    "an exposure ends",
    dosed(300, { exposures: [carriedExposure(1, 300), ambientExposure(1, 50)] }),
    [carried(1)],
    false,
  ],
  ["the wait runs", dosed(800), [], false],
  ["a hold runs", dosed(0, { holds: { slow: 50 } }), [], false],
])("a step in which %s gives the same object only if nothing changes", (_, before, sources, isSame) => {
  expect(advance(before, sources, 5, rules) === before).toBe(isSame);
});

test.each([
  [dosed(299), [carried(1)], 0],
  [dosed(300), [carried(1)], Infinity],
  [dosed(950), [carried(4)], Infinity],
  [dosed(951), [carried(4)], 0],
  [dosed(301, { calmTicks: 100 }), [carried(1)], 200],
  [dosed(301, { calmTicks: 300 }), [], 0],
  [dosed(0, { holds: { slow: 50, mild: 90 } }), [], 49],
])("%j among %j is steady for %d ticks", (condition, sources, ticks) => {
  expect(steadyTicks(condition, sources, rules)).toBe(ticks);
});

test.each([
  [0, 0],
  [1000, 1000],
  [1001, 1000],
])("a dose set to %i is %i, with no history", (asked, dose) => {
  expect(conditionAt(asked)).toEqual(dosed(dose));
});

test.each([
  [[], true],
  [[zone(4)], true],
  [[zone(1), zone(5)], false],
])("milk helps among %j: %s", (sources, helps) => {
  expect(milkHelps(sources)).toBe(helps);
});

test.each([
  [950, 90],
  [90, 90],
  [89, 89],
])("milk takes %i to %i, and ends the hold but not the wait", (before, after) => {
  const condition = dosed(before, { calmTicks: 7, holds: { coma: 100 }, exposures: [carriedExposure(1, 100)] });
  expect(afterMilk(condition, rules)).toEqual(dosed(after, { calmTicks: 7 }));
});
