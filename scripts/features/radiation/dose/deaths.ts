import { EntityDamageCause, world } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { CLEAN, conditionAt } from "../../../rules/condition.ts";
import { damagePerSecond } from "../../../rules/phases.ts";
import { MAX_DOSE, TICKS_PER_SECOND, toSeconds, toTicks } from "../../../rules/units.ts";
import type { Damage, Events, PerSubject, Subject, Subjects } from "../../core/index.ts";
import { coolCarried } from "../ricenite/stacks.ts";
import { DeathNotices } from "./death-notices.ts";
import type { DeathCause, DoseState } from "./dose-state.ts";

/** About what a death costs. A player's includes all that they drop. */
function callsToKill({ player }: Subject): number {
  return player ? 600 : 50;
}

/** The two EF deaths, and a player's death in a blast. Once one is pending, no armour, effect or totem can stop it. */
export class Deaths {
  private readonly dying = new Set<DoseState>();
  /** Those whose countdown is over, in the order in which they will die. */
  private readonly due = new Set<DoseState>();
  private readonly notices: DeathNotices;

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly events: Events,
    states: PerSubject<DoseState>,
    private readonly damage: Damage,
  ) {
    this.notices = new DeathNotices(platform);
    world.afterEvents.entityDie.subscribe(({ deadEntity, damageSource }) => {
      if (isSimulated(deadEntity)) return;
      const subject = subjects.find(deadEntity.id);
      if (subject)
        subjects.runIfValid(subject, "a death", () => this.recordDeath(states.of(subject), damageSource.cause));
    });
    platform.scheduler.whileAny(this.dying, "prepare", "pending deaths", () => {
      for (const state of this.dying) {
        if (!subjects.runIfValid(state.subject, "pending deaths", () => this.countDown(state)))
          this.dying.delete(state);
      }
    });
    platform.scheduler.whileAny(this.due, "deaths", "due deaths", () => {
      for (const state of this.due) {
        if (!platform.budget.affordsCalls(callsToKill(state.subject))) return;
        this.due.delete(state);
        subjects.runIfValid(state.subject, "due deaths", () => this.kill(state));
      }
    });
  }

  /** Starts the countdown after contact with Ricenite. It is saved, so the victim cannot escape it. */
  startRiceniteDeath(state: DoseState): void {
    const { player } = state.subject;
    state.setCondition(conditionAt(MAX_DOSE));
    this.scheduleDeath(state, "ricenite", toTicks(this.platform.settings.balance.dose.ricenite.death_delay));
    player?.playSound(SOUNDS.riceniteContact);
  }

  startBlastDeath(state: DoseState): void {
    this.scheduleDeath(state, "blast", 0);
    this.due.add(state);
  }

  /** For a countdown that a logout, a restart or an unloaded chunk interrupted. */
  resume(state: DoseState): void {
    if (state.pendingDeath) this.dying.add(state);
  }

  /** Drains health for one update of the lethal phase. */
  drain(state: DoseState): void {
    const { subject, deathState } = state;
    const rate = damagePerSecond(state.condition.dose, this.platform.settings.balance.dose);
    const health = rate > 0 ? subject.entity.getComponent("minecraft:health") : undefined;
    if (!health) {
      if (deathState.value.healthLeft !== undefined) deathState.patch({ healthLeft: undefined });
      return;
    }
    const healthLeft =
      Math.min(health.currentValue, deathState.value.healthLeft ?? Infinity) - rate * toSeconds(subject.period);
    if (healthLeft <= 0) {
      this.scheduleDeath(state, "relaxation", 0);
      return;
    }
    deathState.patch({ healthLeft });
    this.damage.lowerHealthTo(subject, healthLeft);
    if (subject.isDueEvery(TICKS_PER_SECOND)) subject.player?.playSound(SOUNDS.heartbeat);
  }

  private scheduleDeath(state: DoseState, cause: DeathCause, ticks: number): void {
    state.pendingDeath = { cause, ticks };
    this.dying.add(state);
  }

  private countDown(state: DoseState): void {
    const { pendingDeath } = state;
    if (!pendingDeath) this.dying.delete(state);
    else if (pendingDeath.ticks > 1) state.pendingDeath = { ...pendingDeath, ticks: pendingDeath.ticks - 1 };
    else this.due.add(state);
  }

  /** If the victim cannot die yet, as just after joining, the next tick tries again. */
  private kill(state: DoseState): void {
    const { subject, pendingDeath } = state;
    // Someone who has left is not dead. Their saved countdown resumes when they are back.
    if (!pendingDeath || !subject.entity.isValid) {
      this.dying.delete(state);
      return;
    }
    const [{ player }, { cause }] = [subject, pendingDeath];
    if (!subject.isAlive()) {
      this.recordDeath(state, cause);
      return;
    }
    this.platform.budget.spend(0, callsToKill(subject));
    if (cause === "blast") {
      if (this.damage.finishOff(subject, EntityDamageCause.blockExplosion)) this.recordDeath(state, cause);
      return;
    }
    if (player) {
      coolCarried(player);
      this.notices.muteVanilla();
    }
    if (!this.damage.kill(subject)) return;
    if (player) this.notices.announce(player.name, cause);
    this.recordDeath(state, cause);
  }

  private recordDeath(state: DoseState, cause: string): void {
    this.dying.delete(state);
    if (state.deathState.value.isDead) return;
    this.events.emit({ kind: "died", subject: state.subject, cause, dose: state.condition.dose });
    state.setCondition(CLEAN);
    state.sources = [];
    state.effects.forget();
    state.deathState.set({ isDead: true });
    this.events.emit({ kind: "relieved", subject: state.subject, by: "death" });
  }
}
