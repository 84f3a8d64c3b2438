import { ItemStack, type Entity } from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../rules/units.ts";
import type { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import { guard } from "./guard.ts";
import type { NewEntities } from "./new-entities.ts";
import type { Scheduler } from "./scheduler.ts";
import { withoutSimulated } from "./simulated-players.ts";

/** `appeared` is new to the world, `ours` was spawned by `drop`, and `loaded` was there already. */
type Arrival = "appeared" | "ours" | "loaded";

export interface ItemEntity {
  readonly entity: Entity;
  readonly stack: ItemStack;
  readonly typeId: string;
}

/** `tick` is when it arrived. After a large spill, that is some ticks before it is reported. */
type Listener = (item: ItemEntity, arrival: Arrival, tick: number) => void;

const ITEM = "minecraft:item";
const SPAWN_EVENT_TICKS = 5;

function read(entity: Entity): ItemEntity | undefined {
  const stack = entity.getComponent("minecraft:item")?.itemStack;
  return stack && { entity, stack, typeId: stack.typeId };
}

export function itemEntityOf(entity: Entity): ItemEntity | undefined {
  return entity.isValid ? read(entity) : undefined;
}

const stackSizes = new Map<string, number>();

export function stackSize(typeId: string): number {
  const size = stackSizes.get(typeId) ?? new ItemStack(typeId).maxAmount;
  stackSizes.set(typeId, size);
  return size;
}

export function stacksOf(typeId: string, count: number): ItemStack[] {
  const size = stackSize(typeId);
  return Array.from({ length: Math.ceil(count / size) }, (_, index) => {
    return new ItemStack(typeId, Math.min(size, count - index * size));
  });
}

/** Emits one event for each item on the ground, but an exploded block's drop. All listeners share one read of the item. */
export class ItemEntities {
  private readonly listeners: Listener[] = [];
  /** The tick of each drop, by its id. */
  private readonly ours = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    scheduler: Scheduler,
    private readonly newEntities: NewEntities,
  ) {
    newEntities.onSpawn((entity, typeId, tick) => {
      if (typeId !== ITEM) return;
      this.emit(entity, this.ours.size > 0 && this.ours.delete(entity.id) ? "ours" : "appeared", tick);
    });
    newEntities.onLoad((entity, typeId, tick) => {
      if (typeId === ITEM) this.emit(entity, "loaded", tick);
    });
    // An item that is picked up at once raises no spawn event.
    scheduler.every(TICKS_PER_SECOND, "prepare", "forgetting drops", () => {
      const before = clock.played - SPAWN_EVENT_TICKS;
      this.afterWaiting(() => {
        for (const [id, tick] of this.ours) if (tick < before) this.ours.delete(id);
      });
    });
  }

  onArrival(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Runs the task when every item that has appeared so far has been reported. */
  afterWaiting(task: () => void): void {
    this.newEntities.spawns.afterWaiting(task);
  }

  /** Reads the items that have yet to be reported, however many, and each only once. Safe in restricted execution. */
  peek(): ItemEntity[] {
    return withoutSimulated(this.newEntities.spawns.peek()).flatMap((entity) => itemEntityOf(entity) ?? []);
  }

  drop(dimension: CachedDimension, stack: ItemStack, at: Point): Entity {
    const entity = dimension.spawnItem(stack, at);
    this.ours.set(entity.id, this.clock.played);
    return entity;
  }

  private emit(entity: Entity, arrival: Arrival, tick: number): void {
    const item = read(entity);
    if (!item) return;
    for (const listener of this.listeners) guard("a dropped item", () => listener(item, arrival, tick));
  }
}
