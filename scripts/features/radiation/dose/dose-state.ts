/**
 * What the dose has done to one subject. All of it is saved on the entity: `energative_dose`, then `condition` and
 * `fate`. Timers are ticks left, not deadlines, because they freeze while the entity is away.
 */
import type { Entity } from "@minecraft/server";
import { bareProperty, Saved } from "../../../platform/saved.ts";
import {
  between,
  isAmount,
  isBoolean,
  isCount,
  isDuration,
  listOf,
  maybe,
  objectOf,
  oneOf,
  recordOf,
  tupleOf,
  type Validator,
} from "../../../platform/validators.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import { advance, CLEAN, isClean, steadyTicks, type Condition } from "../../../rules/condition.ts";
import { HOLD_KINDS, tickHolds, type Holds } from "../../../rules/hold.ts";
import { EF_CLASSES, type EfClass, type Source } from "../../../rules/source.ts";
import { MAX_DOSE } from "../../../rules/units.ts";
import type { Subject } from "../../core/index.ts";
import { EffectLedger } from "./effect-ledger.ts";
import { NO_EXPOSURE, type ExposureMeter } from "./exposure.ts";

const DOSE = "energative_dose";
const CONDITION = "condition";

export type DeathCause = "ricenite" | "relaxation" | "blast";
export type Exemption = "mode" | "immune" | "grace";

interface DeathState {
  readonly hasTasted?: boolean;
  /** In the lethal phase, the health that EF has left; healing cannot pass it. */
  readonly healthLeft?: number;
  readonly doom?: { readonly cause: DeathCause; readonly ticks: number };
  readonly isDead?: boolean;
  /** `zones` are the class 5 zones that the player respawned in and has not left. */
  readonly grace?: { readonly ticks: number; readonly zones: readonly number[] };
}

/** Rewritten on most updates of everyone with a dose, and so kept short: calm ticks, holds, and the open exposures. */
type History = readonly [number, Holds, readonly (readonly [efClass: EfClass, carried: 0 | 1, peak: number])[]];

const isDose = between(0, MAX_DOSE);
const savedDose = bareProperty(DOSE, isDose);

const HISTORY: Validator<History> = tupleOf(
  isDuration,
  recordOf(isDuration, oneOf(HOLD_KINDS)),
  listOf(tupleOf(oneOf(EF_CLASSES), oneOf([0, 1]), isDose)),
);

const DEATH_STATE = objectOf<DeathState>({
  hasTasted: maybe(isBoolean),
  healthLeft: maybe(isAmount),
  doom: maybe(objectOf({ cause: oneOf(["ricenite", "relaxation", "blast"]), ticks: isDuration })),
  isDead: maybe(isBoolean),
  grace: maybe(objectOf({ ticks: isDuration, zones: listOf(isCount) })),
});

function historyOf(condition: Condition): History {
  const open: History[2][number][] = [];
  for (const exposure of condition.exposures) open.push([exposure.efClass, exposure.carried ? 1 : 0, exposure.peak]);
  return [condition.calmTicks, condition.holds, open];
}

function conditionOf(dose: number, [calmTicks, holds, open]: History): Condition {
  const exposures = open.map(([efClass, carried, peak]) => ({ efClass, carried: carried === 1, peak }));
  return { dose, calmTicks, exposures, holds: tickHolds(holds, 0) };
}

export function hasSavedDose(entity: Entity): boolean {
  return entity.getDynamicProperty(DOSE) !== undefined || entity.getDynamicProperty(CONDITION) !== undefined;
}

export class DoseState {
  readonly deathState: Saved<DeathState>;
  readonly effects: EffectLedger;
  /** The same object for as long as nothing in it changes. Only this class writes it. */
  condition: Condition;
  /** The exposure at the last step. */
  exposure = NO_EXPOSURE;
  /** The sources that passed through the suit, whether or not the subject was exempt. */
  sources: readonly Source[] = [];
  exemption: Exemption | undefined;
  /** The number of updates in which the subject was marked dead but had health. */
  updatesSinceRevival = 0;

