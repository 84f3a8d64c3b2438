/**
 * Follows each player's exposures, for the log and for `why`. The last 30 s are kept in memory. The culprit is saved in
 * the player's property `culprit`, because Ricenite can kill after a logout and a restart.
 */
import { world } from "@minecraft/server";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt } from "../../../platform/store.ts";
import { maybe } from "../../../platform/validators.ts";
import { byStrength } from "../../../rules/field.ts";
import { cellOf, isSamePoint } from "../../../rules/geometry.ts";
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
  readonly kind: Origin["kind"];
  readonly efClass: Origin["efClass"];
  readonly startedAt: number;
  lastAt: number;
  peak: number;
  strongest: TracedSource;
}

/** Kept by name, so that it outlives a logout. */
interface PlayerHistory {
  readonly moments: Moment[];
  /** One for each kind and class of source, so that each has its own time. */
  exposures: Exposure[];
  /** What acts on them now. */
  current: Origin | undefined;
  currentAt: number;
  /** The sources and the dose at that tick, and their exposures. */
  sources: readonly TracedSource[];
  dose: number;
  acting: Exposure[];
  blast?: { readonly origin: Origin; readonly tick: number };
}

/** What is carried moves with its carrier, and is still the same source. */
function isSameSource(a: Origin | undefined, b: Origin | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  if (a.kind !== b.kind || a.efClass !== b.efClass || (a.walls ?? 0) !== (b.walls ?? 0)) return false;
  return a.kind === "carried" || (a.dimension === b.dimension && isSamePoint(a, b));
}

function extendExposure(exposures: Exposure[], source: TracedSource, tick: number, dose: number): Exposure {
  const kind = source.origin.kind;
  const efClass = source.origin.efClass;
  for (let index = 0; index < exposures.length; index++) {
    const exposure = exposures[index];
    if (exposure?.kind !== kind || exposure.efClass !== efClass) continue;
    exposure.lastAt = tick;
    if (dose > exposure.peak) exposure.peak = dose;
    if (source !== exposure.strongest && byStrength(source, exposure.strongest) < 0) exposure.strongest = source;
    return exposure;
  }
  const exposure = { kind, efClass, startedAt: tick, lastAt: tick, peak: dose, strongest: source };
  exposures.push(exposure);
  return exposure;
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
    events.on("exposed", (event) => this.recordSources(event.subject, event.sources, event.dose));
    events.on("milk", ({ subject }) => forPlayer(subject, (player) => this.recordMoment(player, true)));
    events.on("recovered", ({ subject }) => forPlayer(subject, (player) => this.culprits.of(player).set(undefined)));
    events.on("died", ({ subject, cause, dose: last }) =>
      forPlayer(subject, (player) => this.recordDeath(player, cause, last)),
    );
    events.on("blast_hit", ({ subject, origin }) =>
      forPlayer(subject, (player) => (this.historyOf(player).blast = { origin, tick: platform.clock.played })),
    );
    subjects.everyPlayer(MOMENT_TICKS, "display", "recording deaths", (subject) => {
      if (dose.states.of(subject).condition.dose > 0) this.recordMoment(subject);
    });
    world.afterEvents.playerLeave.subscribe(({ playerName }) => this.closeExposures(playerName));
    platform.scheduler.every(TICKS_PER_SECOND, "display", "recording deaths", () => this.prune());
  }

  private historyOf(subject: PlayerSubject): PlayerHistory {
    const name = this.names.of(subject);
    let found = this.histories.get(name);
    if (!found)
      this.histories.set(
        name,
        (found = { moments: [], exposures: [], current: undefined, currentAt: 0, sources: [], dose: 0, acting: [] }),
      );
    return found;
  }

  private recordSources(subject: PlayerSubject, sources: readonly TracedSource[], dose: number): void {
    const record = this.historyOf(subject);
    const tick = this.platform.clock.played;
    if (sources === record.sources && dose === record.dose && tick - record.currentAt <= subject.period) {
      for (const exposure of record.acting) exposure.lastAt = tick;
      record.currentAt = tick;
      return;
    }
    record.sources = sources;
    record.dose = dose;
    record.acting = [];
    let source: TracedSource | undefined;
    for (const each of sources) {
      record.acting.push(extendExposure(record.exposures, each, tick, dose));
      if (!source || byStrength(each, source) < 0) source = each;
    }
    if (!source) return;

    const isNew = !isSameSource(source.origin, record.current);
    record.current = source.origin;
    record.currentAt = tick;
    if (isNew) this.recordMoment(subject);
    // A source that is below the dose did not cause it.
    const culprit = this.culprits.of(subject);
    const isCause = source.cap >= dose || !culprit.value;
    if (isCause && (source.direct === true || !isSameSource(source.origin, culprit.value))) culprit.set(source.origin);
  }

  private recordMoment(subject: PlayerSubject, drankMilk?: boolean): void {
    const record = this.historyOf(subject);
    const tick = this.platform.clock.played;
    const origin = tick - record.currentAt <= subject.period ? record.current : undefined;
    const dose = Math.round(this.dose.states.of(subject).condition.dose);
    const health = Math.round((subject.entity.getComponent("minecraft:health")?.currentValue ?? 0) * 10) / 10;
    if (record.moments.push({ tick, dose, health, origin, drankMilk }) > MAX_MOMENTS) record.moments.shift();
  }

  private recordDeath(subject: PlayerSubject, gameCause: string, dose: number): void {
    const [name, tick] = [this.names.of(subject), this.platform.clock.played];
    const { blast, moments, current } = this.historyOf(subject);
    const saved = this.culprits.of(subject);
    const isBlast = blast !== undefined && (gameCause === "blast" || tick - blast.tick <= 1);
    // The same source, as it was last measured.
    const latest = isSameSource(current, saved.value) && gameCause !== "ricenite" ? current : saved.value;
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
    for (const exposure of record.exposures) {
      if (exposure.lastAt >= before) continue;
      record.exposures = record.exposures.filter((other) => other !== exposure);
      const { startedAt, lastAt, peak, strongest } = exposure;
      this.playtestLog.write({
        event: "exposure",
        player,
        culprit: culpritOf(strongest.origin),
        seconds: toSeconds(lastAt - startedAt),
        peak: Math.round(peak),
      });
    }
    if (record.exposures.length === 0) record.current = undefined;
  }

  private prune(): void {
    const tick = this.platform.clock.played;
    this.histories.forEach((record, name) => {
      this.closeExposures(name, tick - EXPOSURE_GAP_TICKS);
      if (record.exposures.length > 0) return;
      // The game reports a death after the tick's work, so a blast that has just hit must still be known then.
      const lastTick = Math.max(record.moments.at(-1)?.tick ?? -Infinity, record.blast?.tick ?? -Infinity);
      if (tick - lastTick > HISTORY_TICKS) this.histories.delete(name);
    });
  }
}
