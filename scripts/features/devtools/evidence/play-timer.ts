/** Counts each player's time in play, notes what helped them, and logs how far they have come. */
import { GameMode, world } from "@minecraft/server";
import type { Platform } from "../../../platform/platform.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import type { Help, Standing } from "../../../rules/log-line.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../../rules/units.ts";
import { isPlayer, PerSubject, type Events, type PlayerSubject, type Subjects } from "../../core/index.ts";
import type { Progress } from "../../ui/index.ts";
import type { RangeLocation } from "../range/location.ts";
import { hasUntimedPlay, SavedPlay } from "./play-record.ts";
import type { PlaytestLog } from "./playtest-log.ts";

/** Nothing tells a script that the server is about to stop, so a logout or a stop loses up to this much. */
const SAVE_TICKS = toTicks(5);
const LOG_TICKS = toTicks(5 * 60);
/** A logout writes a line only after this much unlogged play, so that rejoining cannot flood the log. */
const MIN_LOGOUT_TICKS = toTicks(60);

const HELP_OF_MODE: Readonly<Partial<Record<GameMode, Help>>> = {
  [GameMode.Creative]: "creative",
  [GameMode.Spectator]: "spectator",
};

/** From a login to the logout. It holds all that a line needs, because a player who has left cannot be read. */
interface Visit {
  readonly name: string;
  readonly record: SavedPlay;
  passed: readonly string[];
  countedUpdates: number;
  loggedTicks: number;
}

interface Dependencies {
  readonly subjects: Subjects;
  readonly events: Events;
  readonly progress: Progress;
  readonly rangeLocation: RangeLocation;
  readonly playtestLog: PlaytestLog;
}

function standingOf({ name, record, passed }: Visit): Standing {
  const { attempt, isPartial, ticks, helpedBy, reached } = record.value;
  const times = reached.map((each) => ({ id: each.id, seconds: toSeconds(each.ticks), helpedBy: each.helpedBy }));
  return { player: name, attempt, isPartial, seconds: toSeconds(ticks), helpedBy, reached: times, passed };
}

function addHelp({ record }: Visit, help: Help | undefined): void {
  const { helpedBy } = record.value;
  if (help && !helpedBy.includes(help)) record.patch({ helpedBy: [...helpedBy, help] });
}

export class PlayTimer {
  private readonly visits = new PerSubject((subject: PlayerSubject) => this.startVisit(subject));
  private readonly online = new Map<string, Visit>();
  private readonly isWorldUntimed: boolean;

  constructor(
    { clock }: Platform,
    private readonly deps: Dependencies,
  ) {
    const { subjects, events } = deps;
    this.isWorldUntimed = hasUntimedPlay(clock);
    subjects.everyPlayer(TICKS_PER_SECOND, "display", "counting play time", (subject) => {
      // It starts a second after the login, whose own tick is busy.
      if ((subject.updates * subject.period) % SAVE_TICKS === TICKS_PER_SECOND) this.update(subject);
    });
    events.on("milestone", ({ subject, id }) => {
      if (isPlayer(subject)) this.reach(subject, id);
    });
    events.on("kit_given", ({ player }) => addHelp(this.visits.of(subjects.ofPlayer(player)), "kit"));
    world.afterEvents.playerGameModeChange.subscribe(({ player, fromGameMode, toGameMode }) => {
      if (isSimulated(player) || !player.isValid) return;
      const visit = this.visits.of(subjects.ofPlayer(player));
      for (const mode of [fromGameMode, toGameMode]) addHelp(visit, HELP_OF_MODE[mode]);
    });
    world.afterEvents.playerLeave.subscribe(({ playerId }) => {
      const visit = this.online.get(playerId);
      this.online.delete(playerId);
      if (visit && visit.record.value.ticks - visit.loggedTicks >= MIN_LOGOUT_TICKS) this.logProgress(visit);
    });
  }

  private startVisit(subject: PlayerSubject): Visit {
    const { player } = subject;
    const record = new SavedPlay(player, this.isWorldUntimed);
    const passed = [...this.deps.progress.passedBy(subject)];
    const visit = { name: player.name, record, passed, countedUpdates: 0, loggedTicks: record.value.ticks };
    addHelp(visit, HELP_OF_MODE[player.getGameMode()]);
    this.online.set(subject.id, visit);
    return visit;
  }

  /** A player is updated only while online, and the command `skip` adds no updates. */
  private countTime(subject: PlayerSubject, visit: Visit): void {
    const ticks = visit.record.value.ticks + (subject.updates - visit.countedUpdates) * subject.period;
    visit.countedUpdates = subject.updates;
    visit.record.patch({ ticks });
  }

  private update(subject: PlayerSubject): void {
    const visit = this.visits.of(subject);
    const before = visit.record.value.ticks;
    this.countTime(subject, visit);
    if (this.deps.rangeLocation.plot?.contains(subject.place)) addHelp(visit, "range");
    if (Math.floor(visit.record.value.ticks / LOG_TICKS) > Math.floor(before / LOG_TICKS)) this.logProgress(visit);
  }

  private reach(subject: PlayerSubject, id: string): void {
    const visit = this.visits.of(subject);
    this.countTime(subject, visit);
    const { ticks, helpedBy, reached } = visit.record.value;
    if (reached.some((earlier) => earlier.id === id)) return;
    visit.record.patch({ reached: [...reached, { id, ticks, helpedBy }] });
    visit.passed = [...this.deps.progress.passedBy(subject)];
    visit.loggedTicks = ticks;
    this.deps.playtestLog.write({ event: "milestone", id, ...standingOf(visit) });
  }

  private logProgress(visit: Visit): void {
    visit.loggedTicks = visit.record.value.ticks;
    this.deps.playtestLog.write({ event: "progress", ...standingOf(visit) });
  }
}
