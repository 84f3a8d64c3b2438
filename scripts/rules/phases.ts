import type { DoseBalance } from "./balance/schema.ts";
import { MAX_DOSE } from "./units.ts";

export const PHASES = ["none", "mild", "moderate", "severe", "coma", "lethal"] as const;
export type Phase = (typeof PHASES)[number];

/** A vanilla effect, without its namespace. */
export type EffectName = string;

/** Levels count from 1. */
export type EffectLevels = Readonly<Partial<Record<EffectName, number>>>;

/** What can give effects: a phase, or one of the two holds that follow a zone or a layer. */
export const EFFECT_CAUSES = ["mild", "moderate", "severe", "coma", "lethal", "slow", "weak"] as const;
export type PhaseEffects = Readonly<Record<Phase | (typeof EFFECT_CAUSES)[number], EffectLevels>>;

/** Each effect that the design uses, in the order in which a rising dose brings them. */
export function effectNames(effects: PhaseEffects): EffectName[] {
  return [...new Set(EFFECT_CAUSES.flatMap((cause) => Object.keys(effects[cause])))];
}

export interface PhaseBand {
  readonly phase: Phase;
  readonly from: number;
  readonly to: number;
}

/** A threshold belongs to the phase below it, so an element whose cap is that threshold stays in its own phase. */
export function phaseOf(dose: number, rules: DoseBalance): Phase {
  const phases = rules.phases;
  if (dose < phases.mild) return "none";
  if (dose <= phases.moderate) return "mild";
  if (dose <= phases.severe) return "moderate";
  if (dose <= phases.coma) return "severe";
  return dose <= phases.lethal ? "coma" : "lethal";
}

export function phaseStart(phase: Phase, rules: DoseBalance): number {
  return phase === "none" ? 0 : rules.phases[phase];
}

export function phaseBands(rules: DoseBalance): PhaseBand[] {
  return PHASES.map((phase, index) => {
    const next = PHASES[index + 1];
    return { phase, from: phaseStart(phase, rules), to: next ? phaseStart(next, rules) : MAX_DOSE };
  });
}

export function damagePerSecond(dose: number, rules: DoseBalance): number {
  if (phaseOf(dose, rules) !== "lethal") return 0;
  return dose >= MAX_DOSE ? rules.damage.full_scale : rules.damage.lethal;
}
