/**
 * The long part of a blast: crater, collapse, fallout, greying and clearing. Progress is saved a chunk at a time, and
 * each chore can safely be done twice, so a restart or an unloaded chunk only delays it.
 */
import { COOLED_FILM, FALLOUT_FILM } from "../../../content/devices.ts";
import { SILO } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { CHUNK, chunksWithin, craterCells, squaredHorizontalDistance, type Column } from "../../../rules/crater.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { SIMULATION_REACH, type Subjects } from "../../core/index.ts";
import type { Fallout, LayerPlacer, Zones } from "../../radiation/index.ts";
import { age } from "./ageing.ts";
import type { Blast, BlastRecords } from "./blast-records.ts";
import type { BlastWave } from "./blast-wave.ts";
import { carve, type Work } from "./carving.ts";
import type { ChainReaction } from "./chain-reaction.ts";
import { collapse } from "./collapse.ts";
import type { Debris } from "./debris.ts";
import { dust } from "./dusting.ts";
import { outside, type Shelter } from "./shelter.ts";
import { choresOf, isCarving, isCleared, skipDusting, STAGE, withStage, type Chore } from "./stages.ts";

interface Job {
  readonly dimension: CachedDimension;
  /** All must be loaded on every tick of the work. */
  readonly chunks: readonly Column[];
  readonly work: Work;
  readonly finish: () => void;
}

interface Dependencies {
  readonly subjects: Subjects;
  readonly fallout: Fallout;
  readonly blastRecords: BlastRecords;
  readonly layerPlacer: LayerPlacer;
  readonly zones: Zones;
  readonly chain: ChainReaction;
  readonly wave: BlastWave;
  readonly debris: Debris;
  readonly shelter: Shelter;
}

/** Loaded chunks lie together round a player, so after this many misses the farther ones are not asked about. */
const MAX_MISSES = 24;

export class BlastJobs {
  private jobs: Iterator<Job, void> | undefined;
  private current: Job | undefined;
  private restsUntil = 0;
  private hasProgressed = false;

  constructor(
    private readonly platform: Platform,
    private readonly deps: Dependencies,
  ) {
    platform.scheduler.every(TICKS_PER_SECOND, "work", "ending fallout", () => this.review());
    platform.scheduler.every(1, "jobs", "craters and fallout", () => this.work());
  }

  /** A new crater goes before older fallout. */
  hurry(blast: Blast): void {
    // What the hit kills drops its load now, and the digging may start only in a later tick.
    if (isCarving(blast)) this.deps.debris.expect(blast);
    this.keepLoaded(blast);
    this.jobs = undefined;
    this.restsUntil = 0;
  }

  private review(): void {
    const { blastRecords, zones } = this.deps;
    for (const blast of blastRecords.all()) {
      this.keepLoaded(blast);
      if (zones.isRunning(blast.number)) continue;
      const stages = skipDusting(blast.stages);
      if (!blast.isOver || stages !== blast.stages) blastRecords.patch(blast.number, { isOver: true, stages });
      if (!blast.silo && isCleared(stages)) blastRecords.delete(blast.number);
    }
  }

  private keepLoaded(blast: Blast): void {
    if (isCarving(blast)) this.platform.chunks.keepLoaded(blast, Math.ceil(blast.crater));
  }

  private work(): void {
    const { budget, clock } = this.platform;
    if (clock.played < this.restsUntil || this.deps.wave.isBusy) return;
    if (this.current && !this.isLoaded(this.current)) this.current = undefined;

    while (budget.blocks > 0) {
      // Taken out first, so that a job which throws is not resumed.
      const job = this.current ?? this.nextJob();
      this.current = undefined;
      if (!job) return;
      if (!job.work.next().done) {
        this.current = job;
        return;
      }
      job.finish();
      this.hasProgressed = true;
    }
  }

