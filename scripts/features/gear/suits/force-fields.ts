/** The field takes hits. Each is paid for on the chestplate itself at once, so no swap, logout or crash undoes it. */
import { EntityDamageCause, EquipmentSlot, world, type EntityHurtBeforeEvent } from "@minecraft/server";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { guard } from "../../../platform/guard.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { absorbHit, isUp, priceOf, type Hit, type HitKind } from "../../../rules/field-projector.ts";
import { isPowered, tierOf } from "../../../rules/suits.ts";
import { GRACE_TICKS, PerSubject, type Damage, type Events, type Subject, type Subjects } from "../../core/index.ts";
import type { Outfits } from "../../radiation/index.ts";
import { Chestplate } from "./chestplate.ts";

/** `tier` is the whole suit's, which may be below the chestplate's. */
interface PoweredSuit {
  readonly tier: number;
  readonly plate: Chestplate;
}

/** Kinetic, blast and heat damage. The void, `/kill`, hunger, drowning and magic are not here, so they always pass. */
const KINDS: ReadonlyMap<EntityDamageCause, HitKind> = new Map([
  [EntityDamageCause.projectile, "projectile"],
  [EntityDamageCause.blockExplosion, "blast"],
  [EntityDamageCause.entityExplosion, "blast"],
  [EntityDamageCause.fireworks, "blast"],
  ...[
    EntityDamageCause.entityAttack,
    EntityDamageCause.maceSmash,
    EntityDamageCause.ramAttack,
    EntityDamageCause.sonicBoom,
    EntityDamageCause.thorns,
    EntityDamageCause.contact,
    EntityDamageCause.fall,
    EntityDamageCause.flyIntoWall,
    EntityDamageCause.anvil,
    EntityDamageCause.fallingBlock,
    EntityDamageCause.stalactite,
    EntityDamageCause.stalagmite,
    EntityDamageCause.piston,
    EntityDamageCause.fire,
    EntityDamageCause.fireTick,
    EntityDamageCause.lava,
    EntityDamageCause.magma,
    EntityDamageCause.campfire,
    EntityDamageCause.soulCampfire,
    EntityDamageCause.lightning,
  ].map((cause): [EntityDamageCause, HitKind] => [cause, "other"]),
]);

export class ForceFields {
  /** A cancelled hit may not start the game's grace window, and lava would then strike on every tick. */
  private readonly lastHits = new PerSubject(() => ({ tick: -Infinity, damage: 0 }));
  private readonly chests = new PerSubject(({ player }) =>
    player?.getComponent("minecraft:equippable")?.getEquipmentSlot(EquipmentSlot.Chest),
  );

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly events: Events,
    private readonly outfits: Outfits,
    private readonly damage: Damage,
  ) {
    events.on("blast_hit", (hit) => (hit.damage = this.absorb(hit.subject, hit.damage)));
    world.beforeEvents.entityHurt.subscribe((event) => guard("a force field", () => this.intercept(event)), {
      allowedDamageCauses: [...KINDS.keys()],
      entityFilter: { type: "minecraft:player" },
    });
  }

  /** The powered chestplate that is worn, whatever else is. */
  plateOf(subject: Subject): Chestplate | undefined {
    const slot = this.chests.of(subject);
    return slot?.hasItem() ? Chestplate.of(slot, slot.typeId) : undefined;
  }

  suitOf(subject: Subject): PoweredSuit | undefined {
    const tier = tierOf(this.outfits.of(subject));
    if (!isPowered(tier)) return undefined;
    const plate = this.plateOf(subject);
    return plate && { tier, plate };
  }

  /** For a БЭС or a blade, at the plain price whatever the tweaker. Returns the damage that is left. */
  absorb(subject: Subject, damage: number): number {
    const suit = damage > 0 ? this.suitOf(subject) : undefined;
    if (!suit || !isUp(suit.plate.state, this.platform.clock.now)) return damage;
    return this.pay(subject, suit, { damage, owed: damage, price: this.platform.settings.balance.gear.field.price });
  }

  private intercept(event: EntityHurtBeforeEvent): void {
    const { hurtEntity } = event;
    if (this.damage.isDealingLethalHit || isSimulated(hurtEntity)) return;
    const [{ damage }, { cause }] = [event, event.damageSource];
    const [subject, kind] = [this.subjects.find(hurtEntity.id), KINDS.get(cause)];
    const suit = subject && !event.cancel && damage > 0 ? this.suitOf(subject) : undefined;
    if (!subject || !suit || !kind || subject.isCreativeOrSpectator()) return;
    const { clock, settings } = this.platform;
    const last = this.lastHits.of(subject);
    const isInGrace = clock.played - last.tick < GRACE_TICKS;
    const owed = isInGrace ? damage - last.damage : damage;
    const isLive = isUp(suit.plate.state, clock.now);
    if (!isLive && !isInGrace) return;
    // As in the game, a stronger hit starts the grace window again.
    if (owed > 0) Object.assign(last, { tick: clock.played, damage });
    const price = priceOf(kind, suit.plate.state.mods, settings.balance.gear);
    const passed = isLive && owed > 0 ? this.pay(subject, suit, { damage, owed, price }) : owed;
    // Inside the grace window, the game may or may not take the earlier hit off a rewritten one again.
    if (passed > 0 && !isInGrace && this.damage.canRewriteHit(subject, passed)) {
      event.damage = passed;
      return;
    }
    event.cancel = true;
    if (passed > 0) this.defer(subject, () => this.damage.dealRemainder(subject, passed, cause));
  }

  private defer(subject: Subject, task: () => void): void {
    this.platform.scheduler.defer("a force field", () => this.subjects.runIfValid(subject, "a force field", task));
  }

  private pay(subject: Subject, { tier, plate }: PoweredSuit, hit: Hit): number {
    const { clock, settings } = this.platform;
    const { projector, passed } = absorbHit(plate.state, tier, hit, clock.now, settings.balance.gear);
    if (projector.upAt !== plate.state.upAt) {
      const cause = hit.damage > settings.balance.gear.field.critical ? "critical" : "drained";
      this.events.emit({ kind: "field_reboot", subject, tier, cause, damage: hit.damage });
    }
    plate.patch(projector);
    const holds = isUp(projector, clock.now);
    this.defer(subject, () => this.flash(subject, holds));
    return passed;
  }

  private flash(subject: Subject, holds: boolean): void {
    subject.locate();
    this.plateOf(subject)?.label(this.platform.settings.balance.gear);
    const { dimension, chest } = subject;
    if (!dimension.isLoaded(chest)) return;
    dimension.native.playSound(holds ? SOUNDS.fieldHit : SOUNDS.fieldDown, chest);
    dimension.native.spawnParticle(holds ? PARTICLES.fieldFlash : PARTICLES.fieldBreak, chest);
  }
}
