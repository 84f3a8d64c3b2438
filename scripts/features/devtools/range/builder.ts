/** Places the range a slice at a time. The world property `range_job` lists the slices that are still to be placed. */
import { world } from "@minecraft/server";
import { MACHINE_IDS } from "../../../platform/design.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { isCount, isString, listOf, maybe, objectOf, oneOf } from "../../../platform/validators.ts";
import { bottomCenterOf, cellKey, offset, type Point } from "../../../rules/geometry.ts";
import { cubeAround, encloses, overlaps, volumeOf, type Box } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { isBoxLoaded, type Subjects } from "../../core/index.ts";
import type { Machines } from "../../industry/index.ts";
import type { Zones } from "../../radiation/index.ts";
import { pieceAt, placeSlice, PLACING_CALLS, slicesOf, type Fuses, type Slice } from "../../sites/index.ts";
import type { Gallery } from "./gallery.ts";
import type { Plot, RangeLocation } from "./location.ts";
import type { Replies } from "./replies.ts";
import { isOnSample, type Samples } from "./samples.ts";
import { restock } from "./supplies.ts";

interface Job {
  /** A repair restores blocks, but keeps machines, zones and fuses. */
  readonly kind: "build" | "reset" | "repair";
  readonly pending: readonly number[];
  readonly client?: string;
}

const JOB = objectOf<Job>({
  kind: oneOf(["build", "reset", "repair"]),
  pending: listOf(isCount),
  client: maybe(isString),
});

interface Dependencies {
  readonly subjects: Subjects;
  readonly zones: Zones;
  readonly fuses: Fuses;
  readonly machines: Machines;
  readonly replies: Replies;
  readonly samples: Samples;
  readonly gallery: Gallery;
}

const CALLS_FOR_ITEM = 2;

function slicesOn({ box }: Plot): Slice[] {
  return slicesOf(pieceAt("range", box.from));
}

function bounds({ box, entrance }: Plot): [string, string, string] {
  return [cellKey(box.from), cellKey(box.to), cellKey(entrance)];
}

export class RangeBuilder {
  private readonly job = new Saved<Job | null>(world, "range_job", JOB, null);
  private retryAt = 0;

  constructor(
    private readonly platform: Platform,
    private readonly rangeLocation: RangeLocation,
    private readonly deps: Dependencies,
  ) {
    platform.scheduler.every(1, "jobs", "building the range", () => this.advance());
  }

  get isBusy(): boolean {
    return !this.job.isBlank;
  }

  /** Safe in restricted execution, as are `reset` and `repair`. */
  build(plot: Plot, client: string | undefined): Line {
    const old = this.rangeLocation.plot;
    // Its fuse would now light a real blast.
    if (old) this.clearZonesAndFuses(old, old.box);
    this.rangeLocation.claim(plot);
    this.start({ kind: "build", pending: [...slicesOn(plot).keys()], client });
    return say("energatives.range.started", ...bounds(plot));
  }

  reset(plot: Plot, client: string | undefined): Line {
    const kind = this.job.value?.kind === "build" ? "build" : "reset";
    this.clearZonesAndFuses(plot, plot.box);
    this.start({ kind, pending: [...slicesOn(plot).keys()], client });
    return say("energatives.range.resetting", ...bounds(plot));
  }

  /** Places anew the slices that hold or touch these cells. */
  repair(plot: Plot, cells: readonly Point[]): void {
    const job = this.job.value ?? { kind: "repair", pending: [] };
    const pending = slicesOn(plot).flatMap((slice, index) =>
      job.pending.includes(index) || cells.some((cell) => overlaps(cubeAround(cell, 1), slice)) ? [index] : [],
    );
    if (pending.length > 0) this.start({ ...job, pending });
  }

  private start(job: Job): void {
    this.job.set(job);
    this.retryAt = 0;
  }

  private advance(): void {
    const { budget, chunks, clock } = this.platform;
    const [job, plot] = [this.job.value, this.rangeLocation.plot];
    if (!job || !plot || clock.played < this.retryAt) return;
    const due = [...slicesOn(plot).entries()].filter(([index]) => job.pending.includes(index));
    const next = due.find(([, slice]) => isBoxLoaded(plot.dimension, slice));
    if (due.length === 0) {
      this.finish(plot, job);
    } else if (!next) {
      plot.keepLoaded(chunks);
      this.retryAt = clock.played + TICKS_PER_SECOND / 2;
    } else if (budget.affords(volumeOf(next[1]))) {
      this.buildSlice(plot, next[1], job);
      this.job.set({ ...job, pending: job.pending.filter((index) => index !== next[0]) });
    }
  }

  private buildSlice(plot: Plot, slice: Slice, { kind }: Job): void {
    const { subjects, samples, gallery } = this.deps;
    for (const subject of subjects.players()) {
      if (subject.dimension !== plot.dimension || !encloses(slice, subject.position)) continue;
      // A wall, a source or live Ricenite is about to stand there.
      if (kind === "build" || isOnSample(plot, subject.position))
        subjects.runIfValid(subject, "leaving the range", () => subject.player.teleport(bottomCenterOf(plot.entrance)));
    }
    if (kind !== "repair") this.removeMachines(plot, slice);
    placeSlice(plot.dimension, slice);
    if (kind !== "repair") this.clearZonesAndFuses(plot, slice);
    const calls = restock(plot, slice) + (kind === "reset" ? this.removeItems(plot, slice) : 0);
    samples.onPlaced(plot, slice);
    gallery.onPlaced(plot, slice);
    this.platform.budget.spend(volumeOf(slice), PLACING_CALLS + calls);
  }

  /** A zone counts only if its centre is inside. One that only reaches in is left alone. */
  private clearZonesAndFuses({ dimension }: Plot, part: Box): void {
    const { zones, fuses } = this.deps;
    const isInside = (at: Place): boolean => at.dimension === dimension.id && encloses(part, at);
    for (const zone of zones.timed().filter(isInside)) zones.end(zone);
    for (const zone of zones.permanent().filter(isInside)) zones.verify(zone);
    for (const fuse of [...fuses.all()].filter(isInside)) fuses.putOut(fuse);
  }

  /** Placed over itself, a machine would keep its contents and its heat. */
  private removeMachines({ dimension }: Plot, { from, to }: Box): void {
    const { machines } = this.deps;
    for (const cell of dimension.find(from, to, { includeTypes: MACHINE_IDS })) {
      const machine = machines.at(placeAt(dimension.id, cell));
      if (machine) machines.remove(machine);
    }
  }

  /** Returns the calls that it took. */
  private removeItems({ dimension }: Plot, part: Box): number {
    const { from, to } = part;
    const volume = offset(to, 1 - from.x, 1 - from.y, 1 - from.z);
    const items = dimension.native.getEntities({ type: "minecraft:item", location: from, volume });
    // The query also finds what only touches the box.
    for (const item of items) if (encloses(part, item.location)) item.remove();
    return 1 + items.length * CALLS_FOR_ITEM;
  }

  private finish(plot: Plot, { kind, client }: Job): void {
    this.job.set(null);
    if (kind === "repair") return;
    const key = kind === "build" ? "energatives.range.built" : "energatives.range.was_reset";
    this.deps.replies.send(client, [say(key, cellKey(plot.entrance))]);
  }
}
