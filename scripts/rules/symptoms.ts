import type { DoseBalance } from "./balance/schema.ts";
import type { Condition } from "./condition.ts";
import { secondsToFall } from "./dose.ts";
import { activeHolds, HOLD_KINDS, withHoldsFrom } from "./hold.ts";
import { phaseOf, PHASES, phaseStart, type EffectLevels, type EffectName, type PhaseEffects } from "./phases.ts";
import { toTicks } from "./units.ts";

/** A status effect: its level from 1, and the ticks that it has left. */
export interface Symptom {
  readonly level: number;
  readonly ticks: number;
}

export type Symptoms = Readonly<Partial<Record<EffectName, Symptom>>>;

function ticksKeptByDose(
  condition: Condition,
  effect: EffectName,
  level: number,
  rules: DoseBalance,
  effects: PhaseEffects,
): number {
  let target = condition.dose;
  let isKept = false;
  for (const phase of PHASES.slice(0, PHASES.indexOf(phaseOf(condition.dose, rules)) + 1).reverse()) {
    if ((effects[phase][effect] ?? 0) < level) break;
    target = phaseStart(phase, rules);
    isKept = true;
  }
  if (!isKept) return 0;
  const delay = Math.max(0, toTicks(rules.decay.delay) - condition.calmTicks);
  return delay + toTicks(secondsToFall(condition.dose, target, rules));
}

/** The effects of the current phase and of each active hold. Each entry is a constant, so `===` can compare them. */
export function causesOf(
  { dose, holds, exposures }: Condition,
  rules: DoseBalance,
  effects: PhaseEffects,
): EffectLevels[] {
  const causes = [effects[phaseOf(dose, rules)]];
  for (const kind of activeHolds(holds, exposures, rules)) causes.push(effects[kind]);
  return causes;
}

/** The effects to apply now. Each lasts as long as it would if every source went away, so none outlasts its phase. */
export function symptomsOf(condition: Condition, rules: DoseBalance, effects: PhaseEffects): Symptoms {
  const causes = causesOf(condition, rules, effects);
  const holdsToCome = withHoldsFrom(condition.holds, condition.exposures, rules);

  const symptoms: Partial<Record<EffectName, Symptom>> = {};
  for (const effect of new Set(causes.flatMap((levels) => Object.keys(levels)))) {
    const level = Math.max(...causes.map((levels) => levels[effect] ?? 0));
    const held = HOLD_KINDS.filter((kind) => (effects[kind][effect] ?? 0) >= level);
    const ticks = Math.max(
      ticksKeptByDose(condition, effect, level, rules, effects),
      ...held.map((kind) => holdsToCome[kind] ?? 0),
    );
    symptoms[effect] = { level, ticks };
  }
  return symptoms;
}
