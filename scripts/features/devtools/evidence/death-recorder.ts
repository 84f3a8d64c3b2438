/**
 * Follows each player's exposures, for the log and for `why`. The last 30 s are kept in memory. The culprit is saved in
 * the player's property `culprit`, because Ricenite can kill after a logout and a restart.
 */
import { world } from "@minecraft/server";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt, placeKey } from "../../../platform/store.ts";
import { maybe } from "../../../platform/validators.ts";
import { byStrength } from "../../../rules/field.ts";
import { cellOf } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND, toSeconds } from "../../../rules/units.ts";
import {
  isPlayer,
  ORIGIN,
  PerSubject,
  type Events,
  type Origin,
  type PlayerSubject,
  type Subject,
  type Subjects,
  type TracedSource,
} from "../../core/index.ts";
import type { Dose } from "../../radiation/index.ts";
import { lastDeathOf, type Moment } from "./death-record.ts";
import { culpritOf, spotOf, type PlaytestLog } from "./playtest-log.ts";

const HISTORY_TICKS = 30 * TICKS_PER_SECOND;
const MOMENT_TICKS = 2 * TICKS_PER_SECOND;
/** Stepping off a layer and on to the next is one exposure. */
const EXPOSURE_GAP_TICKS = 3 * TICKS_PER_SECOND;
/** So that walking through a field of layers cannot outgrow the record. */
const MAX_MOMENTS = 40;

interface Exposure {
  readonly startedAt: number;
  lastAt: number;
  peak: number;
  strongest: TracedSource;
}

/** Kept by name, so that it outlives a logout. */
interface PlayerHistory {
  moments: Moment[];
  /** One for each kind and class of source, so that each has its own time. */
  readonly exposures: Map<string, Exposure>;
  /** What acts on them now. */
  current?: { readonly origin: Origin; readonly tick: number };
  blast?: { readonly origin: Origin; readonly tick: number };
}

/** What is carried moves with its carrier, and is still the same source. */
function identityOf(origin: Origin | undefined): string {
  return origin
    ? `${origin.kind} ${origin.efClass} ${origin.kind === "carried" ? "" : placeKey(origin)} ${origin.walls ?? 0}`
    : "";
}

function extendExposure({ exposures }: PlayerHistory, source: TracedSource, tick: number, dose: number): void {
  const key = `${source.origin.kind} ${source.origin.efClass}`;
  const exposure = exposures.get(key) ?? { startedAt: tick, lastAt: tick, peak: 0, strongest: source };
  exposures.set(key, exposure);
  exposure.lastAt = tick;
  exposure.peak = Math.max(exposure.peak, dose);
  if (byStrength(source, exposure.strongest) < 0) exposure.strongest = source;
}

