import { expect, test } from "vitest";
import { brokenCanon } from "../../../scripts/rules/canon.ts";
import { PHASE_EFFECTS } from "../../support/design.ts";
import { balance } from "./inputs.ts";

function tuned(key, value) {
  const copy = structuredClone(balance);
  const path = key.split(".");
  path.slice(0, -1).reduce((group, name) => group[name], copy)[path.at(-1)] = value;
  return copy;
}

test.each([
  ["dose.allenite.cap", 950, []],
  ["dose.allenite.cap", 951, ["weak_never_kills"]],
  ["dose.allenite.cap", 901, []],
  ["dose.allenite.cap", 900, ["allenite_is_a_coma"]],
  ["dose.energite.cap", 549, []],
  ["dose.energite.cap", 550, ["heavier_is_stronger"]],
  ["dose.viercite.cap", 951, ["weak_never_kills", "heavier_is_stronger"]],
  ["dose.energite.speed", 1000, []],
  ["dose.ricenite.death_delay", 5, []],
  ["dose.ricenite.death_delay", 5.05, ["ricenite_kills"]],
  ["dose.damage.full_scale", 1, []],
  ["dose.damage.full_scale", 0.99, ["ricenite_kills"]],
  ["shielding.classes_per_block", 1, []],
  ["shielding.classes_per_block", 0, ["teltnite_shields"]],
  ["bes.units", 21, ["mass_is_conserved"]],
  ["bes.old_units", 20, []],
  ["bes.old_units", 21, ["mass_is_conserved"]],
])("%s = %d breaks %j", (key, value, broken) => {
  expect(brokenCanon(tuned(key, value), PHASE_EFFECTS)).toEqual(broken);
});
