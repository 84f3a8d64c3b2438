import { quoted, say, type Phrase } from "../../../platform/messages.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import { phaseOf, type Phase } from "../../../rules/phases.ts";

const PHASE_NAMES = {
  none: "energatives.phase.none",
  mild: "energatives.phase.mild",
  moderate: "energatives.phase.moderate",
  severe: "energatives.phase.severe",
  coma: "energatives.phase.coma",
  lethal: "energatives.phase.lethal",
} as const;

const REASONS = {
  dead: "energatives.exempt.dead",
  dying: "energatives.exempt.dying",
  mode: "energatives.exempt.mode",
  immune: "energatives.exempt.immune",
  grace: "energatives.exempt.grace",
} as const;

export function phaseName(phase: Phase): Phrase {
  return say(PHASE_NAMES[phase]);
}

export function reason(why: keyof typeof REASONS): Phrase {
  return say(REASONS[why]);
}

export function doseLine(name: string, dose: number, rules: DoseBalance): Phrase {
  return say("energatives.command.dose.is", quoted(name), dose, phaseName(phaseOf(dose, rules)));
}
