import { world } from "@minecraft/server";
import { SOUNDS } from "../../content/media.ts";
import type { Platform } from "../../platform/platform.ts";
import { CLEAN, conditionAt } from "../../rules/condition.ts";
import { damagePerSecond } from "../../rules/phases.ts";
import { MAX_DOSE, TICKS_PER_SECOND, toSeconds, toTicks } from "../../rules/units.ts";
import type { Damage } from "../damage/damage.ts";
import type { News } from "../news/news.ts";
import { coolCarried } from "../ricenite/stacks.ts";
import type { PerSubject } from "../subjects/subject.ts";
import type { Subjects } from "../subjects/subjects.ts";
import { DeathNotices } from "./death-notices.ts";
import type { DeathCause, Patient } from "./patient.ts";

/** The two EF deaths. Both bypass the game's damage, which armour, Resistance or a totem could stop. */
export class Mortality {
  private readonly doomed = new Set<Patient>();
  private readonly notices: DeathNotices;

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly news: News,
    patients: PerSubject<Patient>,
    private readonly damage: Damage,
  ) {
    this.notices = new DeathNotices(platform);
    world.afterEvents.entityDie.subscribe(({ deadEntity, damageSource }) => {
      const subject = subjects.find(deadEntity.id);
      if (subject) subjects.attempt(subject, "a death", () => this.bury(patients.of(subject), damageSource.cause));
    });
    platform.scheduler.atStartOfTick("doom", () => {
      for (const patient of this.doomed) {
        if (!subjects.attempt(patient.subject, "doom", () => this.countDown(patient))) this.doomed.delete(patient);
      }
    });
  }

  /** Ricenite contact. The countdown is saved, so nothing that the victim does now matters. */
  lockIn(patient: Patient): void {
    const { player } = patient.subject;
    patient.condition = conditionAt(MAX_DOSE);
    this.doom(patient, "ricenite", toTicks(this.platform.settings.balance.dose.ricenite.death_delay));
    player?.playSound(SOUNDS.riceniteContact);
  }

  /** For a countdown that a logout, a restart or an unloaded chunk interrupted. */
  resume(patient: Patient): void {
    if (patient.fate.value.doom) this.doomed.add(patient);
  }

  /** The lethal phase, for one turn. */
  drain(patient: Patient): void {
    const { subject, fate } = patient;
    const rate = damagePerSecond(patient.condition.dose, this.platform.settings.balance.dose);
    const health = rate > 0 ? subject.entity.getComponent("minecraft:health") : undefined;
    if (!health) {
      if (fate.value.healthLeft !== undefined) fate.update({ healthLeft: undefined });
      return;
    }
    const healthLeft =
      Math.min(health.currentValue, fate.value.healthLeft ?? Infinity) - rate * toSeconds(subject.period);
    if (healthLeft <= 0) {
      this.doom(patient, "relaxation", 0);
      return;
    }
    fate.update({ healthLeft });
    this.damage.lowerHealthTo(subject, healthLeft);
    if (subject.isTurnOfEvery(TICKS_PER_SECOND)) subject.player?.playSound(SOUNDS.heartbeat);
  }

  private doom(patient: Patient, cause: DeathCause, ticks: number): void {
    patient.fate.update({ doom: { cause, ticks } });
    this.doomed.add(patient);
  }

  private countDown(patient: Patient): void {
    const { doom } = patient.fate.value;
    if (!doom) this.doomed.delete(patient);
    else if (doom.ticks > 1) patient.fate.update({ doom: { ...doom, ticks: doom.ticks - 1 } });
    else this.kill(patient, doom.cause);
  }

  /** If the victim cannot die yet, as just after joining, the next tick tries again. */
  private kill(patient: Patient, cause: DeathCause): void {
    const { subject } = patient;
    const { player } = subject;
    if (!subject.isAlive()) {
      this.bury(patient, cause);
      return;
    }
    if (player) {
      coolCarried(player);
      this.notices.muteVanilla();
    }
    if (!this.damage.kill(subject)) return;
    if (player) this.notices.announce(player.name, cause);
    this.bury(patient, cause);
  }

  private bury(patient: Patient, cause: string): void {
    this.doomed.delete(patient);
    if (patient.fate.value.isDead) return;
    this.news.tell({ kind: "died", subject: patient.subject, cause, dose: patient.condition.dose });
    patient.condition = CLEAN;
    patient.sources = [];
    patient.effects.forget();
    patient.fate.set({ isDead: true });
    this.news.tell({ kind: "relieved", subject: patient.subject, by: "death" });
  }
}
