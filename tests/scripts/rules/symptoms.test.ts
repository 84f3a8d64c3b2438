import { expect, test } from "vitest";
import { symptomsOf } from "../../../scripts/rules/symptoms.ts";
import { PHASE_EFFECTS } from "../../support/design.ts";
import { balance, carriedExposure, dosed } from "./inputs.ts";

const effect = (level, seconds) => ({ level, ticks: seconds * 20 });

// The dose waits 15 s, falls 28 a second to 300, and then 2 a second.
test.each([
  ["a trace", dosed(99), {}],
  ["the first phase", dosed(120), { mining_fatigue: effect(1, 25), slowness: effect(1, 25) }],
  [
    "the first phase, part of the way through the wait",
    dosed(120, { calmTicks: 200 }),
    { mining_fatigue: effect(1, 15), slowness: effect(1, 15) },
  ],
  ["the second phase", dosed(580), { slowness: effect(2, 25), weakness: effect(1, 25), nausea: effect(1, 25) }],
  [
    "a coma, whose blindness and nausea last through paralysis",
    dosed(950),
    {
      mining_fatigue: { level: 2, ticks: 336 },
      slowness: { level: 4, ticks: 336 },
      weakness: { level: 4, ticks: 336 },
      blindness: effect(1, 27.5),
      nausea: effect(2, 27.5),
    },
  ],
  ["a hold alone", dosed(0, { holds: { weak: 100 } }), { slowness: effect(1, 5), weakness: effect(1, 5) }],
  [
    "a hold that outlasts the dose",
    dosed(120, { holds: { slow: 2000 } }),
    { mining_fatigue: effect(1, 25), slowness: effect(1, 100) },
  ],
  [
    "a weaker hold under a stronger one",
    dosed(0, { holds: { moderate: 100, mild: 2000 } }),
    { slowness: effect(2, 5), weakness: effect(1, 5), nausea: effect(1, 5) },
  ],
  [
    "a carried source, whose hold is still to come",
    dosed(120, { exposures: [carriedExposure(1, 120)] }),
    { mining_fatigue: effect(1, 30), slowness: effect(1, 30) },
  ],
])("the effects of %s", (_, condition, symptoms) => {
  expect(symptomsOf(condition, balance.dose, PHASE_EFFECTS)).toEqual(symptoms);
});
