import { system, world, type Entity, type EntitySpawnAfterEvent } from "@minecraft/server";
import type { Clock } from "./clock.ts";
import type { ExplosionDrops } from "./explosion-drops.ts";
import { guard } from "./guard.ts";
import { Quota } from "./quota.ts";
import type { Scheduler } from "./scheduler.ts";

/** More than a player drops when they die. */
const PER_TICK = 64;
/** Skipping a drop takes one call, and reading an item takes six. */
const DROP_SHARE = 1 / 6;
/** How many of a tick's events are looked at for the spawns that came before or after its explosions. */
const MAX_SIFTED = 32;

interface Spawn {
  readonly event: EntitySpawnAfterEvent;
  readonly tick: number;
  /** If its entity is one of these, it needs no reading. */
  readonly drops?: ReadonlySet<Entity>;
}

/**
 * Returns the events that may be about something other than `drops`. Their number is known, and an explosion's drops
 * come in a row, so the search goes inwards from both ends. It relies on the game giving one object for one entity only
 * after it has seen that happen.
 */
function sift(events: EntitySpawnAfterEvent[], drops: readonly Entity[]): EntitySpawnAfterEvent[] {
  if (drops.length === 0) return events;
  const count = events.length - drops.length;
  const others: EntitySpawnAfterEvent[] = [];
  for (let sifted = 1; sifted <= MAX_SIFTED; sifted++) {
    const event = sifted % 2 === 0 ? events.pop() : events.shift();
    if (!event) break;
    if (!drops.includes(event.entity)) others.push(event);
    if (others.length === count && count < sifted) return others;
  }
  return others.concat(events);
}

/** The only subscriber to spawns. It reports a few in each tick, in order, and leaves out the drops of exploded blocks. */
export class Spawns {
  private readonly waiting = new Set<Spawn | (() => void)>();
  private readonly unseen = new Set<Spawn>();
  /** The events of a tick with an explosion. None has been read. */
  private held: EntitySpawnAfterEvent[] | undefined;
  private readonly quota: Quota;

  constructor(
    private readonly clock: Clock,
    scheduler: Scheduler,
    private readonly drops: ExplosionDrops,
    private readonly listener: (entity: Entity, tick: number) => void,
  ) {
    this.quota = new Quota(clock, PER_TICK);
    world.afterEvents.entitySpawn.subscribe((event) => {
      if (this.held) this.held.push(event);
      else if (drops.areExpected) this.hold(event);
      else this.add([event]);
    });
    scheduler.whileAny(this.waiting, "prepare", "spawned entities", () => this.report());
  }

  /** Runs the task when all that has spawned so far has been reported. */
  afterWaiting(task: () => void): void {
    if (this.waiting.size > 0) this.waiting.add(task);
    else task();
  }

  /** Returns the entities that have yet to be reported, each only once. Those among an explosion's drops are left out. */
  peek(): Entity[] {
    const entities = Array.from(this.unseen, ({ event }) => event.entity);
    this.unseen.clear();
    return entities;
  }

  private hold(first: EntitySpawnAfterEvent): void {
    const events = (this.held = [first]);
    // This runs at the end of the tick, when the last event has come.
    system.run(() => {
      this.held = undefined;
      let drops: Entity[] = [];
      guard("an explosion's drops", () => (drops = this.drops.take()));
      const others = sift(events, drops);
      this.add(others, drops.length > 0 && others.length > MAX_SIFTED ? new Set(drops) : undefined);
    });
  }

  private add(events: readonly EntitySpawnAfterEvent[], drops?: ReadonlySet<Entity>): void {
    for (const event of events) {
      const spawn = { event, tick: this.clock.played, drops };
      this.waiting.add(spawn);
      if (!drops) this.unseen.add(spawn);
    }
    this.report();
  }

  private report(): void {
    for (const next of this.waiting) {
      if (this.quota.isSpent) return;
      this.waiting.delete(next);
      guard("a spawned entity", typeof next === "function" ? next : () => this.read(next));
    }
  }

  private read(spawn: Spawn): void {
    this.unseen.delete(spawn);
    const { entity } = spawn.event;
    const isDrop = spawn.drops?.has(entity) === true;
    this.quota.take(isDrop ? DROP_SHARE : 1);
    if (!isDrop) this.listener(entity, spawn.tick);
  }
}
