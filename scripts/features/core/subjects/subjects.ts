import { world, type Entity, type Player } from "@minecraft/server";
import { CACHE_LIFETIMES } from "../../../platform/cache.ts";
import type { Platform } from "../../../platform/platform.ts";
import { RoundRobin } from "../../../platform/round-robin.ts";
import { isSimulated, withoutSimulated } from "../../../platform/simulated-players.ts";
import { PLAYER_PERIOD, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { reportIfValid, Subject, type PlayerSubject } from "./subject.ts";
import { UPDATE_PHASES, Updates, type Listener, type UpdatePhase } from "./updates.ts";

const MOB_PERIOD = TICKS_PER_SECOND;
const MOB_WATCH_TICKS = CACHE_LIFETIMES.mobSearch + 2 * MOB_PERIOD;
/** Delayed tasks may still need the data of a subject that has gone. */
const RELEASE_DELAY_TICKS = 5 * TICKS_PER_SECOND;
/** Reading a mob for the first time is expensive, so a large group is added over several seconds. */
const NEW_MOBS_PER_TICK = 10;

/** Tracks and updates every player, and the mobs that are near a source or have a dose. */
export class Subjects {
  private readonly playerSchedule = new RoundRobin<PlayerSubject>(PLAYER_PERIOD);
  private readonly mobSchedule = new RoundRobin<Subject>(MOB_PERIOD);
  private readonly updates = new Updates((mob) => this.remove(this.mobSchedule, mob.id));
  private readonly mobQueue = new Map<string, Entity>();

  constructor(private readonly platform: Platform) {
    for (const player of withoutSimulated(world.getAllPlayers())) this.ofPlayer(player);
    world.afterEvents.playerSpawn.subscribe(({ player, initialSpawn }) => {
      if (isSimulated(player) || !player.isValid) return;
      // A player who rejoins keeps their id, but not their handle.
      if (initialSpawn && this.playerSchedule.get(player.id)?.entity.isValid === false)
        this.remove(this.playerSchedule, player.id);
      this.ofPlayer(player).relocate();
    });
    world.afterEvents.playerDimensionChange.subscribe(({ player }) => {
      if (isSimulated(player)) return;
      if (player.isValid) this.ofPlayer(player).relocate();
    });
    world.afterEvents.playerLeave.subscribe(({ playerId }) => this.remove(this.playerSchedule, playerId));
    for (const phase of UPDATE_PHASES) platform.scheduler.every(1, phase, `subjects (${phase})`, () => this.run(phase));
    platform.settings.onChange(() => this.noteChange());
  }

  /** For every player four times a second, and for every watched mob once a second unless it sleeps. */
  onUpdate(phase: UpdatePhase, name: string, run: (subject: Subject) => void): void {
    this.updates.addForMobs(phase, { name, run, stride: 1 });
    this.onPlayerUpdate(phase, name, run);
  }

  onPlayerUpdate(phase: UpdatePhase, name: string, run: (subject: PlayerSubject) => void): void {
    this.everyPlayer(PLAYER_PERIOD, phase, name, run);
  }

  /** On a player's first update, and then whenever this many ticks have passed. */
  everyPlayer(ticks: number, phase: UpdatePhase, name: string, run: (subject: PlayerSubject) => void): void {
    const stride = Math.ceil(ticks / PLAYER_PERIOD);
    this.updates.addForPlayers(phase, { name, run: run as Listener["run"], stride });
  }

  /** Something has changed that may act on those who stand still. */
  noteChange(): void {
    this.updates.revision++;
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

  keepWatching(subject: Subject, extraTicks = 0): void {
    const until = this.platform.clock.played + MOB_WATCH_TICKS + extraTicks;
    if (until > subject.watchedUntil) subject.watchedUntil = until;
  }

  /** Runs a task for a subject that may have left or unloaded. Checking first would cost a call on every update. */
  runIfValid<Kind extends Subject>(subject: Kind, name: string, task: (subject: Kind) => void): boolean {
    try {
      task(subject);
      return true;
    } catch (error) {
      return reportIfValid(subject, name, error);
    }
  }

  /** Attachments refer back to their subject, and QuickJS collects such cycles only after its heap has grown by half. */
  private remove<Kind extends Subject>(schedule: RoundRobin<Kind>, id: string): void {
    const subject = schedule.get(id);
    schedule.delete(id);
    if (subject)
      this.platform.scheduler.after(RELEASE_DELAY_TICKS, "forgetting a subject", () => (subject.attachments = []));
  }

  private run(phase: UpdatePhase): void {
    if (phase === "sense") this.pickDue();
    this.updates.run(phase);
    if (phase === "display") this.updates.finish();
  }

  private pickDue(): void {
    const tick = this.platform.clock.played;
    let hasNewPlayer = false;
    for (const subject of this.playerSchedule.dueAt(tick)) {
      hasNewPlayer ||= subject.updates === 0;
      this.updates.begin(subject);
    }
    // A player's first update reads all that they carry, which is enough for one tick.
    if (!hasNewPlayer && this.mobQueue.size > 0) this.watchQueuedMobs();
    for (const subject of this.mobSchedule.dueAt(tick)) {
      if (subject.watchedUntil < tick) this.remove(this.mobSchedule, subject.id);
      else this.updates.begin(subject);
    }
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
