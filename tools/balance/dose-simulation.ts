/** One unprotected player, stepped through the game's rules in the order that the add-on applies them. */
import type { DoseBalance } from "../../scripts/rules/balance/schema.ts";
import { advance, CLEAN, conditionAt, isClean } from "../../scripts/rules/condition.ts";
import type { Condition } from "../../scripts/rules/condition.ts";
import { damagePerSecond } from "../../scripts/rules/phases.ts";
import type { EffectName, PhaseEffects } from "../../scripts/rules/phases.ts";
import type { Source } from "../../scripts/rules/source.ts";
import { symptomsOf } from "../../scripts/rules/symptoms.ts";
import { FULL_HEALTH, MAX_DOSE, PLAYER_PERIOD, toSeconds, toTicks } from "../../scripts/rules/units.ts";
import type { Point } from "../shared/report/downsample.ts";

const HORIZON = toTicks(60 * 60);
/** The rules are exact for a step of any length, and no speed needs longer than this. */
const AGES = toTicks(1e7);

interface Exposure {
  /** Pairs of seconds and dose, until the dose levels off or kills. */
  readonly curve: readonly Point[];
  /** The final dose for someone who could not die. */
  readonly limit: Condition;
  /** In seconds. For direct Ricenite, when it is noticed as late as it can be. */
  readonly death: number | undefined;
}

export interface Recovery {
  readonly curve: readonly Point[];
  /** Seconds until each effect that was felt is gone. */
  readonly effects: Readonly<Partial<Record<EffectName, number>>>;
  readonly lastEffect: number;
  readonly doseGone: number;
}

export function limitOf(source: Source | undefined, rules: DoseBalance): Condition {
  return source?.direct ? conditionAt(MAX_DOSE) : advance(CLEAN, source ? [source] : [], AGES, rules);
}

export function kills(source: Source | undefined, rules: DoseBalance): boolean {
  return source?.direct === true || damagePerSecond(limitOf(source, rules).dose, rules) > 0;
}

export function expose(source: Source | undefined, rules: DoseBalance): Exposure {
  const limit = limitOf(source, rules);
  if (!source) return { curve: [[0, 0]], limit, death: undefined };
  if (source.direct) {
    const death = toSeconds(PLAYER_PERIOD + toTicks(rules.ricenite.death_delay));
    return { curve: [0, death].map((seconds) => [seconds, limit.dose]), limit, death };
  }

  const isFatal = kills(source, rules);
  // A layer's jump comes once, on entering.
  const lasting = [{ ...source, jump: 0 }];
  let condition = advance(CLEAN, [source], 0, rules);
  let health = FULL_HEALTH;
  const curve: Point[] = [[0, condition.dose]];
  for (let tick = PLAYER_PERIOD; tick <= HORIZON && (isFatal || condition.dose < limit.dose); tick += PLAYER_PERIOD) {
    condition = advance(condition, lasting, PLAYER_PERIOD, rules);
    curve.push([toSeconds(tick), condition.dose]);
    health -= damagePerSecond(condition.dose, rules) * toSeconds(PLAYER_PERIOD);
    if (health <= 0) return { curve, limit, death: toSeconds(tick) };
  }
  return { curve, limit, death: isFatal ? Infinity : undefined };
}

/** `undefined` if the dose never gets there. */
export function secondsUntil({ curve, limit }: Exposure, isThere: (dose: number) => boolean): number | undefined {
  return curve.find(([, dose]) => isThere(dose))?.[0] ?? (isThere(limit.dose) ? Infinity : undefined);
}

/** From the moment that every source is gone. */
export function recover(start: Condition, rules: DoseBalance, table: PhaseEffects): Recovery {
  const curve: Point[] = [];
  const effects: Partial<Record<EffectName, number>> = {};
  let doseGone = 0;
  let condition = start;
  for (let tick = 0; tick <= HORIZON; tick += PLAYER_PERIOD) {
    if (curve.at(-1)?.[1] !== 0) curve.push([toSeconds(tick), condition.dose]);
    if (isClean(condition) && condition.exposures.length === 0) break;
    const next = tick === HORIZON ? Infinity : toSeconds(tick + PLAYER_PERIOD);
    for (const effect of Object.keys(symptomsOf(condition, rules, table))) effects[effect] = next;
    if (condition.dose > 0) doseGone = next;
    condition = advance(condition, [], PLAYER_PERIOD, rules);
  }
  return { curve, effects, lastEffect: Math.max(0, ...Object.values(effects).map((seconds = 0) => seconds)), doseGone };
}
