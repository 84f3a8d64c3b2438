import type { DoseBalance } from "./balance/schema.ts";
import type { Condition } from "./condition.ts";
import { secondsToFall } from "./dose.ts";
import { ambientHold, carriedHold, HOLD_KINDS, withHoldsFrom, type HoldKind } from "./hold.ts";
import {
  phaseOf,
  PHASES,
  phaseStart,
  type EffectLevels,
  type EffectName,
  type Phase,
  type PhaseEffects,
} from "./phases.ts";
import { toTicks } from "./units.ts";

/** A status effect: its level from 1, and the ticks that it has left. */
export interface Symptom {
  readonly level: number;
  readonly ticks: number;
}

export type Symptoms = Readonly<Partial<Record<EffectName, Symptom>>>;

/** An effect that is due, and what can keep it at its level. */
interface DueEffect {
  readonly name: EffectName;
  readonly level: number;
  /** The lowest phase that a falling dose passes through with it. Absent if the current phase lacks it. */
  readonly keptDownTo: Phase | undefined;
  readonly heldBy: readonly HoldKind[];
}

/** What one phase and its active holds give together. There is one object for each mix, so `===` compares them. */
export interface Syndrome {
  readonly causes: readonly EffectLevels[];
  readonly effects: readonly DueEffect[];
  readonly isBlind: boolean;
}

type ByCause<Value> = Partial<Record<Phase | HoldKind, Value>>;

/** By phase, carried hold and ambient hold. A missing hold is `none`. */
const SYNDROMES = new WeakMap<PhaseEffects, ByCause<ByCause<ByCause<Syndrome>>>>();

function combine(table: PhaseEffects, phase: Phase, holds: readonly (HoldKind | undefined)[]): Syndrome {
  const causes = [phase, ...holds].flatMap((cause) => (cause ? [table[cause]] : []));
  const falling = PHASES.slice(0, PHASES.indexOf(phase) + 1).reverse();
  const effects = [...new Set(causes.flatMap((levels) => Object.keys(levels)))].map((name) => {
    const level = Math.max(...causes.map((levels) => levels[name] ?? 0));
    const keeps = (cause: Phase | HoldKind): boolean => (table[cause][name] ?? 0) >= level;
    const keptDownTo = falling.findLast((_, index) => falling.slice(0, index + 1).every(keeps));
    return { name, level, keptDownTo, heldBy: HOLD_KINDS.filter(keeps) };
  });
  return { causes, effects, isBlind: effects.some(({ name }) => name === "blindness") };
}

export function syndromeOf(condition: Condition, rules: DoseBalance, table: PhaseEffects): Syndrome {
  let known = SYNDROMES.get(table);
  if (!known) SYNDROMES.set(table, (known = {}));
  const phase = phaseOf(condition.dose, rules);
  const carried = carriedHold(condition.holds);
  const ambient = ambientHold(condition.holds, condition.exposures, rules);
  const byAmbient = ((known[phase] ??= {})[carried ?? "none"] ??= {});
  return (byAmbient[ambient ?? "none"] ??= combine(table, phase, [carried, ambient]));
}

/** The effects to apply now. Each lasts as long as it would if every source went away, so none outlasts its phase. */
export function symptomsOf(
  condition: Condition,
  rules: DoseBalance,
  table: PhaseEffects,
  syndrome = syndromeOf(condition, rules, table),
): Symptoms {
  const holdsToCome = withHoldsFrom(condition.holds, condition.exposures, rules);
  const delay = Math.max(0, toTicks(rules.decay.delay) - condition.calmTicks);
  const symptoms: Partial<Record<EffectName, Symptom>> = {};
  for (const effect of syndrome.effects) {
    const phase = effect.keptDownTo;
    let ticks = phase ? delay + toTicks(secondsToFall(condition.dose, phaseStart(phase, rules), rules)) : 0;
    for (const kind of effect.heldBy) if ((holdsToCome[kind] ?? 0) > ticks) ticks = holdsToCome[kind] ?? 0;
    symptoms[effect.name] = { level: effect.level, ticks };
  }
  return symptoms;
}
