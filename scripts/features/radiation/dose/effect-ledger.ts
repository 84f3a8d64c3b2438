/**
 * Keeps an entity's status effects in line with its symptoms without touching anyone else's. The game holds one effect
 * of a kind and does not say whose it is, so the entity property `effects` records ours, and any that ours displaced.
 */
import type { Entity } from "@minecraft/server";
import { DESIGN, INSTANT_EFFECTS, LASTING_EFFECTS } from "../../../platform/design.ts";
import { Saved } from "../../../platform/saved.ts";
import { integerBetween, isCount, objectOf, oneOf, recordOf } from "../../../platform/validators.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import type { Condition } from "../../../rules/condition.ts";
import type { EffectLevels, EffectName } from "../../../rules/phases.ts";
import { symptomsOf, syndromeOf, type Symptom, type Symptoms, type Syndrome } from "../../../rules/symptoms.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subject } from "../../core/index.ts";

interface Ledger {
  readonly ours: EffectLevels;
  readonly displaced: Symptoms;
}

/** One effect, as it was at the last check. */
interface Entry {
  readonly effect: EffectName;
  /** Absent unless the effect is ours. */
  level: number | undefined;
  /** Unknown after a load, when only the level identifies ours. */
  ticks: number | undefined;
  displaced: Symptom | undefined;
}

const isLevel = integerBetween(1, 256);
const LEDGER = objectOf<Ledger>({
  ours: recordOf(isLevel, oneOf(LASTING_EFFECTS)),
  displaced: recordOf(objectOf<Symptom>({ level: isLevel, ticks: isCount }), oneOf(LASTING_EFFECTS)),
});

/** Rounding alone must not cause a renewal. */
const DRIFT = TICKS_PER_SECOND / 2;
const RENEWAL = 5 * TICKS_PER_SECOND;
const MAX_EFFECT_TICKS = 20_000_000;

export class EffectLedger {
  private readonly saved: Saved<Ledger>;
  private readonly entries: readonly Entry[];
  private checkedAt: number | undefined;
  /** The condition last seen, and its syndrome, which is what the entity shows. */
  private condition: Condition | undefined;
  private syndrome: Syndrome | undefined;
  /** Those of that condition, if they have been worked out. */
  private symptoms: Symptoms | undefined;
  private rules: DoseBalance | undefined;
  private readonly entity: Entity;
  /** Added to each duration so that no effect lapses between two checks. The check itself ends it on time. */
  private readonly margin: number;

  constructor(private readonly subject: Subject) {
    this.entity = subject.entity;
    this.margin = 2 * Math.max(TICKS_PER_SECOND, subject.pollCycle * subject.period);
    this.saved = new Saved(this.entity, "effects", LEDGER, { ours: {}, displaced: {} });
    const { ours, displaced } = this.saved.value;
    this.entries = LASTING_EFFECTS.map((effect) => ({
      effect,
      level: ours[effect],
      ticks: undefined,
      displaced: displaced[effect],
    }));
  }

  get isBlank(): boolean {
    return this.saved.isBlank;
  }

  /** After milk. A check may have put ours back before the event came, so they are still known as ours. */
  invalidate(): void {
    for (const entry of this.entries) entry.displaced = undefined;
    this.save();
    this.checkedAt = this.condition = this.syndrome = undefined;
  }

  /** After death, when the game has cleared everything. */
  forget(): void {
    for (const entry of this.entries) entry.level = entry.displaced = undefined;
    this.save();
    this.condition = this.syndrome = undefined;
  }

  get isBlind(): boolean {
    return this.syndrome?.isBlind ?? false;
  }

  /** Checks the effects when the syndrome changes, and at a poll for what others did to them. Returns whether it did. */
  update(condition: Condition, rules: DoseBalance, tick: number): boolean {
    let syndrome = this.syndrome;
    if (!syndrome || condition !== this.condition || rules !== this.rules) {
      syndrome = syndromeOf(condition, rules, DESIGN.effects);
      this.condition = condition;
      this.rules = rules;
      this.symptoms = undefined;
    }
    if (syndrome === this.syndrome && (!this.subject.isPolled || tick === this.checkedAt)) return false;
    const elapsed = tick - (this.checkedAt ?? tick);
    this.syndrome = syndrome;
    this.checkedAt = tick;
    if (syndrome.effects.length > 0 || !this.saved.isBlank)
      this.apply((this.symptoms ??= symptomsOf(condition, rules, DESIGN.effects, syndrome)), elapsed);
    return true;
  }

