import { expect, test } from "vitest";
import {
  burnOf,
  COLD,
  hazardsOf,
  isCold,
  isOverdriven,
  isWasteNext,
  powerOf,
  repairCore,
  ruptureOf,
  steadyState,
  stepCore,
  ventCore,
  ventYield,
} from "../../../scripts/rules/reactor.ts";

/** Round numbers, so that each step can be checked by hand. The defaults are in tests/balance/reactor-figures.test.ts. */
const rules = {
  fuel_seconds: 10,
  power: 1000,
  waste_every: 8,
  heating: 40,
  idle_cooling: 0.01,
  loop_cooling: 0.04,
  overheat: 2020,
  overheat_wear: 8,
  rupture_pressure: 120,
  vent_relief: 60,
  vent_yield: 4,
  repair: 10,
  overdrive: {
    least_feed: 0.5,
    heating: 3,
    power: 3,
    peak_power: 20,
    peak_pressure: 12,
    singularity_rise: 4,
    singularity_fall: 8,
    wear: 2,
  },
};
const drive = (feed, cooling = 1, overdrive = false) => ({ feed, cooling, overdrive });
const core = (temperature, pressure, singularity = 0, integrity = 100) => ({
  temperature,
  pressure,
  singularity,
  integrity,
});
const [OFF, NORMAL, OVERDRIVE] = [drive(0), drive(1), drive(1, 1, true)];
const roughly = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 6)]));

test.each([
  [0.5, true, 0.5, true],
  [0.49, true, 0.5, false],
  [1, false, 0.5, false],
  [0, true, 0, false],
])("a feed of %d, with the switch %s and a least feed of %d, is overdrive: %s", (feed, isOn, least, expected) => {
  expect(isOverdriven(drive(feed, 1, isOn), { overdrive: { least_feed: least } })).toBe(expected);
});

test.each([
  [core(20, 0.5, 0, 40), true],
  [core(21, 0.5), false],
  [core(20, 1), false],
  [core(20, 0.5, 1), false],
])("%j is cold: %s", (state, expected) => {
  expect(isCold(state)).toBe(expected);
});

test.each([
  [OFF, 20, 0.5],
  [NORMAL, 820, 20.5],
  [drive(0.5), 420, 10.5],
  [drive(1, 0.25), 2020, 50.5],
  [OVERDRIVE, 2420, 60.5],
])("%j settles at %i °C and %d bar", (settings, temperature, pressure) => {
  expect(steadyState(settings, rules)).toEqual(roughly(core(temperature, pressure)));
});

test("with no feed and no cooling of any kind it stays cold", () => {
  expect(steadyState(drive(0, 0), { ...rules, idle_cooling: 0 })).toEqual(core(20, 0.5));
});

test.each([
  ["warms from cold", COLD, NORMAL, core(30, 0.5)],
  ["stays once settled", core(820, 20.5), NORMAL, core(820, 20.5)],
  ["builds pressure towards the temperature", core(820, 10.5), NORMAL, core(820, 10.75)],
  ["cools with the feed cut", core(820, 0.5), OFF, core(810, 1)],
  ["becomes cold when nearly there", core(20.4, 0.9, 0, 70), OFF, core(20, 0.5, 0, 70)],
  ["is not yet cold half a degree above", core(20.5, 0.5125), OFF, core(20.49375, 0.5125)],
  ["is not yet cold half a bar above", core(20, 1), OFF, core(20, 0.9875)],
  ["loses the Singularity State", core(20, 0.5, 50), OFF, core(20, 0.5, 48)],
  ["does not wear at the overheat line", core(2020, 50.5), NORMAL, core(2005, 50.5)],
  ["wears above it", core(2420, 60.5), NORMAL, core(2400, 60.5, 0, 98)],
  ["stops wearing with the feed cut", core(2420, 60.5), OFF, core(2390, 60.5)],
  ["wears no lower than 0", core(2420, 60.5, 0, 1), NORMAL, core(2400, 60.5, 0, 0)],
  ["climbs with the pressure in overdrive", core(1200, 30, 10), OVERDRIVE, core(1215.25, 30, 10.5, 99.5)],
  ["adds both kinds of wear", core(2420, 60), OVERDRIVE, core(2420, 60.0125, 1, 97.5)],
  ["surges at the peak", core(1200, 30, 100), OVERDRIVE, core(1215.25, 33, 100, 99.5)],
  ["does not surge once overdrive ends", core(820, 20.5, 100), NORMAL, core(820, 20.5, 98)],
])("in a quarter of a second it %s", (_, before, settings, after) => {
  expect(stepCore(before, settings, rules)).toEqual(roughly(after));
});

