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
/** Drops that are reported late have had time to roll. */
const ROLLED_BLOCKS = 8;
/** Dust that was made together cools together, and each swap takes about ten calls. */
const COOLED_PER_CHECK = 32;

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
    platform.itemEntities.onArrival((item, arrival, tick) => {
      if (item.typeId !== RICENITE.dust.id) return;
      const replacement = stacks.applyExpiry(item.stack, item.typeId);
      const appearedAt = arrival === "appeared" ? tick : -Infinity;
      if (replacement) swap(item.entity, replacement);
      else this.tracked.set(item.entity.id, { item, coolsAt: deadlineOf(item.stack) ?? Infinity, appearedAt });
    });
    platform.scheduler.every(CHECK_TICKS, "work", "cooling dropped Ricenite", () => {
      this.cool(({ coolsAt }) => coolsAt <= platform.clock.now, COOLED_PER_CHECK);
    });
    world.afterEvents.entityDie.subscribe(({ deadEntity }) => {
      if (deadEntity instanceof Player && deadEntity.isValid) this.coolDeathDrops(deadEntity);
    });
  }

  private coolDeathDrops(player: Player): void {
    coolCarried(player);
    const { clock, scheduler, itemEntities } = this.platform;
    const [diedAt, dimension, location] = [clock.played, CachedDimension.of(player), player.location];
    const isTheirs = ({ item: { entity }, appearedAt }: TrackedItem): boolean => {
      if (Math.abs(appearedAt - diedAt) > DEATH_TICKS || !entity.isValid) return false;
      const reach = clock.played > diedAt + DEATH_TICKS ? ROLLED_BLOCKS : DEATH_BLOCKS;
      return CachedDimension.of(entity) === dimension && distance(entity.location, location) <= reach;
    };
    scheduler.after(DEATH_TICKS, "cooling death drops", () => itemEntities.afterWaiting(() => this.cool(isTheirs)));
  }

  private cool(isDue: (tracked: TrackedItem) => boolean, most = Infinity): void {
    let count = 0;
    for (const [id, tracked] of this.tracked) {
      if (!isDue(tracked)) continue;
      this.tracked.delete(id);
      // One that was picked up is gone, and one that was unloaded arrives again.
      if (tracked.item.entity.isValid) swap(tracked.item.entity, cooled(tracked.item.stack));
      if (++count === most) return;
    }
  }
}
