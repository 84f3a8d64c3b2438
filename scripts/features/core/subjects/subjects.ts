import { world, type Entity, type Player } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { report } from "../../../platform/guard.ts";
import type { Platform } from "../../../platform/platform.ts";
import { RoundRobin } from "../../../platform/round-robin.ts";
import { insertByName } from "../../../platform/scheduler.ts";
import { PLAYER_PERIOD, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { Subject, type PlayerSubject } from "./subject.ts";

const MOB_PERIOD = TICKS_PER_SECOND;
/** How often mobs are looked for where none has spawned or loaded and no source has come or gone. */
export const SEARCH_TICKS = 3 * TICKS_PER_SECOND;
const MOB_PATIENCE = SEARCH_TICKS + 2 * MOB_PERIOD;
/** Tasks that were put off may still ask about one that has gone. */
const FAREWELL_TICKS = 5 * TICKS_PER_SECOND;
/** Reading a mob for the first time is dear, so a horde is taken in over some seconds. */
const NEWCOMERS_PER_TICK = 10;

const UPDATE_PHASES = ["sense", "dose", "work", "display"] as const;
type UpdatePhase = (typeof UPDATE_PHASES)[number];

interface Listener {
  readonly name: string;
  readonly run: (subject: Subject) => void;
}

/** No event tells of a mob that goes through a portal, and near the origin it comes out at much the same spot. */
const DIMENSION_TURNS = 20;

function locate(subject: Subject): void {
  const checksDimension = !subject.player && subject.updates % DIMENSION_TURNS === DIMENSION_TURNS - 1;
  subject.locate(checksDimension ? CachedDimension.of(subject.entity) : undefined);
}

/** Who is being watched: every player, and the mobs that are near a source or carry a dose. Gives each its turns. */
export class Subjects {
  private readonly playerSchedule = new RoundRobin<PlayerSubject>(PLAYER_PERIOD);
  private readonly mobSchedule = new RoundRobin<Subject>(MOB_PERIOD);
  private readonly listeners: Record<UpdatePhase, { players: Listener[]; mobs: Listener[] }> = {
    sense: { players: [], mobs: [] },
    dose: { players: [], mobs: [] },
    work: { players: [], mobs: [] },
    display: { players: [], mobs: [] },
  };
  /** Those that are updated in this tick. */
  private readonly due = new Set<Subject>();
  private readonly newcomers = new Map<string, Entity>();

  constructor(private readonly platform: Platform) {
    for (const player of world.getAllPlayers()) this.ofPlayer(player);
    world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
      if (!player.isValid) return;
      // A player who rejoins keeps their id, but not their handle.
      if (initialSpawn && this.playerSchedule.get(player.id)?.entity.isValid === false)
        this.drop(this.playerSchedule, player.id);
      this.relocate(player);
    });
    world.afterEvents.playerDimensionChange.subscribe(({ player }) => {
      if (player.isValid) this.relocate(player);
    });
    world.afterEvents.playerLeave.subscribe(({ playerId }) => this.drop(this.playerSchedule, playerId));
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

  /** As `watchMob`, for one of many: it may have to wait. */
  queueMob(entity: Entity): void {
    const id = entity.id;
    const subject = this.mobSchedule.get(id);
    if (subject) this.keepWatching(subject);
    else this.newcomers.set(id, entity);
  }

  /** As `noticeMob`, for one that has just loaded. If it was away for less than a turn, it is still held by its old handle. */
  onMobLoaded(entity: Entity): void {
    const id = entity.id;
    if (this.mobSchedule.get(id)?.entity.isValid === false) this.drop(this.mobSchedule, id);
    this.newcomers.set(id, entity);
  }

  keepWatching(subject: Subject): void {
    subject.watchedUntil = this.platform.clock.played + MOB_PATIENCE;
  }

  /** Runs a task for a subject who may have left or been unloaded. Asking first would cost a call on every turn. */
  runIfValid<Kind extends Subject>(subject: Kind, name: string, task: (subject: Kind) => void): boolean {
    try {
      task(subject);
    } catch (error) {
      if (!subject.entity.isValid) return false;
      report(name, error);
    }
    return true;
  }

  /** What is kept about it refers back to it, and QuickJS collects such rings only once its heap has grown by half. */
  private drop<Kind extends Subject>(schedule: RoundRobin<Kind>, id: string): void {
    const subject = schedule.get(id);
    schedule.delete(id);
    if (subject) this.platform.scheduler.after(FAREWELL_TICKS, "forgetting a subject", () => (subject.kept = []));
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
    let hasJoiner = false;
    for (const subject of this.playerSchedule.dueAt(tick)) {
      hasJoiner ||= subject.updates === 0;
      this.due.add(subject);
    }
    // A player's first update reads all that they carry, which is enough for one tick.
    if (!hasJoiner) this.admitNewcomers();
    for (const subject of this.mobSchedule.dueAt(tick)) {
      if (subject.watchedUntil < tick) this.drop(this.mobSchedule, subject.id);
      else this.due.add(subject);
    }
    for (const subject of this.due) this.runStep(subject, "locating", locate);
  }

  /** One that has gone misses the rest of this update. A player is dropped by the event for leaving. */
  private runStep(subject: Subject, name: string, run: Listener["run"]): boolean {
    if (this.runIfValid(subject, name, run)) return true;
    this.due.delete(subject);
    if (!subject.player) this.drop(this.mobSchedule, subject.id);
    return false;
  }

  private admitNewcomers(): void {
    let room = NEWCOMERS_PER_TICK;
    for (const [id, entity] of this.newcomers) {
      if (room-- === 0) return;
      this.newcomers.delete(id);
      if (entity.isValid) this.watchMob(entity);
    }
  }
}
