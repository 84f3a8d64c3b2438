import { Player, world, type Entity, type ItemStack } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { ItemEntity } from "../../../platform/item-entities.ts";
import type { Platform } from "../../../platform/platform.ts";
import { distance } from "../../../rules/geometry.ts";
import { coolCarried, cooled, deadlineOf, type RiceniteStacks } from "./stacks.ts";

const CHECK_TICKS = 5;
/** A death and its drops are separate events, which arrive within this many ticks and blocks of each other. */
const DEATH_TICKS = 2;
const DEATH_BLOCKS = 3;

interface TrackedItem {
  readonly item: ItemEntity;
  readonly coolsAt: number;
  readonly appearedAt: number;
}

/** The stack of an item entity is read-only, so the entity is swapped for another. */
function swap(entity: Entity, stack: ItemStack): void {
  const velocity = entity.getVelocity();
  const replacement = CachedDimension.of(entity).spawnItem(stack, entity.location);
  entity.remove();
  replacement.clearVelocity();
  replacement.applyImpulse(velocity);
}

/** Cools Ricenite that lies on the ground, and what a player carried when they died. */
export class DroppedRicenite {
  private readonly tracked = new Map<string, TrackedItem>();

  constructor(
    private readonly platform: Platform,
    stacks: RiceniteStacks,
  ) {
    platform.itemEntities.onArrival((item, arrival) => {
      if (item.typeId !== RICENITE.dust.id) return;
      const replacement = stacks.applyExpiry(item.stack, item.typeId);
      const appearedAt = arrival === "appeared" ? platform.clock.played : -Infinity;
      if (replacement) swap(item.entity, replacement);
      else this.tracked.set(item.entity.id, { item, coolsAt: deadlineOf(item.stack) ?? Infinity, appearedAt });
    });
    platform.scheduler.every(CHECK_TICKS, "work", "cooling dropped Ricenite", () => {
      this.cool(({ coolsAt }) => coolsAt <= platform.clock.now);
    });
    world.afterEvents.entityDie.subscribe(({ deadEntity }) => {
      if (deadEntity instanceof Player && deadEntity.isValid) this.coolDeathDrops(deadEntity);
    });
  }

  private coolDeathDrops(player: Player): void {
    coolCarried(player);
    const since = this.platform.clock.played - DEATH_TICKS;
    const [dimension, location] = [CachedDimension.of(player), player.location];
    this.platform.scheduler.after(DEATH_TICKS, "cooling death drops", () => {
      this.cool(({ item: { entity }, appearedAt }) => {
        if (appearedAt < since || !entity.isValid) return false;
        return CachedDimension.of(entity) === dimension && distance(entity.location, location) <= DEATH_BLOCKS;
      });
    });
  }

  private cool(isDue: (tracked: TrackedItem) => boolean): void {
    for (const [id, tracked] of this.tracked) {
      if (!isDue(tracked)) continue;
      this.tracked.delete(id);
      // One that was picked up is gone, and one that was unloaded arrives again.
      if (tracked.item.entity.isValid) swap(tracked.item.entity, cooled(tracked.item.stack));
    }
  }
}
