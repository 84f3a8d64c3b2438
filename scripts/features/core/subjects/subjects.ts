import { world, type Entity, type Player } from "@minecraft/server";
import { CACHE_LIFETIMES, isRefreshDue } from "../../../platform/cache.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { report } from "../../../platform/guard.ts";
import type { Platform } from "../../../platform/platform.ts";
import { RoundRobin } from "../../../platform/round-robin.ts";
import { insertByName } from "../../../platform/scheduler.ts";
import { isSimulated, withoutSimulated } from "../../../platform/simulated-players.ts";
import { PLAYER_PERIOD, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { Subject, type PlayerSubject } from "./subject.ts";

const MOB_PERIOD = TICKS_PER_SECOND;
const MOB_WATCH_TICKS = CACHE_LIFETIMES.mobSearch + 2 * MOB_PERIOD;
/** Delayed tasks may still need the data of a subject that has gone. */
const RELEASE_DELAY_TICKS = 5 * TICKS_PER_SECOND;
/** Reading a mob for the first time is expensive, so a large group is added over several seconds. */
const NEW_MOBS_PER_TICK = 10;

const UPDATE_PHASES = ["sense", "dose", "work", "display"] as const;
type UpdatePhase = (typeof UPDATE_PHASES)[number];

interface Listener {
  readonly name: string;
  readonly run: (subject: Subject) => void;
}

/** A mob raises no event in a portal, and near the origin it comes out at almost the same coordinates. */
function locate(subject: Subject): void {
  const checksDimension = !subject.player && isRefreshDue("mobDimension", subject.updates + 1, subject.period);
  subject.locate(checksDimension ? CachedDimension.of(subject.entity) : undefined);
}

/** Tracks and updates every player, and the mobs that are near a source or have a dose. */
export class Subjects {
  private readonly playerSchedule = new RoundRobin<PlayerSubject>(PLAYER_PERIOD);
  private readonly mobSchedule = new RoundRobin<Subject>(MOB_PERIOD);
  private readonly listeners: Record<UpdatePhase, { players: Listener[]; mobs: Listener[] }> = {
    sense: { players: [], mobs: [] },
    dose: { players: [], mobs: [] },
    work: { players: [], mobs: [] },
    display: { players: [], mobs: [] },
  };
  /** The subjects that are updated in this tick. */
  private readonly due = new Set<Subject>();
  private readonly mobQueue = new Map<string, Entity>();

  constructor(private readonly platform: Platform) {
    for (const player of withoutSimulated(world.getAllPlayers())) this.ofPlayer(player);
    world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
      if (isSimulated(player) || !player.isValid) return;
      // A player who rejoins keeps their id, but not their handle.
      if (initialSpawn && this.playerSchedule.get(player.id)?.entity.isValid === false)
        this.remove(this.playerSchedule, player.id);
      this.relocate(player);
    });
    world.afterEvents.playerDimensionChange.subscribe(({ player }) => {
      if (isSimulated(player)) return;
      if (player.isValid) this.relocate(player);
    });
    world.afterEvents.playerLeave.subscribe(({ playerId }) => this.remove(this.playerSchedule, playerId));
    for (const phase of UPDATE_PHASES) platform.scheduler.every(1, phase, `subjects (${phase})`, () => this.run(phase));
  }

  /** For every player four times a second, and for every watched mob once a second. */
  onUpdate(phase: UpdatePhase, name: string, run: (subject: Subject) => void): void {
    for (const listeners of Object.values(this.listeners[phase])) insertByName(listeners, { name, run });
  }

  onPlayerUpdate(phase: UpdatePhase, name: string, run: (subject: PlayerSubject) => void): void {
    insertByName(this.listeners[phase].players, { name, run: run as Listener["run"] });
  }

  players(): PlayerSubject[] {
    return this.playerSchedule.all();
  }

  countMobs(): number {
    return this.mobSchedule.size;
  }

  find(id: string): Subject | undefined {
    return this.playerSchedule.get(id) ?? this.mobSchedule.get(id);
  }

  ofPlayer(player: Player): PlayerSubject {
    const id = player.id;
    const subject = this.playerSchedule.get(id) ?? (new Subject(id, player, PLAYER_PERIOD) as PlayerSubject);
    this.playerSchedule.set(id, subject);
    return subject;
  }

  /** Ignores what is not alive. */
  watchMob(entity: Entity): Subject | undefined {
    const id = entity.id;
    let subject = this.mobSchedule.get(id);
    if (!subject) {
      if (!entity.getComponent("minecraft:health") || !entity.getComponent("minecraft:type_family")) return undefined;
      subject = new Subject(id, entity, MOB_PERIOD);
      this.mobSchedule.set(id, subject);
    }
    this.keepWatching(subject);
    return subject;
  }

  /** Like `watchMob`, but a new mob waits in a queue. Use it when there may be many. */
  queueMob(entity: Entity): void {
    const id = entity.id;
    const subject = this.mobSchedule.get(id);
    if (subject) this.keepWatching(subject);
    else this.mobQueue.set(id, entity);
  }

  /** Queues a mob that has just loaded. One that was away only briefly still has an invalid handle to remove. */
  onMobLoaded(entity: Entity): void {
    const id = entity.id;
    if (this.mobSchedule.get(id)?.entity.isValid === false) this.remove(this.mobSchedule, id);
    this.mobQueue.set(id, entity);
  }

  keepWatching(subject: Subject): void {
    subject.watchedUntil = this.platform.clock.played + MOB_WATCH_TICKS;
  }

  /** Runs a task for a subject that may have left or unloaded. Checking first would cost a call on every update. */
  runIfValid<Kind extends Subject>(subject: Kind, name: string, task: (subject: Kind) => void): boolean {
    try {
      task(subject);
    } catch (error) {
      if (!subject.entity.isValid) return false;
      report(name, error);
    }
    return true;
  }

  /** Attachments refer back to their subject, and QuickJS collects such cycles only after its heap has grown by half. */
  private remove<Kind extends Subject>(schedule: RoundRobin<Kind>, id: string): void {
    const subject = schedule.get(id);
    schedule.delete(id);
    if (subject)
      this.platform.scheduler.after(RELEASE_DELAY_TICKS, "forgetting a subject", () => (subject.attachments = []));
  }

  private relocate(player: Player): void {
    this.ofPlayer(player).locate(CachedDimension.of(player));
  }

  private run(phase: UpdatePhase): void {
    if (phase === "sense") this.pickDue();
    const { players, mobs } = this.listeners[phase];
    for (const subject of this.due) {
      for (const { name, run } of subject.player ? players : mobs) if (!this.runStep(subject, name, run)) break;
    }
    if (phase !== "display") return;
    for (const subject of this.due) subject.updates++;
    this.due.clear();
  }

  private pickDue(): void {
    const tick = this.platform.clock.played;
    let hasNewPlayer = false;
    for (const subject of this.playerSchedule.dueAt(tick)) {
      hasNewPlayer ||= subject.updates === 0;
      this.due.add(subject);
    }
    // A player's first update reads all that they carry, which is enough for one tick.
    if (!hasNewPlayer) this.watchQueuedMobs();
    for (const subject of this.mobSchedule.dueAt(tick)) {
      if (subject.watchedUntil < tick) this.remove(this.mobSchedule, subject.id);
      else this.due.add(subject);
    }
    for (const subject of this.due) this.runStep(subject, "locating", locate);
  }

  /** A subject that has gone skips the rest of this update. A player is removed by the `playerLeave` event. */
  private runStep(subject: Subject, name: string, run: Listener["run"]): boolean {
    if (this.runIfValid(subject, name, run)) return true;
    this.due.delete(subject);
    if (!subject.player) this.remove(this.mobSchedule, subject.id);
    return false;
  }

  private watchQueuedMobs(): void {
    let quota = NEW_MOBS_PER_TICK;
    for (const [id, entity] of this.mobQueue) {
      if (quota-- === 0) return;
      this.mobQueue.delete(id);
      if (entity.isValid) this.watchMob(entity);
    }
  }
}
