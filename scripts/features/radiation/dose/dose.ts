import { world } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { DESIGN } from "../../../platform/design.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import {
  advance,
  afterMilk,
  CLEAN,
  conditionAt,
  isClean,
  milkHelps,
  type Condition,
} from "../../../rules/condition.ts";
import { phaseOf } from "../../../rules/phases.ts";
import type { Source } from "../../../rules/source.ts";
import { throughSuit } from "../../../rules/suits.ts";
import { causesOf, symptomsOf } from "../../../rules/symptoms.ts";
import {
  isPlayer,
  mayBeMob,
  PerSubject,
  withOutfit,
  type Damage,
  type Events,
  type PlayerSubject,
  type Subject,
  type Subjects,
  type TracedSource,
} from "../../core/index.ts";
import { Deaths } from "./deaths.ts";
import { DoseState, hasSavedDose, type Exemption } from "./dose-state.ts";
import type { Exposure, ExposureMeter } from "./exposure.ts";
import type { Grace } from "./grace.ts";
import { isImmune } from "./immunity.ts";
import type { Outfits } from "./outfits.ts";

const REVIVAL_UPDATES = 20;

/** Steps each subject's dose: asks what is around, lets the rules decide, and writes the outcome to the entity. */
export class Dose {
  readonly states: PerSubject<DoseState>;
  private readonly deaths: Deaths;

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly events: Events,
    private readonly meter: ExposureMeter,
    private readonly grace: Grace,
    readonly outfits: Outfits,
    damage: Damage,
  ) {
    this.states = new PerSubject((subject) => {
      const state = new DoseState(subject, platform.clock.skipped);
      this.deaths.resume(state);
      return state;
    });
    this.deaths = new Deaths(platform, subjects, events, this.states, damage);

    subjects.onUpdate("dose", "the dose", (subject) => this.update(this.states.of(subject)));
    // A step that takes no time: a jump or Ricenite acts now, before the player can drop it or log out.
    events.on("contact", ({ subject }) => this.step(this.states.of(subject), 0));
    world.afterEvents.itemCompleteUse.subscribe(({ source, itemStack }) => {
      if (isSimulated(source)) return;
      if (itemStack.typeId === "minecraft:milk_bucket" && source.isValid) this.drinkMilk(subjects.ofPlayer(source));
    });
    world.afterEvents.playerSpawn.subscribe(({ player }) => {
      if (isSimulated(player)) return;
      const state = player.isValid ? this.states.of(subjects.ofPlayer(player)) : undefined;
      if (state?.deathState.value.isDead && state.subject.isAlive()) grace.begin(state);
    });
    platform.newEntities.onLoad((entity, typeId) => {
      if (mayBeMob(typeId) && hasSavedDose(entity)) subjects.onMobLoaded(entity);
    });
  }

  /** Why the subject takes no dose, apart from a respawn. */
  permanentExemption(subject: Subject): Exemption | undefined {
    if (subject.isCreativeOrSpectator()) return "mode";
    return isImmune(subject, this.platform.settings.balance) ? "immune" : undefined;
  }

  /** A source that acts for an instant. */
  expose(subject: Subject, source: TracedSource): void {
    const { sources, inventory } = this.meter.measure(subject);
    this.step(this.states.of(subject), 0, { sources: [...sources, source], inventory });
  }

  /** For a fatal hit. The death is saved at once, and comes as soon as the budget allows. */
  killByBlast(subject: Subject): void {
    this.deaths.startBlastDeath(this.states.of(subject));
  }

  /** Also ends the hold, so that nothing remains of the earlier exposure. */
  set(subject: Subject, dose: number): void {
    const state = this.states.of(subject);
    if (state.deathState.value.isDead || state.pendingDeath) return;
    this.applyCondition(state, conditionAt(dose));
  }

  private update(state: DoseState): void {
    const { subject, deathState } = state;
    const { skipped } = this.platform.clock;
    const ticks = subject.period + skipped - state.skipped;
    state.skipped = skipped;
    if (deathState.value.isDead && subject.player) this.watchForRevival(state);
    const exposure = this.meter.measure(subject);
    const canSkip = state.canSkipUpdate(exposure.sources, ticks, this.platform.settings.balance.dose);
    if (!canSkip) this.step(state, ticks, exposure);
    if (state.isAtRest || deathState.value.isDead) return;
    this.subjects.keepWatching(subject);
    if (state.pendingDeath) this.deaths.resume(state);
    else if (!canSkip) this.deaths.drain(state);
  }

  /** The spawn event normally comes first. A missed one must not leave a player immune forever. */
  private watchForRevival(state: DoseState): void {
    state.updatesSinceRevival = state.subject.isAlive() ? state.updatesSinceRevival + 1 : 0;
    if (state.updatesSinceRevival > REVIVAL_UPDATES) this.grace.begin(state);
  }

  private step(state: DoseState, ticks: number, exposure = this.meter.measure(state.subject)): void {
    const { subject, deathState } = state;
    state.catchUp(this.platform.settings.balance.dose);
    state.exposure = deathState.value.isDead ? { ...exposure, sources: [] } : exposure;
    const around = this.applySuit(subject, state.exposure, ticks);
    if (deathState.value.isDead) return;
    state.sources = around;
    state.exemption = undefined;
    if (around.length === 0 && state.isAtRest) return;

    state.exemption = this.exemption(state, ticks);
    if (state.exemption === "mode") {
      if (state.isAtRest) return;
      this.events.emit({ kind: "relieved", subject, by: "game_mode" });
      deathState.set({});
      this.applyCondition(state, CLEAN);
      return;
    }
    const sources = state.exemption ? [] : around;
    if (state.pendingDeath) {
      this.applyCondition(state, state.condition);
      return;
    }
    const isFatal = sources.some(({ direct }) => direct);
    if (isFatal) this.deaths.startRiceniteDeath(state);
    this.applyCondition(
      state,
      isFatal ? state.condition : advance(state.condition, sources, ticks, this.platform.settings.balance.dose),
    );
    if (sources.length > 0 && subject.player) this.events.emit({ kind: "exposed", subject, sources });
  }

  private applySuit(subject: Subject, exposure: Exposure, ticks: number): readonly TracedSource[] {
    const { sources } = exposure;
    if (!isPlayer(subject)) return sources;
    const outfit = this.outfits.during(subject, exposure, ticks);
    if (outfit.every((tier) => tier === undefined)) return sources;
    return sources
      .flatMap((source) => throughSuit(source, outfit, this.platform.settings.balance.gear, DESIGN.suits) ?? [])
      .map((source) => ({ ...source, origin: withOutfit(source.origin, outfit) }));
  }

  private exemption(state: DoseState, ticks: number): Exemption | undefined {
    const takesRicenite = ({ kind, direct }: Source): boolean => kind === "carried" && direct === true;
    if (state.deathState.value.grace && state.sources.some(takesRicenite)) state.deathState.patch({ grace: undefined });
    const hasGrace = this.grace.countDown(state, ticks);
    return this.permanentExemption(state.subject) ?? (hasGrace ? "grace" : undefined);
  }

  private drinkMilk(subject: PlayerSubject): void {
    const state = this.states.of(subject);
    const { condition, sources, exemption } = state;
    state.effects.invalidate();
    if (isClean(condition)) return;
    if (state.pendingDeath || !milkHelps(exemption ? [] : sources)) {
      subject.player.sendMessage(toRaw(["§c", say("energatives.dose.milk_useless")]));
      this.applyCondition(state, condition);
    } else {
      this.events.emit({ kind: "relieved", subject, by: "milk" });
      subject.dimension.native.playSound(SOUNDS.milkHiss, subject.position);
      this.applyCondition(state, afterMilk(condition, this.platform.settings.balance.dose));
    }
    this.events.emit({ kind: "milk", subject, from: condition.dose, to: state.condition.dose });
  }

  /** Saves a new condition and makes the entity show it. */
  private applyCondition(state: DoseState, condition: Condition): void {
    const { subject, deathState } = state;
    const rules = this.platform.settings.balance.dose;
    const wasClean = isClean(state.condition);
    state.condition = condition;
    const causes = causesOf(condition, rules, DESIGN.effects);
    const tick = this.platform.clock.played;
    if (state.effects.isDue(causes, tick))
      state.effects.apply(causes, symptomsOf(condition, rules, DESIGN.effects), tick);
    if (!subject.player) return;

    if (condition.dose === 0) {
      if (deathState.value.hasTasted) deathState.patch({ hasTasted: undefined });
    } else if (!deathState.value.hasTasted && phaseOf(condition.dose, rules) !== "none") {
      deathState.patch({ hasTasted: true });
      subject.player.sendMessage(toRaw(["§3§o", say("energatives.dose.taste")]));
    }
    if (!isClean(condition))
      this.events.emit({
        kind: "dose",
        subject,
        dose: condition.dose,
        isBlind: causes.some(({ blindness }) => blindness),
      });
    else if (!wasClean) this.events.emit({ kind: "recovered", subject });
  }
}
