/**
 * The only place where the add-on takes health. A real server spends a totem and kills anyway when a script writes
 * health 0 or rewrites a lethal hit, so a lethal hit always reaches the game as a new, plain one.
 */
import {
  EntityDamageCause,
  EntityHealCause,
  EquipmentSlot,
  world,
  type EntityHealthComponent,
} from "@minecraft/server";
import type { Platform } from "../../platform/platform.ts";
import { isSimulated } from "../../platform/simulated-players.ts";
import { FULL_HEALTH } from "../../rules/units.ts";
import { PerSubject, type Subject } from "./subjects/subject.ts";
import type { Subjects } from "./subjects/subjects.ts";

/** `revived` means that a totem was used on this hit, or on one just before it. */
type Outcome = "survived" | "revived" | "killed";

/** For this long after a hit, the game counts only the amount by which a second hit exceeds the first. */
export const GRACE_TICKS = 10;
/** Takes the last point of health through any armour. A larger hit would wear that armour out. */
const LETHAL_HIT = 40;
/** Exceeds any Absorption, and any hit that has just landed. It is dealt as magic, which wears no armour. */
const TOTEM_HIT = 100_000;
/** A totem might stop `kill`, so there is one attempt for each hand and one more. */
const KILL_ATTEMPTS = 3;

function countTotems({ player }: Subject): number {
  const equipment = player?.getComponent("minecraft:equippable");
  const hands = [EquipmentSlot.Mainhand, EquipmentSlot.Offhand];
  return hands.filter((hand) => equipment?.getEquipment(hand)?.typeId === "minecraft:totem_of_undying").length;
}

function healthOf({ entity }: Subject): EntityHealthComponent | undefined {
  return entity.getComponent("minecraft:health");
}

/**
 * Returns the damage that Absorption leaves. No API reads Absorption, so the hit is dealt in parts that are too small
 * to kill, and health is then put back.
 */
function spendAbsorption({ entity }: Subject, health: EntityHealthComponent, amount: number): number {
  if (!entity.getEffect("absorption")) return amount;
  const [before, full] = [health.currentValue, health.effectiveMax];
  let left = amount;
  health.setCurrentValue(full);
  while (left > 0 && health.currentValue === full) {
    const part = Math.min(left, full / 2);
    entity.applyDamage(part, { cause: EntityDamageCause.override });
    left -= part;
  }
  const lost = full - health.currentValue;
  health.setCurrentValue(before);
  return left + lost;
}

export class Damage {
  /** True while the game handles one of our lethal hits, which a force field has already reduced. */
  isDealingLethalHit = false;
  private readonly lastTotems = new PerSubject(() => ({ tick: -Infinity }));

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
  ) {
    world.afterEvents.entityHeal.subscribe(
      ({ healedEntity }) => {
        if (isSimulated(healedEntity)) return;
        const subject = subjects.find(healedEntity.id);
        if (subject) this.lastTotems.of(subject).tick = platform.clock.played;
      },
      { allowedHealCauses: [EntityHealCause.TotemOfUndying] },
    );
  }

  /** Deals an ordinary hit. Armour, effects, a force field and a totem all apply to it. */
  hit({ entity }: Subject, amount: number): void {
    entity.applyDamage(amount, { cause: EntityDamageCause.entityAttack });
  }

  /**
   * Subtracts health directly, so only a totem protects against it. `cause` chooses the death message. If the hit is
   * fatal, `postponeDeath` is called instead of killing, and must lead to `finishOff`.
   */
  pierce(subject: Subject, amount: number, cause = EntityDamageCause.magic, postponeDeath?: () => void): Outcome {
    const health = healthOf(subject);
    if (!health || health.currentValue <= 0) return "killed";
    if (amount <= 0 || subject.isCreativeOrSpectator()) return "survived";
    if (this.wasJustRevived(subject)) return "revived";
    // Health Boost is no protection either.
    if (amount < health.currentValue && !(subject.player && amount >= FULL_HEALTH)) {
      health.setCurrentValue(health.currentValue - amount);
      return "survived";
    }
    if (!postponeDeath || countTotems(subject) > 0) return this.dealLethalHit(subject, health, cause);
    postponeDeath();
    return "killed";
  }

  /** Like `kill`, but with the death message of `cause`. A totem that was taken up after the hit does not help. */
  finishOff(subject: Subject, cause: EntityDamageCause): boolean {
    const health = healthOf(subject);
    if (!health || countTotems(subject) > 0) return this.kill(subject);
    return this.dealLethalHit(subject, health, cause) === "killed";
  }

  /** Adds piercing damage to a melee hit. Lethal damage waits a tick, to learn whether the hit has used a totem. */
  pierceAfterHit(subject: Subject, amount: number): void {
    if (!subject.player || amount < (healthOf(subject)?.currentValue ?? 0)) this.pierce(subject, amount);
    else this.platform.scheduler.defer("a piercing hit", () => subject.isAlive() && this.pierce(subject, amount));
  }

  /** Whether a before-event may lower a hit to this. If not, cancel the hit and call `dealRemainder` a tick later. */
  canRewriteHit(subject: Subject, amount: number): boolean {
    return amount < (healthOf(subject)?.currentValue ?? 0) || countTotems(subject) === 0;
  }

  /** What is left of an ordinary hit that was cancelled. Armour and Resistance have acted on it, and Absorption has not. */
  dealRemainder(subject: Subject, amount: number, cause: EntityDamageCause): void {
    const health = healthOf(subject);
    if (!health || health.currentValue <= 0 || subject.isCreativeOrSpectator() || this.wasJustRevived(subject)) return;
    const left = spendAbsorption(subject, health, amount);
    if (left < health.currentValue) health.setCurrentValue(health.currentValue - left);
    else this.dealLethalHit(subject, health, cause);
  }

  /** For a slow drain, which ends with `kill`. The value must be above 0. */
  lowerHealthTo(subject: Subject, value: number): void {
    healthOf(subject)?.setCurrentValue(value);
  }

  /** Kills despite a totem. Returns false if the game refused, as it does just after a player joins. */
  kill(subject: Subject): boolean {
    for (let attempt = 0; attempt < KILL_ATTEMPTS && subject.isAlive(); attempt++) subject.entity.kill();
    return !subject.isAlive();
  }

  /** The rest of a melee hit or of a chain of blasts must not kill someone whom a totem has just saved. */
  private wasJustRevived(subject: Subject): boolean {
    return this.platform.clock.played - this.lastTotems.of(subject).tick <= GRACE_TICKS;
  }

  private dealLethalHit(subject: Subject, health: EntityHealthComponent, cause: EntityDamageCause): Outcome {
    const { entity } = subject;
    const hasTotem = countTotems(subject) > 0;
    health.setCurrentValue(Math.min(1, health.currentValue));
    // Resistance V stops any hit. A totem and a death both clear it anyway.
    entity.removeEffect("resistance");
    // The game refuses the cause `projectile` from a script that has no projectile to name.
    const allowedCause = cause === EntityDamageCause.projectile ? EntityDamageCause.entityAttack : cause;
    this.isDealingLethalHit = true;
    try {
      entity.applyDamage(hasTotem ? TOTEM_HIT : LETHAL_HIT, {
        cause: hasTotem ? EntityDamageCause.magic : allowedCause,
      });
    } finally {
      this.isDealingLethalHit = false;
    }
    if (hasTotem) this.lastTotems.of(subject).tick = this.platform.clock.played;
    else this.kill(subject);
    return subject.isAlive() ? "revived" : "killed";
  }
}
