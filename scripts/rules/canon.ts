/**
 * The rules of the setting that the default balance must keep. A designer may break one after confirming, which marks
 * the results.
 */
import type { Balance } from "./balance/schema.ts";
import { effectNames, type PhaseEffects } from "./phases.ts";
import { capOf, CAPPED_CLASSES } from "./source.ts";
import { FULL_HEALTH } from "./units.ts";

const SECONDS_TO_DIE = 5;
const SECONDS_TO_WASTE = 20;
/** 16 Viercite and 4 Teltnite parts. */
const UNITS_TO_BUILD_DEVICE = 20;
/** Plain poison is not one, since it stops at half a heart. */
const DEADLY_EFFECTS = ["wither", "fatal_poison", "instant_damage"];

function isRising(values: readonly number[]): boolean {
  return values.every((value, index) => index === 0 || value > (values[index - 1] ?? 0));
}

const CANON = {
  weak_never_kills: ({ dose }, effects) =>
    CAPPED_CLASSES.every((efClass) => capOf(efClass, dose) <= dose.phases.lethal) &&
    effectNames({ ...effects, lethal: {} }).every((effect) => !DEADLY_EFFECTS.includes(effect)),
  // Only the caps are compared. The speeds are invented, so they may be tuned freely.
  heavier_is_stronger: ({ dose }) => isRising(CAPPED_CLASSES.map((efClass) => capOf(efClass, dose))),
  allenite_is_a_coma: ({ dose }) => dose.allenite.cap > dose.phases.coma,
  ricenite_kills: ({ dose }) =>
    dose.ricenite.death_delay <= SECONDS_TO_DIE && dose.damage.full_scale * SECONDS_TO_WASTE >= FULL_HEALTH,
  teltnite_shields: ({ shielding }) => shielding.classes_per_block > 0,
  mass_is_conserved: ({ bes }) => Math.max(bes.units, bes.old_units) <= UNITS_TO_BUILD_DEVICE,
} as const satisfies Record<string, (balance: Balance, effects: PhaseEffects) => boolean>;

export type CanonRule = keyof typeof CANON;

export function brokenCanon(balance: Balance, effects: PhaseEffects): CanonRule[] {
  return (Object.keys(CANON) as CanonRule[]).filter((rule) => !CANON[rule](balance, effects));
}