  private readonly dose: Saved<number | undefined>;
  private readonly history: Saved<History>;
  /** The condition whose history was saved last. */
  private recorded: Condition;
  /** The subject's updates that the condition takes in. A sleeping mob falls behind. */
  private steppedUpdates: number;
  /** These sources left the condition as it was, and so will again. */
  private idleSources: readonly Source[] | undefined;
  private idleRules: DoseBalance | undefined;

  constructor(
    readonly subject: Subject,
    readonly meter: ExposureMeter,
    /** The clock's skipped ticks at its last step. */
    public skipped: number,
  ) {
    const { entity } = subject;
    this.dose = savedDose(entity);
    this.history = new Saved(entity, CONDITION, HISTORY, historyOf(CLEAN));
    this.steppedUpdates = subject.updates;
    this.recorded = conditionOf(this.dose.value ?? 0, this.history.value);
    this.condition = isClean(this.recorded) ? CLEAN : this.recorded;
    this.deathState = new Saved(entity, "fate", DEATH_STATE, {});
    this.effects = new EffectLedger(subject);
  }

  setCondition(condition: Condition): void {
    this.change(condition);
    this.saveHistory();
    this.steppedUpdates = Math.max(this.steppedUpdates, this.subject.updates);
    this.subject.sleepsUntil = 0;
  }

  advance(sources: readonly Source[], ticks: number, rules: DoseBalance): void {
    const before = this.condition;
    if (sources !== this.idleSources || rules !== this.idleRules) {
      const after = advance(before, sources, ticks, rules);
      if (after !== before) this.change(after);
      else if (ticks > 0) {
        this.idleSources = sources;
        this.idleRules = rules;
      }
    }
    const current = this.condition;
    if (current === this.recorded) return;
    // A mob's timers and peaks can wait for its poll.
    const mayWait = !this.subject.player && !this.subject.isPolled && current !== CLEAN;
    if (!mayWait || current.exposures.length !== this.recorded.exposures.length) this.saveHistory();
  }

  /** Applies the updates that a mob has slept through, and then counts this many more as done. */
  catchUp(rules: DoseBalance, ahead: number): void {
    const subject = this.subject;
    const missed = subject.updates - this.steppedUpdates;
    if (missed > 0 && this.condition !== CLEAN) this.advance(this.sources, missed * subject.period, rules);
    if (missed >= 0) this.steppedUpdates = subject.updates + ahead;
    subject.sleepsUntil = 0;
  }

  /** A mob sleeps through updates that would only advance timers, but never through a poll. Returns the ticks. */
  sleep(rules: DoseBalance): number {
    const subject = this.subject;
    // `catchUp` applies the sources, which an exempt mob must not receive.
    if (!this.exposure.isLasting || this.exemption || !this.deathState.isBlank || this.meter.isInFallout) return 0;
    const isIdle = this.sources === this.idleSources || (this.condition === CLEAN && this.sources.length === 0);
    const steady = isIdle ? Infinity : Math.floor(steadyTicks(this.condition, this.sources, rules) / subject.period);
    subject.sleepsUntil = Math.min(subject.updates + 1 + steady, subject.pollsAt);
    return (subject.sleepsUntil - subject.updates) * subject.period;
  }

  /** The saved field keeps the name `doom`, so that older worlds still load. */
  get pendingDeath(): DeathState["doom"] {
    return this.deathState.value.doom;
  }

  set pendingDeath(death: DeathState["doom"]) {
    this.deathState.patch({ doom: death });
  }

  get isAtRest(): boolean {
    return this.condition.dose === 0 && this.history.isBlank && this.deathState.isBlank && this.effects.isBlank;
  }

  private change(condition: Condition): void {
    const after = condition.dose === 0 && isClean(condition) ? CLEAN : condition;
    if (after.dose !== this.condition.dose) this.dose.set(after.dose || undefined);
    this.condition = after;
    this.idleSources = undefined;
  }

  private saveHistory(): void {
    const now = this.condition;
    const saved = this.recorded;
    if (now.exposures !== saved.exposures || now.holds !== saved.holds || now.calmTicks !== saved.calmTicks)
      this.history.set(historyOf(now));
    this.recorded = now;
  }
}
