/** The Allenite ray gun. Its HE is in the item's own property `ray_charge`, and nowhere else. */
import type { Block } from "@minecraft/server";
import { CABLE } from "../../../content/machines/rows.ts";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { RAY_GUN } from "../../../content/weapons.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { MACHINE_IDS } from "../../../platform/design.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { firstBlockOnRay, stepsToCover } from "../../../platform/rays.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeOf } from "../../../platform/store.ts";
import { isAmount } from "../../../platform/validators.ts";
import { centerOf, distance, offset, type Point } from "../../../rules/geometry.ts";
import { toTicks } from "../../../rules/units.ts";
import { distanceAlongRay, raySource } from "../../../rules/weapons.ts";
import { drawRay, inHand, PerSubject, type Held, type PlayerSubject } from "../../core/index.ts";
import type { PowerGrid } from "../../industry/index.ts";
import { ANY_SHIELD, type Dose } from "../../radiation/index.ts";
import type { Targets } from "./targets.ts";

const HALF_BLOCK: Point = { x: 0.5, y: 0.5, z: 0.5 };
/** The beam is drawn from below the eyes, where it would be seen end on. */
const MUZZLE_DROP = 0.3;

interface Trigger {
  tick: number;
  block?: Block;
}

function chargeOf({ stack }: Held): Saved<number> {
  return new Saved(stack, "ray_charge", isAmount, 0);
}

/** Like any EF, it passes through ordinary blocks. */
function beamLength(dimension: CachedDimension, from: Point, direction: Point, range: number): number {
  if (!dimension.isInHeightRange(from)) return range;
  const maxDistance = stepsToCover({ x: direction.x * range, y: direction.y * range, z: direction.z * range });
  const wall = firstBlockOnRay(dimension, from, direction, { includeTypes: ANY_SHIELD, maxDistance });
  if (!wall) return range;
  const center = centerOf(wall.location);
  return Math.min(range, distanceAlongRay(from, direction, { center, extent: HALF_BLOCK }) ?? distance(from, center));
}

export class RayGun {
  private readonly triggers = new PerSubject<Trigger, PlayerSubject>(() => ({ tick: -Infinity }));

  constructor(
    private readonly platform: Platform,
    private readonly targets: Targets,
    private readonly dose: Dose,
    private readonly grid: PowerGrid,
  ) {}

  /** On a cable or a machine it charges; anywhere else it fires. */
  click(subject: PlayerSubject, block?: Block): void {
    const { clock, scheduler, settings } = this.platform;
    const trigger = this.triggers.of(subject);
    if (clock.played - trigger.tick < toTicks(settings.balance.weapons.ray_gun.rest)) {
      trigger.block ??= block;
      return;
    }
    trigger.tick = clock.played;
    trigger.block = block;
    // Waits a tick, because the plain use may be reported before the use on a block that came with it.
    scheduler.defer("the ray gun", () => {
      const gun = subject.isAlive() ? inHand(subject.player, RAY_GUN) : undefined;
      if (!gun) return;
      const socket = trigger.block?.isValid ? trigger.block : undefined;
      if (chargeOf(gun).isNewer) this.platform.hints.show(subject.player, say("energatives.saved.newer"));
      else if (socket && [CABLE, ...MACHINE_IDS].includes(socket.typeId)) this.charge(subject, gun, socket);
      else this.fire(subject, gun);
    });
  }

  private charge({ player }: PlayerSubject, gun: Held, socket: Block): void {
    const capacity = this.platform.settings.balance.weapons.ray_gun.charge;
    const [network, charge] = [this.grid.networkAt(placeOf(socket)), chargeOf(gun).value];
    if (charge < capacity && network.charge() <= 0) {
      this.platform.hints.show(player, say("energatives.ray_gun.no_power"));
      return;
    }
    const amount = Math.min(capacity - charge, network.charge());
    if (amount > 0 && network.take(amount)) this.setCharge(gun, charge + amount);
    player.sendMessage(toRaw(["§7", say("energatives.ray_gun.charge", Math.floor(chargeOf(gun).value), capacity)]));
  }

  private setCharge(gun: Held, charge: number): void {
    const capacity = this.platform.settings.balance.weapons.ray_gun.charge;
    chargeOf(gun).set(charge);
    gun.stack.setLore([toRaw(["§r§7", say("energatives.ray_gun.charge", Math.floor(charge), capacity)])]);
    gun.slot.write(gun.stack);
  }

  private fire(shooter: PlayerSubject, gun: Held): void {
    const { balance } = this.platform.settings;
    const { range, shot } = balance.weapons.ray_gun;
    const beam = raySource(balance);
    const charge = chargeOf(gun).value;
    if (charge < shot) {
      this.platform.hints.show(shooter.player, say("energatives.ray_gun.flat"));
      return;
    }
    this.setCharge(gun, charge - shot);

    shooter.locate();
    const { player, dimension, place } = shooter;
    const [eyes, aim] = [player.getHeadLocation(), player.getViewDirection()];
    const length = beamLength(dimension, eyes, aim, range);
    for (const entity of this.targets.around(dimension, eyes, length)) {
      const reach = entity.id === shooter.id ? undefined : distanceAlongRay(eyes, aim, entity.getAABB());
      if (reach === undefined || reach > length) continue;
      const victim = this.targets.victim(entity);
      const origin = {
        ...place,
        kind: "ray",
        efClass: beam.efClass,
        by: player.name,
        range: Math.round(reach),
      } as const;
      if (victim) this.dose.expose(victim, { ...beam, origin });
    }

    const muzzle = offset(eyes, 0, -MUZZLE_DROP, 0);
    if (!dimension.isLoaded(muzzle)) return;
    drawRay(dimension, PARTICLES.alleniteRay, muzzle, offset(eyes, aim.x * length, aim.y * length, aim.z * length));
    dimension.native.playSound(SOUNDS.rayGun, muzzle);
  }
}
