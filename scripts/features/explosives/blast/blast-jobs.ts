/**
 * The long part of a blast: crater, collapse, fallout, greying and clearing. Progress is saved a chunk at a time, and
 * each task can safely be done twice, so a restart or an unloaded chunk only delays it.
 */
import { COOLED_FILM, FALLOUT_FILM } from "../../../content/devices.ts";
import { SILO } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { CHUNK, chunksWithin, craterLevels, squaredHorizontalDistance, type Column } from "../../../rules/crater.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { SIMULATION_REACH } from "../../core/index.ts";
import type { RadiationServices } from "../../radiation/index.ts";
import { age } from "./ageing.ts";
import type { Blast, BlastRecords } from "./blast-records.ts";
import type { BlastWave } from "./blast-wave.ts";
import { carve, type Work } from "./carving.ts";
import type { ChainReaction } from "./chain-reaction.ts";
import { collapse } from "./collapse.ts";
import type { Debris } from "./debris.ts";
import { dust } from "./dusting.ts";
import { outside, type Shelter } from "./shelter.ts";
import { dueTasks, isCarving, isCleared, skipDusting, STAGE, withStage, type ChunkTask } from "./stages.ts";

interface Job {
  readonly dimension: CachedDimension;
  /** All must be loaded on every tick of the work. */
  readonly chunks: readonly Column[];
  readonly work: Work;
  readonly finish: () => void;
}

interface JobServices extends RadiationServices {
  readonly blastRecords: BlastRecords;
  readonly chain: ChainReaction;
  readonly wave: BlastWave;
  readonly debris: Debris;
  readonly shelter: Shelter;
}

/** Loaded chunks lie together around a player, so after this many unloaded ones the farther chunks are skipped. */
const MAX_MISSES = 24;

function squaredDistanceToNearest(chunk: Column, places: readonly Column[]): number {
  const middle = { x: chunk.x + CHUNK / 2, z: chunk.z + CHUNK / 2 };
  let least = Infinity;
  for (const place of places) least = Math.min(least, squaredHorizontalDistance(place, middle));
  return least;
}

export class BlastJobs {
  private jobs: Iterator<Job, void> | undefined;
  private current: Job | undefined;
  private pausedUntil = 0;
  private hasProgressed = false;

  constructor(private readonly services: JobServices) {
    services.scheduler.every(TICKS_PER_SECOND, "work", "ending fallout", () => this.updateRecords());
    services.scheduler.every(1, "jobs", "craters and fallout", () => this.work());
  }

  /** A new crater goes before older fallout. */
  prioritize(blast: Blast): void {
    // Whatever the hit kills drops its items now, but carving may start only in a later tick.
    if (isCarving(blast)) this.services.debris.expect(blast);
    this.keepLoaded(blast);
    this.jobs = undefined;
    this.pausedUntil = 0;
  }

  private updateRecords(): void {
    const { blastRecords, zones } = this.services;
    for (const blast of blastRecords.all()) {
      this.keepLoaded(blast);
      if (zones.isRunning(blast.number)) continue;
      const stages = skipDusting(blast.stages);
      if (!blast.isOver || stages !== blast.stages) blastRecords.patch(blast.number, { isOver: true, stages });
      if (!blast.silo && isCleared(stages)) blastRecords.delete(blast.number);
    }
  }

  private keepLoaded(blast: Blast): void {
    if (isCarving(blast)) this.services.chunks.keepLoaded(blast, Math.ceil(blast.crater));
  }

  private work(): void {
    const { budget, clock } = this.services;
    if (clock.played < this.pausedUntil || this.services.wave.size > 0) return;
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
    if (!this.hasProgressed) this.pausedUntil = this.services.clock.played + TICKS_PER_SECOND / 2;
    this.hasProgressed = false;
    return undefined;
  }

  private isLoaded({ dimension, chunks }: Pick<Job, "dimension" | "chunks">): boolean {
    this.services.budget.spend(0, chunks.length);
    return chunks.every((chunk) => dimension.isLoaded({ ...chunk, y: dimension.bottom }));
  }

  private *plan(): Generator<Job, void> {
    const { fallout, blastRecords, layerPlacer } = this.services;
    for (const blast of blastRecords.all().filter(isCarving)) {
      const craters = dueTasks(blast, fallout).filter(({ to }) => to === STAGE.carved);
      yield* this.loadedJobs(blast, craters, [blast], Infinity);
    }
    for (const blast of blastRecords.all()) {
      const dimension = CachedDimension.byId(blast.dimension);
      const players = this.services.subjects.players().filter((player) => player.dimension === dimension);
      const nearbyPlayers = players
        .map(({ position }) => position)
        .filter((at) => squaredHorizontalDistance(at, blast) <= (blast.reach + SIMULATION_REACH) ** 2);
      if (nearbyPlayers.length === 0) continue;

      const silo = blast.silo && { dimension, chunks: chunksWithin(blast.silo, SILO.radius) };
      if (blast.silo && silo && !isCarving(blast) && this.isLoaded(silo)) {
        const work = collapse(blast, blast.silo, this.services, blastRecords, layerPlacer);
        yield { ...silo, work, finish: () => blastRecords.patch(blast.number, { silo: undefined }) };
      }
      const tasks = dueTasks(blast, fallout).filter(({ to }) => to !== STAGE.carved);
      yield* this.loadedJobs(blast, tasks, nearbyPlayers, MAX_MISSES);
    }
  }

  private *loadedJobs(
    blast: Blast,
    tasks: ChunkTask[],
    nearestTo: readonly Column[],
    maxMisses: number,
  ): Generator<Job, void> {
    const dimension = CachedDimension.byId(blast.dimension);
    let misses = 0;
    const nearestFirst = tasks
      .map((task) => ({ task, span: squaredDistanceToNearest(task.chunk, nearestTo) }))
      .sort((a, b) => a.span - b.span);
    for (const { task } of nearestFirst) {
      const job = { dimension, chunks: [task.chunk] };
      if (this.isLoaded(job)) yield { ...job, work: this.perform(blast, task), finish: () => this.record(task) };
      else if (++misses >= maxMisses) return;
    }
  }

  private *perform(blast: Blast, { chunk, to }: ChunkTask): Work {
    const { fallout, chain, debris } = this.services;
    const dimension = CachedDimension.byId(blast.dimension);
    const spared = this.services.shelter.boxIn(blast.dimension);
    if (to === STAGE.carved) {
      chain.setOff(blast, blast.crater, chunk);
      const levels = outside(spared, craterLevels(blast, blast.crater, chunk, dimension.bottom, dimension.top));
      const carving = carve(dimension, levels, this.services.budget);
      debris.expect(blast);
      while (!carving.next().done) {
        yield;
        debris.expect(blast);
      }
    } else if (to === STAGE.dusted) {
      yield* dust(blast, chunk, () => (fallout.isHot(blast) ? FALLOUT_FILM : COOLED_FILM), this.services, spared);
    } else {
      yield* age(blast, chunk, to === STAGE.greyed ? COOLED_FILM : "minecraft:air", fallout, this.services.budget);
    }
  }

  private record({ number, index, to }: ChunkTask): void {
    const { blastRecords } = this.services;
    const stages = blastRecords.get(number)?.stages;
    if (stages) blastRecords.patch(number, { stages: withStage(stages, index, to) });
  }
}
