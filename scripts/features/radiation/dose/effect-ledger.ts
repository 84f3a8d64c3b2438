/**
 * Keeps an entity's status effects in line with its symptoms without touching anyone else's. The game holds one effect
 * of a kind and does not say whose it is, so the entity property `effects` records ours, and any that ours displaced.
 */
import type { Entity } from "@minecraft/server";
import { CACHE_LIFETIMES, isFresh, type CacheName } from "../../../platform/cache.ts";
import { INSTANT_EFFECTS, LASTING_EFFECTS } from "../../../platform/design.ts";
import { Saved } from "../../../platform/saved.ts";
import { integerBetween, isCount, objectOf, oneOf, recordOf } from "../../../platform/validators.ts";
import type { EffectLevels, EffectName } from "../../../rules/phases.ts";
import type { Symptom, Symptoms } from "../../../rules/symptoms.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subject } from "../../core/index.ts";

interface Ledger {
  readonly ours: EffectLevels;
  readonly displaced: Symptoms;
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
  /** Our effects at the last check. After a load they are unknown, and only the level identifies them. */
  private readonly own: Partial<Record<EffectName, Symptom>> = {};
  private checkedAt: number | undefined;
  private checkedCauses: readonly EffectLevels[] = [];
  private readonly entity: Entity;
  /** Only outside changes to the effects wait for it. A change in the symptoms acts at once. */
  private readonly cache: CacheName;
  /** Added to each duration so that no effect lapses between two checks. The check itself ends it on time. */
  private readonly margin: number;

  constructor({ entity, player }: Subject) {
    this.entity = entity;
    this.cache = player ? "playerEffects" : "mobEffects";
    this.margin = 2 * Math.max(TICKS_PER_SECOND, CACHE_LIFETIMES[this.cache]);
    this.saved = new Saved(entity, "effects", LEDGER, { ours: {}, displaced: {} });
  }

  get isBlank(): boolean {
    return this.saved.isBlank;
  }

  /** After milk. A check may have put ours back before the event came, so they are still known as ours. */
  invalidate(): void {
    this.saved.patch({ displaced: {} });
    this.checkedAt = undefined;
  }

  /** After death, when the game has cleared everything. */
  forget(): void {
    this.saved.set({ ours: {}, displaced: {} });
    this.checkedCauses = [];
  }

  isDue(causes: readonly EffectLevels[], tick: number): boolean {
    const { checkedAt, checkedCauses } = this;
    if (!isFresh(this.cache, checkedAt, tick) || causes.length !== checkedCauses.length) return true;
    return causes.some((cause, index) => cause !== checkedCauses[index]);
  }

  apply(causes: readonly EffectLevels[], symptoms: Symptoms, tick: number): void {
    const elapsed = tick - (this.checkedAt ?? tick);
    this.checkedAt = tick;
    this.checkedCauses = causes;

    const ours: Partial<Record<EffectName, number>> = {};
    const displaced: Partial<Record<EffectName, Symptom>> = {};
    for (const effect of LASTING_EFFECTS) {
      const wanted = symptoms[effect];
      const result = this.reconcile(
        effect,
        wanted && { level: wanted.level, ticks: wanted.ticks + this.margin },
        elapsed,
      );
      this.own[effect] = result.own;
      if (result.own) ours[effect] = result.own.level;
      if (result.own && result.under) displaced[effect] = result.under;
    }
    this.saved.set({ ours, displaced });
    for (const effect of INSTANT_EFFECTS) {
      const level = symptoms[effect]?.level;
      if (level) this.add(effect, { level, ticks: 1 }, false);
    }
  }

  private reconcile(
    effect: EffectName,
    wanted: Symptom | undefined,
    elapsed: number,
  ): { own?: Symptom; under?: Symptom } {
    const ownLevel = this.saved.value.ours[effect];
    if (!wanted && ownLevel === undefined) return {};

    const present = this.read(effect);
    const lastSeen = this.own[effect]?.ticks ?? Infinity;
    const expected = (this.own[effect]?.ticks ?? 0) - elapsed;
    // Only someone else can have made it longer. It may not have run down at all, in a chunk that does not tick.
    const isOurs = present !== undefined && present.level === ownLevel && present.ticks <= lastSeen;
    const previous = this.saved.value.displaced[effect];
    // Ours vanishing early means `/effect clear`, which would have taken the displaced one too.
    const survives =
      previous && previous.ticks > elapsed && (present !== undefined || (expected <= 0 && lastSeen < Infinity));
    let under = survives ? { level: previous.level, ticks: previous.ticks - elapsed } : undefined;

    if (isOurs) {
      // After a load, the effect is added again.
      if (present.level === wanted?.level && expected > 0 && expected <= wanted.ticks + this.margin) {
        const isDue = wanted.ticks - expected > (expected < RENEWAL ? DRIFT : RENEWAL);
        return { own: isDue ? this.add(effect, wanted, false) : present, under };
      }
      this.entity.removeEffect(effect);
    } else if (present) {
      if (!wanted || outranks(present, wanted)) return {};
      if (!under || present.level >= under.level) under = present;
    }

    if (wanted && !(under && outranks(under, wanted))) return { own: this.add(effect, wanted, false), under };
    if (under) this.add(effect, under, true);
    return {};
  }

  private read(effect: EffectName): Symptom | undefined {
    const present = this.entity.getEffect(effect);
    if (!present) return undefined;
    const ticks = present.duration;
    // An endless effect reports a negative duration, and the longest that a script can give back stands in for it.
    return { level: present.amplifier + 1, ticks: ticks < 0 ? MAX_EFFECT_TICKS : ticks };
  }

  private add(effect: EffectName, symptom: Symptom, showParticles: boolean): Symptom {
    this.entity.addEffect(effect, Math.min(MAX_EFFECT_TICKS, symptom.ticks), {
      amplifier: symptom.level - 1,
      showParticles,
    });
    return symptom;
  }
}

function outranks(other: Symptom, ours: Symptom): boolean {
  return other.level > ours.level || (other.level === ours.level && other.ticks >= Math.min(ours.ticks, RENEWAL));
}
