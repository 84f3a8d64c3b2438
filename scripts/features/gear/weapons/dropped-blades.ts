/** No item component resists explosions, so a dropped blade that one destroys is put back. Nothing here is saved. */
import { world, type Entity, type ItemStack } from "@minecraft/server";
import { BLADE } from "../../../content/weapons.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Explosion } from "../../../platform/explosions.ts";
import type { ItemEntity } from "../../../platform/item-entities.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { cellOf, distance, offset, type Point } from "../../../rules/geometry.ts";
import { cubeAround, overlaps } from "../../../rules/site-boxes.ts";
import { isBoxLoaded } from "../../core/index.ts";

/** The game may remove a destroyed item only in the next tick. */
const REMOVAL_TICKS = 2;
/** No collector takes an item from farther away. */
const COLLECTING_REACH = 4;
/** An explosion hurts entities farther out than it breaks blocks. */
const HURT_MARGIN = 16;
const COLLECTORS = ["minecraft:hopper", "minecraft:portal", "minecraft:end_portal"];

interface BladeAtRisk {
  readonly stack: ItemStack;
  readonly dimension: CachedDimension;
  readonly location: Point;
  readonly tick: number;
  wasPickedUp?: boolean;
}

/** Hoppers, portals and unloaded chunks take an item with no event. It still exists, so a second would be a copy. */
function mayVanishWithoutEvent(dimension: CachedDimension, location: Point, velocity: Point): boolean {
  const reach = 1 + Math.ceil(Math.hypot(velocity.x, velocity.y, velocity.z) * (REMOVAL_TICKS + 1));
  const { from, to } = cubeAround(cellOf(location), reach);
  if (!isBoxLoaded(dimension, { from, to }) || dimension.contains(offset(from, 0, -1, 0), to, COLLECTORS)) return true;
  const carts = { type: "minecraft:hopper_minecart", location, maxDistance: COLLECTING_REACH };
  return dimension.native.getEntities(carts).length > 0;
}

export class DroppedBlades {
  private readonly dropped = new Map<string, Pick<ItemEntity, "entity" | "stack">>();
  private readonly atRisk = new Map<string, BladeAtRisk>();

  constructor(private readonly platform: Platform) {
    platform.itemEntities.onArrival((item) => {
      if (item.typeId !== BLADE) return;
      this.forgetGone();
      this.dropped.set(item.entity.id, item);
    });
    platform.explosions.before((explosion) => this.watchAround(explosion));
    world.afterEvents.entityItemPickup.subscribe(({ entity, items }) => {
      if (isSimulated(entity) || this.atRisk.size === 0 || !items.some(({ typeId }) => typeId === BLADE)) return;
      for (const blade of this.atRisk.values()) {
        if (!entity.isValid || distance(entity.location, blade.location) <= COLLECTING_REACH) blade.wasPickedUp = true;
      }
    });
  }

  private forgetGone(): void {
    for (const [id, { entity }] of this.dropped) if (!entity.isValid) this.dropped.delete(id);
  }

  /** An explosion that breaks no block may be anywhere. Those of one tick share one look at each blade. */
  private watchAround({ bounds }: Explosion): void {
    // A blade may still be waiting in the spill of an earlier explosion.
    for (const item of this.platform.itemEntities.peek())
      if (item.typeId === BLADE) this.dropped.set(item.entity.id, item);
    for (const [id, { entity, stack }] of this.dropped) {
      if (this.atRisk.get(id)?.tick === this.platform.clock.played) continue;
      if (!entity.isValid) this.dropped.delete(id);
      else if (!bounds || overlaps(bounds, cubeAround(entity.location, HURT_MARGIN))) this.watch(entity, stack);
    }
  }

  private watch(entity: Entity, stack: ItemStack): void {
    const { id, location } = entity;
    const dimension = CachedDimension.of(entity);
    if (mayVanishWithoutEvent(dimension, location, entity.getVelocity())) return;
    const blade: BladeAtRisk = { stack, dimension, location, tick: this.platform.clock.played };
    // If several explosions follow each other, the last one decides.
    this.atRisk.set(id, blade);
    const { scheduler } = this.platform;
    scheduler.after(REMOVAL_TICKS, "a blade in an explosion", () => {
      // One that was unloaded still exists.
      const isGone = dimension.isLoaded(location) && !world.getEntity(id)?.isValid;
      // The event for a pickup in this tick has not arrived yet.
      scheduler.defer("a blade in an explosion", () => {
        if (this.atRisk.get(id) !== blade) return;
        this.atRisk.delete(id);
        if (isGone && !blade.wasPickedUp) this.restore(blade);
      });
    });
  }

  private restore({ dimension, stack, location }: BladeAtRisk): void {
    const entity = this.platform.itemEntities.drop(dimension, stack, location);
    this.dropped.set(entity.id, { entity, stack });
  }
}
