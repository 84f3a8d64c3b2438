/** One player, stepped through the game's rules in the order that the add-on applies them. */
import type { DoseBalance } from "../../scripts/rules/balance/schema.ts";
import { advance, CLEAN, conditionAt, isClean, steadyTicks, type Condition } from "../../scripts/rules/condition.ts";
import { damagePerSecond, type EffectLevels, type EffectName, type PhaseEffects } from "../../scripts/rules/phases.ts";
import type { Source } from "../../scripts/rules/source.ts";
import { syndromeOf } from "../../scripts/rules/symptoms.ts";
import { FULL_HEALTH, MAX_DOSE, PLAYER_PERIOD, toSeconds, toTicks } from "../../scripts/rules/units.ts";
import type { Point } from "../shared/report/downsample.ts";
import type { Cell } from "./study.ts";
import { text } from "./text.ts";

const HORIZON = toTicks(60 * 60);
/** The rules are exact for a step of any length, and no speed needs longer than this. */
const AGES = toTicks(1e7);

export interface Exposure {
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

export function expose(source: Source | undefined, rules: DoseBalance, start = CLEAN): Exposure {
  const limit = limitOf(source, rules);
  if (!source) return { curve: [[0, 0]], limit, death: undefined };
  if (source.direct) {
    const death = toSeconds(PLAYER_PERIOD + toTicks(rules.ricenite.death_delay));
    return { curve: [0, death].map((seconds) => [seconds, limit.dose]), limit, death };
  }

  const isFatal = kills(source, rules);
  // A layer's jump comes once, on entering.
  const lasting = [{ ...source, jump: 0 }];
  let condition = advance(start, [source], 0, rules);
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

/** Where the dose settles, or how soon it kills. */
export function outcomeOf({ death, limit }: Exposure): Cell {
  if (death === undefined) return Math.round(limit.dose);
  const words =
    death === Infinity ? text("медленная смерть", "dies slowly") : text("смерть за %s с", "dies in %s s", death);
  return { value: limit.dose, text: words };
}

/** `undefined` if the dose never gets there. */
export function secondsUntil({ curve, limit }: Exposure, isThere: (dose: number) => boolean): number | undefined {
  return curve.find(([, dose]) => isThere(dose))?.[0] ?? (isThere(limit.dose) ? Infinity : undefined);
}

/** From the moment that every source is gone. */
export function recover(start: Condition, rules: DoseBalance, table: PhaseEffects): Recovery {
  const curve: Point[] = [];
  const ends = new Map<EffectLevels, number>();
  let doseGone = 0;
  let condition = start;
  for (let tick = 0; tick <= HORIZON;) {
    if (curve.at(-1)?.[1] !== 0) curve.push([toSeconds(tick), condition.dose]);
    if (isClean(condition) && condition.exposures.length === 0) break;
    // Once only holds are left, nothing changes until one of them ends.
    const steady = condition.dose === 0 && condition.exposures.length === 0 ? steadyTicks(condition, [], rules) : 0;
    const ticks = PLAYER_PERIOD * Math.max(1, Math.floor(steady / PLAYER_PERIOD));
    tick += ticks;
    const next = tick > HORIZON ? Infinity : toSeconds(tick);
    for (const cause of syndromeOf(condition, rules, table).causes) ends.set(cause, next);
    if (condition.dose > 0) doseGone = next;
    condition = advance(condition, [], ticks, rules);
  }
  const effects: Partial<Record<EffectName, number>> = {};
  for (const [cause, end] of ends) {
    for (const effect of Object.keys(cause)) effects[effect] = Math.max(effects[effect] ?? 0, end);
  }
  return { curve, effects, lastEffect: Math.max(0, ...Object.values(effects).map((seconds = 0) => seconds)), doseGone };
}
