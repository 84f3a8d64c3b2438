import { world, type Entity, type Player } from "@minecraft/server";
import { CACHE_LIFETIMES, isRefreshDue } from "../../../platform/cache.ts";
import { report } from "../../../platform/guard.ts";
import type { Platform } from "../../../platform/platform.ts";
import { RoundRobin } from "../../../platform/round-robin.ts";
import { insertByName } from "../../../platform/scheduler.ts";
import { isSimulated, withoutSimulated } from "../../../platform/simulated-players.ts";
import { PLAYER_PERIOD, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { Subject, type PlayerSubject } from "./subject.ts";

const MOB_PERIOD = TICKS_PER_SECOND;
const UPDATES_PER_SECOND = TICKS_PER_SECOND / PLAYER_PERIOD;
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
  /** It runs on one update in this many. */
  readonly stride: number;
}

/** The listeners of one phase. */
class Steps {
  readonly mobs: Listener[] = [];
  readonly players: Listener[] = [];
  /** Those of `players` that may be due, for each update of a second. */
  playerPlans: (readonly Listener[])[] = [];

  addForPlayers(listener: Listener): void {
    insertByName(this.players, listener);
    const isSkipped = ({ stride }: Listener, update: number): boolean =>
      UPDATES_PER_SECOND % stride === 0 ? update % stride !== 0 : stride % UPDATES_PER_SECOND === 0 && update !== 0;
    this.playerPlans = Array.from({ length: UPDATES_PER_SECOND }, (_, update) =>
      this.players.filter((each) => !isSkipped(each, update)),
    );
  }
}

/** A mob raises no event in a portal, and near the origin it comes out at almost the same coordinates. */
function isPortalCheckDue(mob: Subject): boolean {
  return isRefreshDue("mobDimension", Math.floor(mob.updates / mob.pollCycle), mob.pollCycle * mob.period);
}

/** An error from a subject that has gone is no fault. Returns whether it is still there. */
export function reportIfValid(subject: Subject, where: string, error: unknown): boolean {
  const isValid = subject.entity.isValid;
  if (isValid) report(where, error);
  return isValid;
}

/** Tracks and updates every player, and the mobs that are near a source or have a dose. */
export class Subjects {
  private readonly playerSchedule = new RoundRobin<PlayerSubject>(PLAYER_PERIOD);
  private readonly mobSchedule = new RoundRobin<Subject>(MOB_PERIOD);
  private readonly steps: Record<UpdatePhase, Steps> = {
    sense: new Steps(),
    dose: new Steps(),
    work: new Steps(),
    display: new Steps(),
  };
  /** The subjects that are updated in this tick. */
  private duePlayers: Subject[] = [];
  private dueMobs: Subject[] = [];
  /** Goes up whenever a source, a wall or the balance changes. */
  private revision = 0;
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
    platform.settings.onChange(() => this.noteChange());
  }

  /** For every player four times a second, and for every watched mob once a second unless it sleeps. */
  onUpdate(phase: UpdatePhase, name: string, run: (subject: Subject) => void): void {
    insertByName(this.steps[phase].mobs, { name, run, stride: 1 });
    this.onPlayerUpdate(phase, name, run);
  }

  onPlayerUpdate(phase: UpdatePhase, name: string, run: (subject: PlayerSubject) => void): void {
    this.everyPlayer(PLAYER_PERIOD, phase, name, run);
  }

  /** On a player's first update, and then whenever this many ticks have passed. */
  everyPlayer(ticks: number, phase: UpdatePhase, name: string, run: (subject: PlayerSubject) => void): void {
    const stride = Math.ceil(ticks / PLAYER_PERIOD);
    this.steps[phase].addForPlayers({ name, run: run as Listener["run"], stride });
  }

  /** Something has changed that may act on those who stand still. */
  noteChange(): void {
    this.revision++;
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

  private relocate(player: Player): void {
    this.ofPlayer(player).relocate();
  }

  private run(phase: UpdatePhase): void {
    if (phase === "sense") this.pickDue();
    const steps = this.steps[phase];
    for (const subject of this.duePlayers)
      this.runSteps(subject, steps.playerPlans[subject.updates % UPDATES_PER_SECOND] ?? steps.players);
    if (steps.mobs.length > 0) for (const subject of this.dueMobs) this.runSteps(subject, steps.mobs);
    if (phase !== "display") return;
    for (const subject of this.duePlayers.concat(this.dueMobs)) {
      subject.updates++;
      subject.isPolled = subject.isUnchanged = false;
    }
  }

  private runSteps(subject: Subject, steps: readonly Listener[]): void {
    for (const step of steps) {
      try {
        if (subject.updates % step.stride === 0) step.run(subject);
      } catch (error) {
        if (!this.survives(subject, step.name, error)) return;
      }
    }
  }

  private pickDue(): void {
    const tick = this.platform.clock.played;
    this.duePlayers = [];
    this.dueMobs = [];
    let hasNewPlayer = false;
    for (const subject of this.playerSchedule.dueAt(tick)) {
      hasNewPlayer ||= subject.updates === 0;
      this.pick(subject, this.duePlayers);
    }
    // A player's first update reads all that they carry, which is enough for one tick.
    if (!hasNewPlayer && this.mobQueue.size > 0) this.watchQueuedMobs();
    for (const subject of this.mobSchedule.dueAt(tick)) {
      if (subject.watchedUntil < tick) this.remove(this.mobSchedule, subject.id);
      else this.pick(subject, this.dueMobs);
    }
  }

  private pick(subject: Subject, due: Subject[]): void {
    const isPolled = subject.updates >= subject.pollsAt;
    try {
      if (isPolled && !subject.player && isPortalCheckDue(subject)) subject.relocate();
      else subject.locate();
    } catch (error) {
      if (!this.survives(subject, "locating", error)) return;
    }
    if (!isPolled && subject.position === subject.updatedAt && subject.revision === this.revision) {
      if (subject.updates < subject.sleepsUntil) {
        subject.updates++;
        return;
      }
      subject.isUnchanged = true;
    } else {
      subject.updatedAt = subject.position;
      subject.revision = this.revision;
      subject.isPolled = isPolled;
      if (isPolled) subject.pollsAt += subject.pollCycle;
    }
    due.push(subject);
  }

  /** A subject that has gone skips the rest of this update. A player is removed by the `playerLeave` event. */
  private survives(subject: Subject, where: string, error: unknown): boolean {
    if (reportIfValid(subject, where, error)) return true;
    this.duePlayers = this.duePlayers.filter((other) => other !== subject);
    this.dueMobs = this.dueMobs.filter((other) => other !== subject);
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
