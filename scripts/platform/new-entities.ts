import { world, type Entity } from "@minecraft/server";
import { CachedDimension } from "./cached-dimension.ts";
import { guard } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";
import { isSimulated } from "./simulated-players.ts";

/** Hundreds of entities load at once when a world opens. */
const PER_TICK = 20;

type Listener = (entity: Entity, typeId: string) => void;

function emit(listeners: readonly Listener[], entity: Entity): void {
  if (isSimulated(entity) || !entity.isValid) return;
  const typeId = entity.typeId;
  for (const listener of listeners) guard("a new entity", () => listener(entity, typeId));
}

/** Emits an event for each entity that spawns or loads. Only a few loaded entities are handled on each tick. */
export class NewEntities {
  private readonly spawnListeners: Listener[] = [];
  private readonly loadListeners: Listener[] = [];
  private readonly queue = new Set<Entity>();
  private quota = PER_TICK;

  constructor(scheduler: Scheduler) {
    world.afterEvents.entitySpawn.subscribe(({ entity }) => emit(this.spawnListeners, entity));
    world.afterEvents.entityLoad.subscribe(({ entity }) => {
      this.queue.add(entity);
      this.emitLoaded();
    });
    // After `/reload`, what is already loaded raises no event.
    for (const { native } of CachedDimension.vanilla())
      for (const entity of native.getEntities()) this.queue.add(entity);
    scheduler.every(1, "prepare", "loaded entities", () => {
      this.quota = PER_TICK;
      this.emitLoaded();
    });
  }

  onSpawn(listener: Listener): void {
    this.spawnListeners.push(listener);
  }

  onLoad(listener: Listener): void {
    this.loadListeners.push(listener);
  }

  private emitLoaded(): void {
    for (const entity of this.queue) {
      if (this.quota === 0) return;
      this.quota--;
      this.queue.delete(entity);
      emit(this.loadListeners, entity);
    }
  }
}