  private nextJob(): Job | undefined {
    this.jobs ??= this.plan();
    const next = this.jobs.next();
    if (!next.done) return next.value;
    this.jobs = undefined;
    if (!this.hasProgressed) this.restsUntil = this.platform.clock.played + TICKS_PER_SECOND / 2;
    this.hasProgressed = false;
    return undefined;
  }

  private isLoaded({ dimension, chunks }: Pick<Job, "dimension" | "chunks">): boolean {
    this.platform.budget.spend(0, chunks.length);
    return chunks.every((chunk) => dimension.isLoaded({ ...chunk, y: dimension.bottom }));
  }

  private *plan(): Generator<Job, void> {
    const { fallout, blastRecords, layerPlacer } = this.deps;
    for (const blast of blastRecords.all().filter(isCarving)) {
      const craters = choresOf(blast, fallout).filter(({ to }) => to === STAGE.carved);
      yield* this.loadedJobs(blast, craters, [blast], Infinity);
    }
    for (const blast of blastRecords.all()) {
      const dimension = CachedDimension.byId(blast.dimension);
      const players = this.deps.subjects.players().filter((player) => player.dimension === dimension);
      const watchers = players
        .map(({ position }) => position)
        .filter((at) => squaredHorizontalDistance(at, blast) <= (blast.reach + SIMULATION_REACH) ** 2);
      if (watchers.length === 0) continue;

      const silo = blast.silo && { dimension, chunks: chunksWithin(blast.silo, SILO.radius) };
      if (blast.silo && silo && !isCarving(blast) && this.isLoaded(silo)) {
        const work = collapse(blast, blast.silo, this.platform, blastRecords, layerPlacer);
        yield { ...silo, work, finish: () => blastRecords.patch(blast.number, { silo: undefined }) };
      }
      const chores = choresOf(blast, fallout).filter(({ to }) => to !== STAGE.carved);
      yield* this.loadedJobs(blast, chores, watchers, MAX_MISSES);
    }
  }

  private *loadedJobs(
    blast: Blast,
    chores: Chore[],
    nearestTo: readonly Column[],
    maxMisses: number,
  ): Generator<Job, void> {
    const dimension = CachedDimension.byId(blast.dimension);
    const span = ({ chunk: { x, z } }: Chore): number =>
      Math.min(...nearestTo.map((at) => squaredHorizontalDistance(at, { x: x + CHUNK / 2, z: z + CHUNK / 2 })));
    let misses = 0;
    for (const chore of chores.sort((a, b) => span(a) - span(b))) {
      const job = { dimension, chunks: [chore.chunk] };
      if (this.isLoaded(job)) yield { ...job, work: this.perform(blast, chore), finish: () => this.record(chore) };
      else if (++misses >= maxMisses) return;
    }
  }

  private *perform(blast: Blast, { chunk, to }: Chore): Work {
    const { fallout, chain, debris } = this.deps;
    const dimension = CachedDimension.byId(blast.dimension);
    const spared = this.deps.shelter.boxIn(blast.dimension);
    if (to === STAGE.carved) {
      chain.setOff(blast, blast.crater, chunk);
      const cells = outside(spared, craterCells(blast, blast.crater, chunk, dimension.bottom, dimension.top));
      const carving = carve(dimension, cells, this.platform.budget);
      debris.expect(blast);
      while (!carving.next().done) {
        yield;
        debris.expect(blast);
      }
    } else if (to === STAGE.dusted) {
      yield* dust(blast, chunk, () => (fallout.isHot(blast) ? FALLOUT_FILM : COOLED_FILM), this.platform, spared);
    } else {
      yield* age(blast, chunk, to === STAGE.greyed ? COOLED_FILM : "minecraft:air", fallout, this.platform.budget);
    }
  }

  private record({ number, index, to }: Chore): void {
    const { blastRecords } = this.deps;
    const stages = blastRecords.get(number)?.stages;
    if (stages) blastRecords.patch(number, { stages: withStage(stages, index, to) });
  }
}
