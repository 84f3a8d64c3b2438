/**
 * Follows thrown dust until it has rested, then pours it. The item entity's property `settles_at` marks it as thrown,
 * and holds its deadline once it is on the ground; `thrown_by` names the thrower.
 */
import { ItemStack, world, type Entity } from "@minecraft/server";
import { POWDER_OF_DUST } from "../../../content/matter.ts";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { CachedDimension, stateOf } from "../../../platform/cached-dimension.ts";
import { mayBuild } from "../../../platform/game-modes.ts";
import { itemEntityOf } from "../../../platform/item-entities.ts";
import type { Platform } from "../../../platform/platform.ts";
import { bareProperty } from "../../../platform/saved.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { isString, isTick } from "../../../platform/validators.ts";
import { bottomCenterOf, cellOf, isSamePoint, offset, SIDES } from "../../../rules/geometry.ts";
import { toTicks } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import { deadlineOf, hasNewerDeadline, type RiceniteStacks } from "../ricenite/stacks.ts";
import { cellUnderfoot } from "./layer.ts";
import type { LayerPlacer } from "./layer-placer.ts";

const settlingTime = bareProperty("settles_at", isSettlingTime);
const thrownBy = bareProperty("thrown_by", isString);
const IN_THE_AIR = -1;
/** Often enough that the dust is a layer before its thrower may pick it up again, two seconds after the throw. */
const CHECK_TICKS = 2;
/** An explosion can scatter hundreds of layers, whose dust then lands together. */
const POURS_PER_CHECK = 8;
const FOLLOWED_PER_CHECK = 64;

const DROPPERS = ["minecraft:dropper", "minecraft:dispenser"];

interface Falling {
  readonly entity: Entity;
  settlesAt: number;
}

function isSettlingTime(value: unknown): value is number {
  return value === IN_THE_AIR || isTick(value);
}

function isAtDropperFace(entity: Entity): boolean {
  const [dimension, cell] = [CachedDimension.of(entity), cellOf(entity.location)];
  const droppers = dimension.findAll(offset(cell, -1, -1, -1), offset(cell, 1, 1, 1), DROPPERS);
  return droppers.some((dropper) => {
    const facing = SIDES.findIndex(([x, y, z]) => isSamePoint(offset(dropper, x, y, z), cell));
    const block = facing < 0 ? undefined : dimension.blockAt(dropper);
    return block !== undefined && stateOf(block.permutation, "facing_direction") === facing;
  });
}

export class DustSettling {
  private readonly falling = new Map<string, Falling>();

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly ricenite: RiceniteStacks,
    private readonly layerPlacer: LayerPlacer,
  ) {
    world.afterEvents.entityItemDrop.subscribe(({ entity, items }) => {
      if (isSimulated(entity)) return;
      // Items dropped on death were not thrown, and must stay available to pick up.
      const thrower = subjects.find(entity.id);
      if (!thrower?.player || !thrower.isAlive() || !mayBuild(thrower.player)) return;
      for (const item of items)
        if (POWDER_OF_DUST.has(itemEntityOf(item)?.typeId ?? "")) this.follow(item, thrower.player.name);
    });
    platform.itemEntities.onArrival(({ entity, typeId }, arrival) => {
      if (!POWDER_OF_DUST.has(typeId) || !entity.isValid) return;
      const settlesAt = settlingTime(entity).value;
      if (settlesAt !== undefined) this.falling.set(entity.id, { entity, settlesAt });
      else if (arrival === "appeared" && isAtDropperFace(entity)) this.follow(entity, "(dropper)");
    });
    platform.scheduler.every(CHECK_TICKS, "work", "settling dust", () => this.checkSome());
  }

  follow(entity: Entity, by: string | undefined): void {
    thrownBy(entity).set(by);
    settlingTime(entity).set(IN_THE_AIR);
    this.falling.set(entity.id, { entity, settlesAt: IN_THE_AIR });
  }

  private checkSome(): void {
    let [checks, pours] = [Math.min(this.falling.size, FOLLOWED_PER_CHECK), POURS_PER_CHECK];
    for (const [id, falling] of this.falling) {
      if (checks-- === 0 || pours === 0) return;
      // Taken out first, so that a fault in pouring cannot repeat and copy the dust.
      this.falling.delete(id);
      if (!falling.entity.isValid) continue;
      if (this.hasRested(falling)) {
        pours--;
        this.pour(falling.entity);
      } else {
        this.falling.set(id, falling);
      }
    }
  }

  private hasRested(falling: Falling): boolean {
    const { clock, settings } = this.platform;
    const isResting = falling.entity.isOnGround;
    if (isResting === (falling.settlesAt === IN_THE_AIR)) {
      falling.settlesAt = isResting ? clock.now + toTicks(settings.balance.layers.settle_time) : IN_THE_AIR;
      settlingTime(falling.entity).set(falling.settlesAt);
    }
    return isResting && falling.settlesAt <= clock.now;
  }

  private pour(entity: Entity): void {
    // The item is read again, because stacks merge on the ground and a hopper may have taken some.
    const item = itemEntityOf(entity);
    const stack = item && (this.ricenite.applyExpiry(item.stack, item.typeId) ?? item.stack);
    const powder = stack && POWDER_OF_DUST.get(stack.typeId);
    if (!stack || !powder || hasNewerDeadline(stack, powder.dust)) return;

    const [dimension, location, units] = [CachedDimension.of(entity), entity.location, stack.amount];
    const cell = cellUnderfoot(location);
    const laid = this.layerPlacer.pour(dimension, cell, {
      powder,
      units,
      coolsAt: powder.efClass === 5 ? deadlineOf(stack) : undefined,
      by: thrownBy(entity).value,
    });
    if (laid === 0) {
      settlingTime(entity).set(undefined);
      return;
    }
    entity.remove();
    if (laid < units) this.platform.itemEntities.drop(dimension, new ItemStack(powder.dust, units - laid), location);
    dimension.native.playSound(SOUNDS.dustSettle, location);
    dimension.native.spawnParticle(PARTICLES.dustPuff, bottomCenterOf(cell));
  }
}
