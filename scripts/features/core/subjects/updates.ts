/** Runs the features' listeners, phase by phase, for the subjects that are due in a tick. */
import { isRefreshDue } from "../../../platform/cache.ts";
import { insertByName } from "../../../platform/scheduler.ts";
import { PLAYER_PERIOD, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { reportIfValid, type Subject } from "./subject.ts";

export const UPDATE_PHASES = ["sense", "dose", "work", "display"] as const;
export type UpdatePhase = (typeof UPDATE_PHASES)[number];

const UPDATES_PER_SECOND = TICKS_PER_SECOND / PLAYER_PERIOD;

export interface Listener {
  readonly name: string;
  readonly run: (subject: Subject) => void;
  /** It runs on one update in this many. */
  readonly stride: number;
}

interface Listeners {
  readonly mobs: Listener[];
  readonly players: Listener[];
  /** Those of `players` that are due between whole seconds too. Most are not. */
  readonly frequent: Listener[];
}

function noListeners(): Listeners {
  return { mobs: [], players: [], frequent: [] };
}

/** A mob raises no event in a portal, and near the origin it comes out at almost the same coordinates. */
function isPortalCheckDue(mob: Subject): boolean {
  return isRefreshDue("mobDimension", Math.floor(mob.updates / mob.pollCycle), mob.pollCycle * mob.period);
}

export class Updates {
  /** Goes up whenever a source, a wall or the balance changes. */
  revision = 0;
  private readonly listeners: Record<UpdatePhase, Listeners> = {
    sense: noListeners(),
    dose: noListeners(),
    work: noListeners(),
    display: noListeners(),
  };
  private players: Subject[] = [];
  private mobs: Subject[] = [];

  constructor(private readonly onMobGone: (mob: Subject) => void) {}

  addForMobs(phase: UpdatePhase, listener: Listener): void {
    insertByName(this.listeners[phase].mobs, listener);
  }

  addForPlayers(phase: UpdatePhase, listener: Listener): void {
    insertByName(this.listeners[phase].players, listener);
    if (listener.stride % UPDATES_PER_SECOND !== 0) insertByName(this.listeners[phase].frequent, listener);
  }

  /** Locates the subject, and adds it to this tick's updates unless it sleeps on. */
  begin(subject: Subject): void {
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
    (subject.player ? this.players : this.mobs).push(subject);
  }

  run(phase: UpdatePhase): void {
    const listeners = this.listeners[phase];
    for (const player of this.players)
      this.runFor(player, player.updates % UPDATES_PER_SECOND === 0 ? listeners.players : listeners.frequent);
    if (listeners.mobs.length > 0) for (const mob of this.mobs) this.runFor(mob, listeners.mobs);
  }

  finish(): void {
    for (const subject of this.players.concat(this.mobs)) {
      subject.updates++;
      subject.isPolled = subject.isUnchanged = false;
    }
    this.players = [];
    this.mobs = [];
  }

  private runFor(subject: Subject, listeners: readonly Listener[]): void {
    for (const listener of listeners) {
      try {
        if (subject.updates % listener.stride === 0) listener.run(subject);
      } catch (error) {
        if (!this.survives(subject, listener.name, error)) return;
      }
    }
  }

  /** A subject that has gone skips the rest of this update. A player is removed by the `playerLeave` event. */
  private survives(subject: Subject, where: string, error: unknown): boolean {
    if (reportIfValid(subject, where, error)) return true;
    this.players = this.players.filter((other) => other !== subject);
    this.mobs = this.mobs.filter((other) => other !== subject);
    if (!subject.player) this.onMobGone(subject);
    return false;
  }
}