test.each([
  [119.9, 0.1, undefined],
  [120, 100, "pressure"],
  [0, 0, "integrity"],
  [120, 0, "pressure"],
])("%d bar and %d integrity rupture by %s", (pressure, integrity, cause) => {
  expect(ruptureOf(core(20, pressure, 0, integrity), rules)).toBe(cause);
});

test.each([
  [OFF, 0, 0, 0],
  [drive(0.5), 0, 500, 0.0125],
  [NORMAL, 100, 1000, 0.025],
  [OVERDRIVE, 99.9, 3000, 0.025],
  [OVERDRIVE, 100, 20_000, 0.025],
])(
  "%j at a Singularity State of %d gives %i HE a second, and burns %d a step",
  (settings, singularity, power, fuel) => {
    expect([powerOf(core(820, 20, singularity), settings, rules), burnOf(settings, rules)]).toEqual([power, fuel]);
  },
);

test.each([
  [0, false],
  [6, false],
  [7, true],
  [20, true],
])("after %i good units the next is waste: %s", (count, expected) => {
  expect(isWasteNext(count, rules)).toBe(expected);
});

test.each([
  [100, 40],
  [59, 0],
])("venting takes %i bar to %i, and clears the Singularity State", (before, after) => {
  expect(ventCore(core(900, before, 100, 70), rules)).toEqual(core(900, after, 0, 70));
});

test.each([
  [100, 9, 9, 4],
  [100, 3, 9, 3],
  [100, 9, 2, 2],
  [99.9, 9, 9, 0],
])("venting at %d, with %i pressed Allenite and room for %i, makes %i Ricenite", (singularity, pressed, room, made) => {
  expect(ventYield(core(900, 60, singularity), pressed, room, rules)).toBe(made);
});

test.each([
  [50, 60],
  [95, 100],
])("a repair takes integrity from %i to %i", (before, after) => {
  expect(repairCore(core(900, 60, 5, before), rules)).toEqual(core(900, 60, 5, after));
});

test.each([
  ["settles just at its limit", 20, drive(1, 0.25), true, {}, []],
  ["settles above it", 20, drive(1, 0.24), true, {}, ["cooling"]],
  ["has no loop and little feed", 20, drive(0.5, 0), true, {}, []],
  ["loses no heat at all", 20, drive(0.25, 0), true, { idle_cooling: 0 }, ["cooling"]],
  ["overheats without wear", 20, drive(1, 0), true, { overheat_wear: 0 }, []],
  ["bursts before it overheats", 20, NORMAL, true, { rupture_pressure: 20 }, ["cooling"]],
  ["is still hot", 2100, NORMAL, true, {}, ["heat"]],
  ["is hot in overdrive", 2100, OVERDRIVE, true, {}, []],
  ["lacks loops and a pipe", 20, drive(1, 0), false, {}, ["cooling", "leak"]],
  ["lacks a pipe where nothing leaks", 20, NORMAL, false, { leak: { class: 0 } }, []],
])("the hazards of a reactor that %s", (_, temperature, driven, isSealed, changes, expected) => {
  const changed = { ...rules, leak: { class: 3 }, ...changes };
  expect(hazardsOf(core(temperature, 1), driven, isSealed, changed)).toEqual(expected);
});
