import { expect, test } from "vitest";
import {
  endedExposures,
  ambientHold,
  carriedHold,
  longestHold,
  openExposures,
  tickHolds,
  withHoldsFrom,
} from "../../../scripts/rules/hold.ts";
import { ambientExposure, balance, carried, carriedExposure, layer, zone } from "./inputs.ts";

const rules = balance.dose;

// Each is max(30 s, longest hold × peak / cap), in ticks.
test.each([
  [carriedExposure(1, 99), {}],
  [carriedExposure(1, 100), { mild: 600 }],
  [carriedExposure(2, 550), { moderate: 1200 }],
  [carriedExposure(3, 400), { moderate: 1500 }],
  [carriedExposure(3, 800), { severe: 3000 }],
  [carriedExposure(4, 950), { coma: 9600 }],
  [carriedExposure(5, 1000), { coma: 9600 }],
  [ambientExposure(3, 99), {}],
  [ambientExposure(3, 300), { slow: 1125 }],
  [ambientExposure(3, 304), { weak: 1140 }],
  [ambientExposure(5, 500), { weak: 4800 }],
  [ambientExposure(2, 800), { weak: 1200 }],
])("%j leaves the holds %j", (exposure, holds) => {
  expect(withHoldsFrom({}, [exposure], rules)).toEqual(holds);
});

test.each([
  [{ severe: 2999 }, { severe: 3000 }],
  [{ severe: 3001 }, { severe: 3001 }],
  [{ slow: 5 }, { slow: 5, severe: 3000 }],
])("the holds %j become %j after a full dose of Viercite", (before, after) => {
  expect(withHoldsFrom(before, [carriedExposure(3, 800)], rules)).toEqual(after);
});

test("without carried_keeps_all, a carried source holds what a zone does", () => {
  const tuned = { ...rules, hold: { ...rules.hold, carried_keeps_all: false } };
  expect(withHoldsFrom({}, [carriedExposure(3, 800)], tuned)).toEqual({ weak: 3000 });
});

test.each([
  [[], false],
  [[layer(2)], true],
  [[carried(1), zone(2)], true],
  [[carried(2)], false],
  [[zone(3)], false],
])("%j keeps up an exposure to a class 2 zone: %s", (sources, goesOn) => {
  const open = [ambientExposure(2, 100)];
  expect(endedExposures(open, openExposures(open, sources, 100))).toEqual(goesOn ? [] : open);
});

test.each([
  ["is the dose", [], [carried(3)], [carriedExposure(3, 400)]],
  ["is at most the cap", [], [zone(1)], [ambientExposure(1, 300)]],
  ["never falls", [carriedExposure(3, 500)], [carried(3)], [carriedExposure(3, 500)]],
  ["follows a rise", [carriedExposure(3, 200)], [carried(3)], [carriedExposure(3, 400)]],
  [
    "is shared by a zone and a layer",
    [],
    [zone(3, { cap: 200 }), layer(3), zone(3, { cap: 100 })],
    [ambientExposure(3, 400)],
  ],
  [
    "is apart for what is carried",
    [ambientExposure(3, 700)],
    [carried(3), zone(3)],
    [carriedExposure(3, 400), ambientExposure(3, 700)],
  ],
  ["goes with its source", [carriedExposure(3, 500)], [], []],
])("at a dose of 400, the peak %s", (_, before, sources, expected) => {
  expect(openExposures(before, sources, 400)).toEqual(expected);
});

test.each([
  [4, { slow: 1, coma: 6 }, 6],
  [5, { coma: 5 }, 5],
  [11, {}, 0],
])("after %i ticks, holds of 5 and 10 are %j, the longest %i", (ticks, holds, longest) => {
  expect(tickHolds({ slow: 5, coma: 10 }, ticks)).toEqual(holds);
  expect(longestHold(holds)).toBe(longest);
});

test.each([
  [{}, [], []],
  [{ mild: 9, severe: 1, moderate: 9 }, [], ["severe"]],
  [{ slow: 9, weak: 1, coma: 1 }, [], ["coma", "weak"]],
  [{}, [ambientExposure(3, 301)], ["weak"]],
  [{}, [ambientExposure(3, 99)], []],
  [{}, [carriedExposure(3, 800)], []],
])("of the holds %j and the exposures %j, %j act", (holds, exposures, kinds) => {
  expect([carriedHold(holds), ambientHold(holds, exposures, rules)].filter(Boolean)).toEqual(kinds);
});
