import { world } from "@minecraft/server";
import { SOUNDS } from "../../content/media.ts";
import { say, toRaw } from "../../platform/messages.ts";
import type { Platform } from "../../platform/platform.ts";
import { advance, afterMilk, CLEAN, conditionAt, isClean, milkHelps } from "../../rules/condition.ts";
import type { Condition } from "../../rules/condition.ts";
import { phaseOf } from "../../rules/phases.ts";
import type { Source } from "../../rules/source.ts";
import { throughSuit } from "../../rules/suits.ts";
import { causesOf, symptomsOf } from "../../rules/symptoms.ts";
import type { Damage } from "../damage/damage.ts";
import type { News } from "../news/news.ts";
import { meeting } from "../news/origin.ts";
import type { TracedSource } from "../news/origin.ts";
import { mayBeMob } from "../subjects/hot-spots.ts";
import { isPlayer, PerSubject } from "../subjects/subject.ts";
import type { PlayerSubject, Subject } from "../subjects/subject.ts";
import type { Subjects } from "../subjects/subjects.ts";
import type { Grace } from "./grace.ts";
import { isImmune } from "./immunity.ts";
import { Mortality } from "./mortality.ts";
import type { Outfits } from "./outfits.ts";
import { hasSavedDose, Patient } from "./patient.ts";
import type { Exemption } from "./patient.ts";
import type { Surroundings } from "./surroundings.ts";

const REVIVAL_TURNS = 20;

