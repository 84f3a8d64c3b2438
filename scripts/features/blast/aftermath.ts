/**
 * The long part of a blast: crater, collapse, fallout, greying and clearing. Progress is saved a chunk at a time, and
 * each chore can safely be done twice, so a restart or an unloaded chunk only delays it.
 */
import { COOLED_FILM, FALLOUT_FILM } from "../../content/devices.ts";
import { SILO } from "../../content/sites.ts";
import type { Platform } from "../../platform/platform.ts";
import { Realm } from "../../platform/realm.ts";
import { CHUNK, chunksWithin, craterCells, squaredSpan } from "../../rules/crater.ts";
import type { Column } from "../../rules/crater.ts";
import { TICKS_PER_SECOND } from "../../rules/units.ts";
import type { Blast, Fallout } from "../fallout/fallout.ts";
import type { Piling } from "../layers/piling.ts";
import type { Subjects } from "../subjects/subjects.ts";
import type { Zones } from "../zones/zones.ts";
import { age } from "./ageing.ts";
import { carve } from "./carving.ts";
import type { Work } from "./carving.ts";
import type { ChainReaction } from "./chain-reaction.ts";
import { collapse } from "./collapse.ts";
import type { Debris } from "./debris.ts";
import { dust } from "./dusting.ts";
import { outside } from "./shelter.ts";
import type { Spared } from "./shelter.ts";
import type { Shock } from "./shock.ts";
import { choresOf, isCarving, isCleared, skipDusting, STAGE, withStage } from "./stages.ts";
import type { Chore } from "./stages.ts";

interface Job {
  readonly realm: Realm;
  /** All must be loaded on every tick of the work. */
  readonly chunks: readonly Column[];
  readonly work: Work;
  readonly finish: () => void;
}

interface Neighbours {
  readonly subjects: Subjects;
  readonly fallout: Fallout;
  readonly piling: Piling;
  readonly zones: Zones;
  readonly chain: ChainReaction;
  readonly shock: Shock;
  readonly debris: Debris;
  readonly spared: Spared;
}

/** The longest simulation distance, and a chunk more. */
const PLAYER_REACH = 13 * CHUNK;
/** Loaded chunks lie together round a player, so after this many misses the farther ones are not asked about. */
const MAX_MISSES = 24;

export class Aftermath {
  private jobs: Iterator<Job, void> | undefined;
  private current: Job | undefined;
  private restsUntil = 0;
  private hasProgressed = false;

  constructor(
    private readonly platform: Platform,
    private readonly neighbours: Neighbours,
  ) {
    platform.scheduler.every(TICKS_PER_SECOND, "ending fallout", () => this.review());
    platform.scheduler.every(1, "craters and fallout", () => this.work());
  }

  /** A new crater goes before older fallout. */
  hurry(blast: Blast): void {
    // What the hit kills drops its load now, and the digging may start only in a later tick.
    if (isCarving(blast)) this.neighbours.debris.expect(blast);
    this.keepLoaded(blast);
    this.jobs = undefined;
    this.restsUntil = 0;
  }

  private review(): void {
    const { fallout, zones } = this.neighbours;
    for (const blast of fallout.all()) {
      this.keepLoaded(blast);
      if (zones.isRunning(blast.number)) continue;
      const stages = skipDusting(blast.stages);
      if (!blast.isOver || stages !== blast.stages) fallout.update(blast.number, { isOver: true, stages });
      if (!blast.silo && isCleared(stages)) fallout.forget(blast.number);
    }
  }

  private keepLoaded(blast: Blast): void {
    if (isCarving(blast)) this.platform.chunks.keep(blast, Math.ceil(blast.crater));
  }

  private work(): void {
    const { budget, clock } = this.platform;
    if (clock.played < this.restsUntil || this.neighbours.shock.isBusy) return;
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

  private isLoaded({ realm, chunks }: Pick<Job, "realm" | "chunks">): boolean {
    this.platform.budget.spend(0, chunks.length);
    return chunks.every((chunk) => realm.isLoaded({ ...chunk, y: realm.bottom }));
  }

  private *plan(): Generator<Job, void> {
    const { fallout, piling } = this.neighbours;
    for (const blast of fallout.all().filter(isCarving)) {
      const craters = choresOf(blast, fallout).filter(({ to }) => to === STAGE.carved);
      yield* this.loadedJobs(blast, craters, [blast], Infinity);
    }
    for (const blast of fallout.all()) {
      const realm = Realm.named(blast.dimension);
      const players = this.neighbours.subjects.players().filter((player) => player.realm === realm);
      const watchers = players
        .map(({ position }) => position)
        .filter((at) => squaredSpan(at, blast) <= (blast.reach + PLAYER_REACH) ** 2);
      if (watchers.length === 0) continue;

      const silo = blast.silo && { realm, chunks: chunksWithin(blast.silo, SILO.radius) };
      if (blast.silo && silo && !isCarving(blast) && this.isLoaded(silo)) {
        const work = collapse(blast, blast.silo, this.platform, fallout, piling);
        yield { ...silo, work, finish: () => fallout.update(blast.number, { silo: undefined }) };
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
    const realm = Realm.named(blast.dimension);
    const span = ({ chunk: { x, z } }: Chore): number =>
      Math.min(...nearestTo.map((at) => squaredSpan(at, { x: x + CHUNK / 2, z: z + CHUNK / 2 })));
    let misses = 0;
    for (const chore of chores.sort((a, b) => span(a) - span(b))) {
      const job = { realm, chunks: [chore.chunk] };
      if (this.isLoaded(job)) yield { ...job, work: this.perform(blast, chore), finish: () => this.record(chore) };
      else if (++misses >= maxMisses) return;
    }
  }

  private *perform(blast: Blast, { chunk, to }: Chore): Work {
    const { fallout, chain, debris } = this.neighbours;
    const realm = Realm.named(blast.dimension);
    const spared = this.neighbours.spared(blast.dimension);
    if (to === STAGE.carved) {
      chain.setOff(blast, blast.crater, chunk);
      const cells = outside(spared, craterCells(blast, blast.crater, chunk, realm.bottom, realm.top));
      const carving = carve(realm, cells, this.platform.budget);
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
    const { fallout } = this.neighbours;
    const stages = fallout.get(number)?.stages;
    if (stages) fallout.update(number, { stages: withStage(stages, index, to) });
  }
}
