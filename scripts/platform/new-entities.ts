import { world, type Entity } from "@minecraft/server";
import { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import type { ExplosionDrops } from "./explosion-drops.ts";
import { guard } from "./guard.ts";
import { Quota } from "./quota.ts";
import type { Scheduler } from "./scheduler.ts";
import { isSimulated } from "./simulated-players.ts";
import { Spawns } from "./spawns.ts";

/** Hundreds of entities load at once when a world opens. */
const PER_TICK = 20;

/** `tick` is when it spawned, or when it is reported as loaded. */
type Listener = (entity: Entity, typeId: string, tick: number) => void;

function emit(listeners: readonly Listener[], entity: Entity, tick: number): void {
  if (isSimulated(entity) || !entity.isValid) return;
  const typeId = entity.typeId;
  for (const listener of listeners) guard("a new entity", () => listener(entity, typeId, tick));
}

/** Emits an event for each entity that spawns or loads. Only a few of each are handled on each tick. */
export class NewEntities {
  readonly spawns: Spawns;
  private readonly spawnListeners: Listener[] = [];
  private readonly loadListeners: Listener[] = [];
  private readonly queue = new Set<Entity>();
  private readonly quota: Quota;

  constructor(
    private readonly clock: Clock,
    scheduler: Scheduler,
    drops: ExplosionDrops,
  ) {
    this.quota = new Quota(clock, PER_TICK);
    this.spawns = new Spawns(clock, scheduler, drops, (entity, tick) => emit(this.spawnListeners, entity, tick));
    world.afterEvents.entityLoad.subscribe(({ entity }) => {
      this.queue.add(entity);
      this.emitLoaded();
    });
    // After `/reload`, what is already loaded raises no event.
    for (const { native } of CachedDimension.vanilla())
      for (const entity of native.getEntities()) this.queue.add(entity);
    scheduler.whileAny(this.queue, "prepare", "loaded entities", () => this.emitLoaded());
  }

  onSpawn(listener: Listener): void {
    this.spawnListeners.push(listener);
  }

  onLoad(listener: Listener): void {
    this.loadListeners.push(listener);
  }

  private emitLoaded(): void {
    for (const entity of this.queue) {
      if (!this.quota.take()) return;
      this.queue.delete(entity);
      emit(this.loadListeners, entity, this.clock.played);
    }
  }
}
