import { expect, test } from "vitest";
import { damagePerSecond, phaseBands, phaseOf } from "../../../scripts/rules/phases.ts";
import { PHASE_EFFECTS } from "../../support/design.ts";
import { balance } from "./inputs.ts";

const rules = balance.dose;

test.each([
  [0, "none", 0],
  [99.9, "none", 0],
  [100, "mild", 0],
  [300, "mild", 0],
  [300.1, "moderate", 0],
  [600, "moderate", 0],
  [600.1, "severe", 0],
  [900, "severe", 0],
  [900.1, "coma", 0],
  [950, "coma", 0],
  [950.1, "lethal", 2],
  [999.9, "lethal", 2],
  [1000, "lethal", 4],
])("a dose of %d is phase %s, and takes %i HP a second", (dose, phase, damage) => {
  expect([phaseOf(dose, rules), damagePerSecond(dose, rules)]).toEqual([phase, damage]);
});

const COMA = { mining_fatigue: 2, blindness: 1, slowness: 4, weakness: 4, nausea: 2 };

test.each([
  ["none", 0, 100, {}],
  ["mild", 100, 300, { mining_fatigue: 1, slowness: 1 }],
  ["moderate", 300, 600, { slowness: 2, weakness: 1, nausea: 1 }],
  ["severe", 600, 900, { blindness: 1, slowness: 3, weakness: 3, nausea: 2 }],
  ["coma", 900, 950, COMA],
  ["lethal", 950, 1000, COMA],
])("phase %s runs from %i to %i, with %j", (phase, from, to, effects) => {
  expect(phaseBands(rules)).toContainEqual({ phase, from, to });
  expect(PHASE_EFFECTS[phase]).toEqual(effects);
});