export class DeathRecorder {
  private readonly histories = new Map<string, PlayerHistory>();
  private readonly names = new PerSubject<string, PlayerSubject>(({ player }) => player.name);
  private readonly culprits = new PerSubject(({ entity }) => new Saved(entity, "culprit", maybe(ORIGIN), undefined));

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    events: Events,
    private readonly dose: Dose,
    private readonly playtestLog: PlaytestLog,
  ) {
    const forPlayer = (subject: Subject, task: (player: PlayerSubject) => void): void => {
      if (isPlayer(subject)) task(subject);
    };
    events.on("exposed", ({ subject, sources }) => forPlayer(subject, (player) => this.recordSources(player, sources)));
    events.on("milk", ({ subject }) => forPlayer(subject, (player) => this.recordMoment(player, true)));
    events.on("recovered", ({ subject }) => forPlayer(subject, (player) => this.culprits.of(player).set(undefined)));
    events.on("died", ({ subject, cause, dose: last }) =>
      forPlayer(subject, (player) => this.recordDeath(player, cause, last)),
    );
    events.on("blast_hit", ({ subject, origin }) =>
      forPlayer(subject, (player) => (this.historyOf(player).blast = { origin, tick: platform.clock.played })),
    );
    subjects.onPlayerUpdate("display", "recording deaths", (subject) => {
      if (subject.isDueEvery(MOMENT_TICKS) && dose.states.of(subject).condition.dose > 0) this.recordMoment(subject);
    });
    world.afterEvents.playerLeave.subscribe(({ playerName }) => this.closeExposures(playerName));
    platform.scheduler.every(TICKS_PER_SECOND, "display", "recording deaths", () => this.prune());
  }

  private historyOf(subject: PlayerSubject): PlayerHistory {
    const name = this.names.of(subject);
    const found = this.histories.get(name) ?? { moments: [], exposures: new Map<string, Exposure>() };
    this.histories.set(name, found);
    return found;
  }

  private recordSources(subject: PlayerSubject, sources: readonly TracedSource[]): void {
    const [source] = [...sources].sort(byStrength);
    if (!source) return;
    const [record, tick] = [this.historyOf(subject), this.platform.clock.played];
    const { dose } = this.dose.states.of(subject).condition;
    for (const each of sources) extendExposure(record, each, tick, dose);

    const isNew = identityOf(source.origin) !== identityOf(record.current?.origin);
    record.current = { origin: source.origin, tick };
    if (isNew) this.recordMoment(subject);
    // A source that is below the dose did not cause it.
    const culprit = this.culprits.of(subject);
    const isCause = source.cap >= dose || !culprit.value;
    if (isCause && (source.direct === true || identityOf(source.origin) !== identityOf(culprit.value)))
      culprit.set(source.origin);
  }

  private recordMoment(subject: PlayerSubject, drankMilk?: boolean): void {
    const [record, tick] = [this.historyOf(subject), this.platform.clock.played];
    const origin = record.current && tick - record.current.tick <= subject.period ? record.current.origin : undefined;
    const dose = Math.round(this.dose.states.of(subject).condition.dose);
    const health = Math.round((subject.entity.getComponent("minecraft:health")?.currentValue ?? 0) * 10) / 10;
    record.moments = [...record.moments, { tick, dose, health, origin, drankMilk }].slice(-MAX_MOMENTS);
  }

  private recordDeath(subject: PlayerSubject, gameCause: string, dose: number): void {
    const [name, tick] = [this.names.of(subject), this.platform.clock.played];
    const { blast, moments, current } = this.historyOf(subject);
    const saved = this.culprits.of(subject);
    const isBlast = blast !== undefined && (gameCause === "blast" || tick - blast.tick <= 1);
    // The same source, as it was last measured.
    const latest =
      identityOf(current?.origin) === identityOf(saved.value) && gameCause !== "ricenite"
        ? current?.origin
        : saved.value;
    const culprit = isBlast ? blast.origin : dose > 0 ? latest : undefined;
    const cause = isBlast ? "blast" : gameCause;
    const place = placeAt(subject.dimension.id, cellOf(subject.position));
    const { preset, breaksCanon } = this.playtestLog.stamp;

    const recent = moments.filter((moment) => tick - moment.tick <= HISTORY_TICKS);
    lastDeathOf(name).set({
      ...place,
      name,
      tick,
      cause,
      dose: Math.round(dose),
      culprit,
      preset,
      breaksCanon,
      moments: recent,
    });
    saved.set(undefined);
    this.closeExposures(name);
    this.histories.delete(name);
    this.playtestLog.write({
      event: "death",
      player: name,
      cause,
      dose: Math.round(dose),
      at: spotOf(place),
      culprit: culprit && culpritOf(culprit),
    });
  }

  /** Logs those whose source last acted before the given tick. */
  private closeExposures(player: string, before = Infinity): void {
    const record = this.histories.get(player);
    if (!record) return;
    for (const [key, { startedAt, lastAt, peak, strongest }] of record.exposures) {
      if (lastAt >= before) continue;
      record.exposures.delete(key);
      this.playtestLog.write({
        event: "exposure",
        player,
        culprit: culpritOf(strongest.origin),
        seconds: toSeconds(lastAt - startedAt),
        peak: Math.round(peak),
      });
    }
    if (record.exposures.size === 0) record.current = undefined;
  }

  private prune(): void {
    const tick = this.platform.clock.played;
    for (const [name, { exposures, moments, blast }] of this.histories) {
      this.closeExposures(name, tick - EXPOSURE_GAP_TICKS);
      // The game reports a death after the tick's work, so a blast that has just hit must still be known then.
      const lastTick = Math.max(moments.at(-1)?.tick ?? -Infinity, blast?.tick ?? -Infinity);
      if (exposures.size === 0 && tick - lastTick > HISTORY_TICKS) this.histories.delete(name);
    }
  }
}
