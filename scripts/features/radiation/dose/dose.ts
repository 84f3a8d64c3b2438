import { world } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { DESIGN } from "../../../platform/design.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import { afterMilk, CLEAN, conditionAt, isClean, milkHelps, type Condition } from "../../../rules/condition.ts";
import { phaseOf } from "../../../rules/phases.ts";
import { hasDirect, type Source } from "../../../rules/source.ts";
import { NO_SUIT, throughSuit } from "../../../rules/suits.ts";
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
import { ExposureMeter, type Exposure, type Senses } from "./exposure.ts";
import type { Grace } from "./grace.ts";
import { isImmune } from "./immunity.ts";
import type { Outfits } from "./outfits.ts";

const REVIVAL_UPDATES = 20;
const NO_SOURCES: readonly TracedSource[] = [];

/** Steps each subject's dose: asks what is around, lets the rules decide, and writes the outcome to the entity. */
export class Dose {
  readonly states: PerSubject<DoseState>;
  private readonly deaths: Deaths;

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly events: Events,
    senses: Senses,
    private readonly grace: Grace,
    readonly outfits: Outfits,
    damage: Damage,
  ) {
    this.states = new PerSubject((subject) => {
      const state = new DoseState(subject, new ExposureMeter(subject, senses), platform.clock.skipped);
      this.deaths.resume(state);
      return state;
    });
    this.deaths = new Deaths(platform, subjects, events, this.states, damage);

    subjects.onUpdate("dose", "the dose", (subject) => this.update(this.states.of(subject)));
    // A step that takes no time: a jump or Ricenite acts now, before the player can drop it or log out.
    events.on("contact", ({ subject }) => this.stepNow(subject));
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
    this.stepNow(subject, source);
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
    const subject = state.subject;
    const balance = this.platform.settings.balance;
    const rules = balance.dose;
    const clock = this.platform.clock;
    const ticks = subject.period + clock.skipped - state.skipped;
    state.skipped = clock.skipped;
    if (subject.player && state.deathState.value.isDead) this.watchForRevival(state);
    if (!subject.player) state.catchUp(rules, 1);
    this.step(state, ticks, state.meter.measure(balance, clock.now), rules);

    const death = state.deathState.value;
    if (death.isDead) return;
    if (death.doom) this.deaths.resume(state);
    else if (state.condition.dose > rules.phases.lethal || death.healthLeft !== undefined) this.deaths.drain(state);
    if (subject.player) return;
    const sleep = state.sleep(rules);
    if (state.condition !== CLEAN || !state.isAtRest) this.subjects.keepWatching(subject, sleep);
  }

  private stepNow(subject: Subject, extra?: TracedSource): void {
    const state = this.states.of(subject);
    const balance = this.platform.settings.balance;
    const rules = balance.dose;
    if (!subject.player) state.catchUp(rules, 0);
    const exposure = state.meter.measure(balance, this.platform.clock.now);
    const whole = extra ? { ...exposure, sources: [...exposure.sources, extra], mayKill: true } : exposure;
    this.step(state, 0, whole, rules);
  }

  /** The spawn event normally comes first. A missed one must not leave a player immune forever. */
  private watchForRevival(state: DoseState): void {
    state.updatesSinceRevival = state.subject.isAlive() ? state.updatesSinceRevival + 1 : 0;
    if (state.updatesSinceRevival > REVIVAL_UPDATES) this.grace.begin(state);
  }

  private step(state: DoseState, ticks: number, exposure: Exposure, rules: DoseBalance): void {
    const subject = state.subject;
    const isDead = state.deathState.value.isDead;
    state.exposure = isDead ? { ...exposure, sources: NO_SOURCES } : exposure;
    const around = isPlayer(subject) ? this.applySuit(subject, state.exposure, ticks) : exposure.sources;
    if (isDead) return;
    state.sources = around;
    state.exemption = undefined;
    if (around.length === 0 && state.condition === CLEAN && state.isAtRest) return;

    // A mob's exemption only keeps sources off it.
    if (subject.player || around.length > 0) state.exemption = this.exemption(state, ticks);
    if (state.exemption === "mode") {
      if (state.isAtRest) return;
      this.events.emit({ kind: "relieved", subject, by: "game_mode" });
      state.deathState.set({});
      this.applyCondition(state, CLEAN);
      return;
    }
    if (state.deathState.value.doom) {
      this.show(state, state.condition, rules);
      return;
    }
    const sources = state.exemption ? NO_SOURCES : around;
    const before = state.condition;
    if (exposure.mayKill && hasDirect(sources)) this.deaths.startRiceniteDeath(state);
    else state.advance(sources, ticks, rules);
    this.show(state, before, rules);
    if (sources.length === 0 || !isPlayer(subject)) return;
    this.events.emit({ kind: "exposed", subject, sources, dose: state.condition.dose });
    if (exposure.isOnLayer) this.events.emit({ kind: "on_layer", subject, sources });
  }

  private applySuit(subject: PlayerSubject, exposure: Exposure, ticks: number): readonly TracedSource[] {
    const outfit = this.outfits.during(subject, exposure, ticks);
    if (outfit === NO_SUIT) return exposure.sources;
    return exposure.sources
      .flatMap((source) => throughSuit(source, outfit, this.platform.settings.balance.gear, DESIGN.suits) ?? [])
      .map((source) => ({ ...source, origin: withOutfit(source.origin, outfit) }));
  }

  private exemption(state: DoseState, ticks: number): Exemption | undefined {
    if (!state.deathState.value.grace) return this.permanentExemption(state.subject);
    const takesRicenite = ({ kind, direct }: Source): boolean => kind === "carried" && direct === true;
    if (state.sources.some(takesRicenite)) state.deathState.patch({ grace: undefined });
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

  private applyCondition(state: DoseState, condition: Condition): void {
    const before = state.condition;
    state.setCondition(condition);
    this.show(state, before, this.platform.settings.balance.dose);
  }

  /** Makes the entity show its condition. */
  private show(state: DoseState, before: Condition, rules: DoseBalance): void {
    const subject = state.subject;
    const condition = state.condition;
    const isChecked = state.effects.update(condition, rules, this.platform.clock.played);
    if (!subject.player || (!isChecked && condition.dose === before.dose)) return;

    const deathState = state.deathState;
    if (condition.dose === 0) {
      if (deathState.value.hasTasted) deathState.patch({ hasTasted: undefined });
    } else if (!deathState.value.hasTasted && phaseOf(condition.dose, rules) !== "none") {
      deathState.patch({ hasTasted: true });
      subject.player.sendMessage(toRaw(["§3§o", say("energatives.dose.taste")]));
    }
    if (condition !== CLEAN)
      this.events.emit({ kind: "dose", subject, dose: condition.dose, isBlind: state.effects.isBlind });
    else if (before !== CLEAN) this.events.emit({ kind: "recovered", subject });
  }
}