/** Steps each subject's dose: asks what is around, lets the rules decide, and writes the outcome to the entity. */
export class Dose {
  readonly patients: PerSubject<Patient>;
  private readonly mortality: Mortality;

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly news: News,
    private readonly surroundings: Surroundings,
    private readonly grace: Grace,
    readonly outfits: Outfits,
    damage: Damage,
  ) {
    this.patients = new PerSubject((subject) => {
      const patient = new Patient(subject, platform.clock.skipped);
      this.mortality.resume(patient);
      return patient;
    });
    this.mortality = new Mortality(platform, subjects, news, this.patients, damage);

    subjects.onTurn("the dose", (subject) => this.takeTurn(this.patients.of(subject)));
    // A step that takes no time: a jump or Ricenite acts now, before the player can drop it or log out.
    news.on("contact", ({ subject }) => this.step(this.patients.of(subject), 0));
    world.afterEvents.itemCompleteUse.subscribe(({ source, itemStack }) => {
      if (itemStack.typeId === "minecraft:milk_bucket" && source.isValid) this.drinkMilk(subjects.ofPlayer(source));
    });
    world.afterEvents.playerSpawn.subscribe(({ player }) => {
      const patient = player.isValid ? this.patients.of(subjects.ofPlayer(player)) : undefined;
      if (patient?.fate.value.isDead && patient.subject.isAlive()) grace.begin(patient);
    });
    platform.newEntities.onLoad((entity, typeId) => {
      if (mayBeMob(typeId) && hasSavedDose(entity)) subjects.recallMob(entity);
    });
  }

  /** Why the subject takes no dose, apart from a respawn. */
  standingExemption(subject: Subject): Exemption | undefined {
    if (subject.isAboveTheRules()) return "mode";
    return isImmune(subject, this.platform.settings.balance) ? "immune" : undefined;
  }

  /** A source that acts for an instant. */
  expose(subject: Subject, source: TracedSource): void {
    this.step(this.patients.of(subject), 0, [...this.surroundings.takeSources(subject), source]);
  }

  /** Also ends the hold, so that the number is the whole story. */
  set(subject: Subject, dose: number): void {
    const patient = this.patients.of(subject);
    if (patient.fate.value.isDead || patient.fate.value.doom) return;
    this.settle(patient, conditionAt(dose));
  }

  private takeTurn(patient: Patient): void {
    const { subject, fate } = patient;
    const { skipped } = this.platform.clock;
    const ticks = subject.period + skipped - patient.skipped;
    patient.skipped = skipped;
    if (fate.value.isDead && subject.player) this.watchForRevival(patient);
    const found = this.surroundings.takeSources(subject);
    const isDozing = patient.dozesThrough(found, ticks, this.platform.settings.balance.dose);
    if (!isDozing) this.step(patient, ticks, found);
    if (patient.isAtRest || fate.value.isDead) return;
    this.subjects.keepWatching(subject);
    if (fate.value.doom) this.mortality.resume(patient);
    else if (!isDozing) this.mortality.drain(patient);
  }

  /** The spawn event normally comes first. A missed one must not leave a player immune for ever. */
  private watchForRevival(patient: Patient): void {
    patient.turnsRevived = patient.subject.isAlive() ? patient.turnsRevived + 1 : 0;
    if (patient.turnsRevived > REVIVAL_TURNS) this.grace.begin(patient);
  }

  private step(patient: Patient, ticks: number, found = this.surroundings.takeSources(patient.subject)): void {
    const { subject, fate } = patient;
    patient.wake(this.platform.settings.balance.dose);
    const surrounding = fate.value.isDead ? [] : found;
    const around = this.pastSuit(subject, surrounding, ticks);
    patient.surrounding = surrounding;
    if (fate.value.isDead) return;
    patient.sources = around;
    patient.exemption = undefined;
    if (around.length === 0 && patient.isAtRest) return;

    patient.exemption = this.exemption(patient, ticks);
    if (patient.exemption === "mode") {
      if (patient.isAtRest) return;
      this.news.tell({ kind: "relieved", subject, by: "game_mode" });
      fate.set({});
      this.settle(patient, CLEAN);
      return;
    }
    const sources = patient.exemption ? [] : around;
    if (fate.value.doom) {
      this.settle(patient, patient.condition);
      return;
    }
    const isFatal = sources.some(({ direct }) => direct);
    if (isFatal) this.mortality.lockIn(patient);
    this.settle(
      patient,
      isFatal ? patient.condition : advance(patient.condition, sources, ticks, this.platform.settings.balance.dose),
    );
    if (!isFatal) this.surroundings.react(subject, sources);
    if (sources.length > 0 && subject.player) this.news.tell({ kind: "exposed", subject, sources });
  }

  private pastSuit(subject: Subject, sources: readonly TracedSource[], ticks: number): readonly TracedSource[] {
    if (!isPlayer(subject)) return sources;
    const outfit = this.outfits.during(subject, sources, ticks);
    if (outfit.every((tier) => tier === undefined)) return sources;
    return sources
      .flatMap((source) => throughSuit(source, outfit, this.platform.settings.balance.gear) ?? [])
      .map((source) => ({ ...source, origin: meeting(source.origin, outfit) }));
  }

  private exemption(patient: Patient, ticks: number): Exemption | undefined {
    const takesRicenite = ({ kind, direct }: Source): boolean => kind === "carried" && direct === true;
    if (patient.fate.value.grace && patient.sources.some(takesRicenite)) patient.fate.update({ grace: undefined });
    const hasGrace = this.grace.runDown(patient, ticks);
    return this.standingExemption(patient.subject) ?? (hasGrace ? "grace" : undefined);
  }

  private drinkMilk(subject: PlayerSubject): void {
    const patient = this.patients.of(subject);
    const { condition, fate, sources, exemption } = patient;
    patient.effects.forget();
    if (isClean(condition)) return;
    if (fate.value.doom || !milkHelps(exemption ? [] : sources)) {
      subject.player.sendMessage(toRaw(["§c", say("energatives.dose.milk_useless")]));
      this.settle(patient, condition);
    } else {
      this.news.tell({ kind: "relieved", subject, by: "milk" });
      subject.realm.dimension.playSound(SOUNDS.milkHiss, subject.position);
      this.settle(patient, afterMilk(condition, this.platform.settings.balance.dose));
    }
    this.news.tell({ kind: "milk", subject, from: condition.dose, to: patient.condition.dose });
  }

  /** Saves a new condition and makes the entity show it. */
  private settle(patient: Patient, condition: Condition): void {
    const { subject, fate } = patient;
    const rules = this.platform.settings.balance.dose;
    const wasClean = isClean(patient.condition);
    patient.condition = condition;
    const causes = causesOf(condition, rules);
    const tick = this.platform.clock.played;
    if (patient.effects.isDue(causes, tick)) patient.effects.apply(causes, symptomsOf(condition, rules), tick);
    if (!subject.player) return;

    if (condition.dose === 0) {
      if (fate.value.hasTasted) fate.update({ hasTasted: undefined });
    } else if (!fate.value.hasTasted && phaseOf(condition.dose, rules) !== "none") {
      fate.update({ hasTasted: true });
      subject.player.sendMessage(toRaw(["§3§o", say("energatives.dose.taste")]));
    }
    if (!isClean(condition))
      this.news.tell({
        kind: "dose",
        subject,
        dose: condition.dose,
        isBlind: causes.some(({ blindness }) => blindness),
      });
    else if (!wasClean) this.news.tell({ kind: "recovered", subject });
  }
}
