/** Everything that EF has done to one living thing, and how time and sources change it. */
import type { DoseBalance } from "./balance/schema.ts";
import { applyJumps, fall, rise } from "./dose.ts";
import {
  endedExposures,
  longestHold,
  NO_HOLDS,
  openExposures,
  shortestHold,
  tickHolds,
  withHoldsFrom,
  type Exposure,
  type Holds,
} from "./hold.ts";
import { highestCap, highestClass, type Source } from "./source.ts";
import { MAX_DOSE, toSeconds, toTicks } from "./units.ts";

export interface Condition {
  readonly dose: number;
  /** How long the dose has been above every active cap, counted up to the decay delay. */
  readonly calmTicks: number;
  readonly exposures: readonly Exposure[];
  readonly holds: Holds;
}

export const CLEAN: Condition = { dose: 0, calmTicks: 0, exposures: [], holds: NO_HOLDS };

export function isClean(condition: Condition): boolean {
  return condition.dose === 0 && longestHold(condition.holds) === 0;
}

/** Returns `before` itself if nothing has changed, and likewise its `exposures`. */
export function advance(before: Condition, sources: readonly Source[], ticks: number, rules: DoseBalance): Condition {
  const cap = highestCap(sources);
  // Only a source whose cap is above the lethal line can keep the dose there.
  let dose = applyJumps(Math.min(before.dose, Math.max(cap, rules.phases.lethal)), sources);
  let calmTicks = 0;

  if (dose < cap) {
    dose = rise(dose, sources, toSeconds(ticks));
  } else if (dose > cap) {
    const delay = toTicks(rules.decay.delay);
    const fallingTicks = Math.max(0, before.calmTicks + ticks - delay);
    dose = fall(dose, cap, toSeconds(Math.min(ticks, fallingTicks)), rules);
    calmTicks = dose > cap ? Math.min(delay, before.calmTicks + ticks) : 0;
  }

  const exposures = openExposures(before.exposures, sources, dose);
  const isOpenAsBefore = exposures === before.exposures;
  const holds = tickHolds(
    isOpenAsBefore ? before.holds : withHoldsFrom(before.holds, endedExposures(before.exposures, exposures), rules),
    ticks,
  );
  const isSame = isOpenAsBefore && holds === before.holds && dose === before.dose && calmTicks === before.calmTicks;
  return isSame ? before : { dose, calmTicks, exposures, holds };
}

/** The ticks until the dose moves or a hold ends, if the sources stay the same. */
export function steadyTicks(condition: Condition, sources: readonly Source[], rules: DoseBalance): number {
  const cap = highestCap(sources);
  if (condition.dose < cap || condition.dose > rules.phases.lethal) return 0;
  const beforeDecay = condition.dose > cap ? toTicks(rules.decay.delay) - condition.calmTicks : Infinity;
  return Math.min(beforeDecay, shortestHold(condition.holds) - 1);
}

/** A dose with no history: no hold, and the decay delay still to run. */
export function conditionAt(dose: number): Condition {
  return { ...CLEAN, dose: Math.min(MAX_DOSE, dose) };
}

export function milkHelps(sources: readonly Source[]): boolean {
  return highestClass(sources) < 5;
}

export function afterMilk(before: Condition, rules: DoseBalance): Condition {
  return { ...conditionAt(Math.min(before.dose, rules.milk_limit)), calmTicks: before.calmTicks };
}