  private apply(symptoms: Symptoms, elapsed: number): void {
    let isChanged = false;
    for (const entry of this.entries) {
      const wanted = symptoms[entry.effect];
      const level = entry.level;
      const displaced = entry.displaced;
      if (!wanted && level === undefined) continue;
      this.reconcile(entry, wanted, elapsed);
      isChanged ||= entry.level !== level || entry.displaced !== displaced;
    }
    if (isChanged) this.save();
    for (const effect of INSTANT_EFFECTS) {
      const level = symptoms[effect]?.level;
      if (level) this.add(effect, level, 1, false);
    }
  }

  private save(): void {
    const ours: Partial<Record<EffectName, number>> = {};
    const displaced: Partial<Record<EffectName, Symptom>> = {};
    for (const entry of this.entries) {
      if (entry.level !== undefined) ours[entry.effect] = entry.level;
      if (entry.displaced) displaced[entry.effect] = entry.displaced;
    }
    this.saved.set({ ours, displaced });
  }

  private reconcile(entry: Entry, symptom: Symptom | undefined, elapsed: number): void {
    const found = this.entity.getEffect(entry.effect);
    const duration = found?.duration ?? 0;
    // An endless effect reports a negative duration, and the longest that a script can give back stands in for it.
    const ticks = duration < 0 ? MAX_EFFECT_TICKS : duration;
    const level = found && found.amplifier + 1;
    const wantedTicks = (symptom?.ticks ?? 0) + this.margin;
    const lastSeen = entry.ticks ?? Infinity;
    const expected = (entry.ticks ?? 0) - elapsed;
    // Only someone else can have made it longer. It may not have run down at all, in a chunk that does not tick.
    const isOurs = level !== undefined && level === entry.level && ticks <= lastSeen;
    const previous = entry.displaced;
    // Ours vanishing early means `/effect clear`, which would have taken the displaced one too.
    const survives = previous && previous.ticks > elapsed && (found || (expected <= 0 && lastSeen < Infinity));
    let under = survives ? { level: previous.level, ticks: previous.ticks - elapsed } : undefined;

    // After a load, the effect is added again.
    if (isOurs && level === symptom?.level && expected > 0 && expected <= wantedTicks + this.margin) {
      const isDue = wantedTicks - expected > (expected < RENEWAL ? DRIFT : RENEWAL);
      if (isDue) this.add(entry.effect, level, wantedTicks, false);
      entry.ticks = isDue ? wantedTicks : ticks;
      entry.displaced = under;
      return;
    }

    entry.level = entry.ticks = entry.displaced = undefined;
    const wanted = symptom && { level: symptom.level, ticks: wantedTicks };
    if (isOurs) this.entity.removeEffect(entry.effect);
    else if (level !== undefined) {
      if (!wanted || outranks({ level, ticks }, wanted)) return;
      if (!under || level >= under.level) under = { level, ticks };
    }
    if (wanted && !(under && outranks(under, wanted))) {
      this.add(entry.effect, wanted.level, wanted.ticks, false);
      entry.level = wanted.level;
      entry.ticks = wanted.ticks;
      entry.displaced = under;
    } else if (under) this.add(entry.effect, under.level, under.ticks, true);
  }

  private add(effect: EffectName, level: number, ticks: number, showParticles: boolean): void {
    this.entity.addEffect(effect, Math.min(MAX_EFFECT_TICKS, ticks), { amplifier: level - 1, showParticles });
  }
}

function outranks(other: Symptom, ours: Symptom): boolean {
  return other.level > ours.level || (other.level === ours.level && other.ticks >= Math.min(ours.ticks, RENEWAL));
}
