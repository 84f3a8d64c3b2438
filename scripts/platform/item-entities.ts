import { ItemStack, type Entity } from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";
import type { CachedDimension } from "./cached-dimension.ts";
import { guard } from "./guard.ts";
import type { NewEntities } from "./new-entities.ts";
import type { Scheduler } from "./scheduler.ts";

/** `appeared` is new to the world, `ours` was spawned by `drop`, and `loaded` was there already. */
type Arrival = "appeared" | "ours" | "loaded";

export interface ItemEntity {
  readonly entity: Entity;
  readonly stack: ItemStack;
  readonly typeId: string;
}

const ITEM = "minecraft:item";
const SPAWN_EVENT_TICKS = 5;

export function itemEntityOf(entity: Entity): ItemEntity | undefined {
  const stack = entity.isValid ? entity.getComponent("minecraft:item")?.itemStack : undefined;
  return stack && { entity, stack, typeId: stack.typeId };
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

/** Emits one event for each item on the ground, however it got there. All listeners share one read of the item. */
export class ItemEntities {
  private readonly listeners: ((item: ItemEntity, arrival: Arrival) => void)[] = [];
  private readonly ours = new Set<string>();

  constructor(
    private readonly scheduler: Scheduler,
    newEntities: NewEntities,
  ) {
    newEntities.onSpawn((entity, typeId) => {
      if (typeId === ITEM) this.emit(entity, this.ours.size > 0 && this.ours.delete(entity.id) ? "ours" : "appeared");
    });
    newEntities.onLoad((entity, typeId) => {
      if (typeId === ITEM) this.emit(entity, "loaded");
    });
  }

  onArrival(listener: (item: ItemEntity, arrival: Arrival) => void): void {
    this.listeners.push(listener);
  }

  drop(dimension: CachedDimension, stack: ItemStack, at: Point): Entity {
    const entity = dimension.spawnItem(stack, at);
    const id = entity.id;
    this.ours.add(id);
    // An item that is picked up at once raises no spawn event.
    this.scheduler.after(SPAWN_EVENT_TICKS, "forgetting a drop", () => this.ours.delete(id));
    return entity;
  }

  private emit(entity: Entity, arrival: Arrival): void {
    const item = itemEntityOf(entity);
    if (!item) return;
    for (const listener of this.listeners) guard("a dropped item", () => listener(item, arrival));
  }
}
