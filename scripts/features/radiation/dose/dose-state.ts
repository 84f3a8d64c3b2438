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
import { advance, CLEAN, hasSameHistory, isClean, steadyTicks, type Condition } from "../../../rules/condition.ts";
import { HOLD_KINDS, type Holds } from "../../../rules/hold.ts";
import { EF_CLASSES, type EfClass, type Source } from "../../../rules/source.ts";
import { MAX_DOSE } from "../../../rules/units.ts";
import type { Subject } from "../../core/index.ts";
import { EffectLedger } from "./effect-ledger.ts";
import { NO_EXPOSURE } from "./exposure.ts";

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

function historyOf({ calmTicks, exposures, holds }: Condition): History {
  return [calmTicks, holds, exposures.map(({ efClass, carried, peak }) => [efClass, carried ? 1 : 0, peak])];
}

function conditionOf(dose: number, [calmTicks, holds, open]: History): Condition {
  const exposures = open.map(([efClass, carried, peak]) => ({ efClass, carried: carried === 1, peak }));
  return { dose, calmTicks, exposures, holds };
}

export function hasSavedDose(entity: Entity): boolean {
  return entity.getDynamicProperty(DOSE) !== undefined || entity.getDynamicProperty(CONDITION) !== undefined;
}

export class DoseState {
  readonly deathState: Saved<DeathState>;
  readonly effects: EffectLedger;
  /** The exposure at the last step. */
  exposure = NO_EXPOSURE;
  /** The sources that passed through the suit, whether or not the subject was exempt. */
  sources: readonly Source[] = [];
  exemption: Exemption | undefined;
  /** The number of updates in which the subject was marked dead but had health. */
  updatesSinceRevival = 0;

  private readonly dose: Saved<number | undefined>;
  private readonly history: Saved<History>;
  private current: Condition;
  private deferredTicks = 0;

  constructor(
    readonly subject: Subject,
    /** The clock's skipped ticks at its last step. */
    public skipped: number,
  ) {
    const { entity } = subject;
    this.dose = savedDose(entity);
    this.history = new Saved(entity, CONDITION, HISTORY, historyOf(CLEAN));
    this.current = conditionOf(this.dose.value ?? 0, this.history.value);
    this.deathState = new Saved(entity, "fate", DEATH_STATE, {});
    this.effects = new EffectLedger(subject);
  }

  /** The same object for as long as nothing in it changes. */
  get condition(): Condition {
    return this.current;
  }

  set condition(condition: Condition) {
    const before = this.current;
    const after = isClean(condition) ? CLEAN : condition;
    if (after.dose !== before.dose) this.dose.set(after.dose || undefined);
    const isSame = hasSameHistory(before, after);
    if (!isSame) this.history.set(historyOf(after));
    if (!isSame || after.dose !== before.dose) this.current = after;
    this.deferredTicks = 0;
  }

  /** A mob skips a step that would only advance timers. It never skips a poll, so a restart loses little. */
  canSkipUpdate(sources: readonly Source[], ticks: number, rules: DoseBalance): boolean {
    if (this.subject.isDueForPoll || !this.deathState.isBlank || sources.length !== this.sources.length) return false;
    // `catchUp` applies the sources, which an exempt mob must not receive.
    if (this.exemption || sources.some((source, index) => source !== this.sources[index])) return false;
    if (this.deferredTicks + ticks > steadyTicks(this.current, sources, rules)) return false;
    this.deferredTicks += ticks;
    return true;
  }

  catchUp(rules: DoseBalance): void {
    if (this.deferredTicks > 0) this.condition = advance(this.current, this.sources, this.deferredTicks, rules);
  }

  /** The saved field keeps the name `doom`, so that older worlds still load. */
  get pendingDeath(): DeathState["doom"] {
    return this.deathState.value.doom;
  }

  set pendingDeath(death: DeathState["doom"]) {
    this.deathState.patch({ doom: death });
  }

  get isAtRest(): boolean {
    return this.current.dose === 0 && this.history.isBlank && this.deathState.isBlank && this.effects.isBlank;
  }
}
