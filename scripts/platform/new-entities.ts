import { world, type Entity } from "@minecraft/server";
import { CachedDimension } from "./cached-dimension.ts";
import { guard } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";

/** A world that opens loads hundreds at once. */
const PER_TICK = 20;

type Listener = (entity: Entity, typeId: string) => void;

function tell(listeners: readonly Listener[], entity: Entity): void {
  if (!entity.isValid) return;
  const typeId = entity.typeId;
  for (const listener of listeners) guard("a new entity", () => listener(entity, typeId));
}

/** Tells features of each entity that spawns, and of those that come back with their chunks, a few on each tick. */
export class NewEntities {
  private readonly spawnListeners: Listener[] = [];
  private readonly loadListeners: Listener[] = [];
  private readonly waiting = new Set<Entity>();
  private room = PER_TICK;

  constructor(scheduler: Scheduler) {
    world.afterEvents.entitySpawn.subscribe(({ entity }) => tell(this.spawnListeners, entity));
    world.afterEvents.entityLoad.subscribe(({ entity }) => {
      this.waiting.add(entity);
      this.announce();
    });
    // After `/reload`, what is already loaded raises no event.
    for (const { native } of CachedDimension.vanilla())
      for (const entity of native.getEntities()) this.waiting.add(entity);
    scheduler.every(1, "prepare", "loaded entities", () => {
      this.room = PER_TICK;
      this.announce();
    });
  }

  onSpawn(listener: Listener): void {
    this.spawnListeners.push(listener);
  }

  onLoad(listener: Listener): void {
    this.loadListeners.push(listener);
  }

  private announce(): void {
    for (const entity of this.waiting) {
      if (this.room === 0) return;
      this.room--;
      this.waiting.delete(entity);
      tell(this.loadListeners, entity);
    }
  }
}
