/**
 * Sites that a command builds. Each is a record in the store `site_jobs` until its last slice is down. The record lists
 * the slices already placed, because placing one again would refill its chests.
 */
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { guard, warn } from "../../../platform/guard.ts";
import { say, toPlain, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeKey, Store, type Place } from "../../../platform/store.ts";
import { readBlockTypes } from "../../../platform/unbreakable.ts";
import { isBoolean, isCount, isString, listOf, maybe, objectOf, oneOf } from "../../../platform/validators.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { encloses, overlaps, sharesColumns, volumeOf } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { isBoxLoaded, type Subjects } from "../../core/index.ts";
import type { InertAreas } from "./inert-areas.ts";
import { keepingUnbreakable } from "./keep-unbreakable.ts";
import type { Slice } from "./layouts.ts";
import { placeSlice, PLACING_CALLS } from "./placing.ts";
import { planOf, SITE_FILES, SITE_KINDS, type Plan, type SiteKind } from "./plan.ts";

/** Its own place is the site's lowest north-west corner. */
interface Order extends Place {
  readonly kind: SiteKind;
  readonly isForEditing: boolean;
  /** The id of the player to report to; the console if absent. */
  readonly client?: string;
}

interface SavedOrder extends Order {
  readonly placed: readonly number[];
}

const SAVED_ORDER = objectOf<SavedOrder>({
  ...PLACE_FIELDS,
  kind: oneOf(SITE_KINDS),
  isForEditing: isBoolean,
  client: maybe(isString),
  placed: listOf(isCount),
});

interface Job {
  readonly order: Order;
  readonly plan: Plan;
  readonly placed: Set<number>;
  /** The tick before which it does nothing. */
  pausedUntil: number;
  hasReportedWait: boolean;
}

/** Stores are written at the end of a tick, and the job and its inert area must be saved before any block is. */
const SAVING_TICKS = 2;

function waitingLine({ kind }: Order, { from }: Slice): Line {
  return say("energatives.command.site.waiting", say(SITE_FILES[kind].title), cellKey(from));
}

export class Construction {
  private readonly store: Store<SavedOrder>;
  private readonly jobs = new Map<string, Job>();

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly inertAreas: InertAreas,
  ) {
    this.store = new Store("site_jobs", SAVED_ORDER, platform.scheduler);
    for (const saved of this.store.all()) this.addJob(saved);
    platform.scheduler.whileAny(this.jobs, "jobs", "building sites", () => {
      for (const job of this.jobs.values()) {
        if (job.pausedUntil <= platform.clock.played) guard("building a site", () => this.advance(job));
      }
    });
  }

  covers(point: Place): boolean {
    return this.jobsIn(point.dimension).some(({ plan }) => plan.pieces.some((piece) => encloses(piece, point)));
  }

  /** An unfinished site whose slices would mix with the plan's. One at the same corner is simply replaced. */
  inTheWayOf(order: Order, { pieces }: Plan): Order | undefined {
    const others = this.jobsIn(order.dimension).filter((job) => placeKey(job.order) !== placeKey(order));
    return others.find(({ plan }) => plan.pieces.some((old) => pieces.some((piece) => overlaps(old, piece))))?.order;
  }

  /** Safe in restricted execution. Returns the notice of a wait, if it is already clear that there will be one. */
  start(order: Order): Line[] {
    const saved = { ...order, placed: [] };
    this.store.put(saved);
    const job = this.addJob(saved);
    for (const piece of job.plan.pieces) {
      if (order.isForEditing) this.inertAreas.add(order.dimension, piece);
      else this.inertAreas.remove(order.dimension, piece);
    }

    const dimension = CachedDimension.byId(order.dimension);
    if (job.plan.pieces.every((piece) => isBoxLoaded(dimension, piece))) return [];
    const unloaded = job.plan.slices.find((slice) => !isBoxLoaded(dimension, slice));
    job.hasReportedWait = unloaded !== undefined;
    return unloaded ? [waitingLine(order, unloaded)] : [];
  }

  private jobsIn(dimension: string): Job[] {
    return [...this.jobs.values()].filter(({ order }) => order.dimension === dimension);
  }

  private addJob({ placed, ...order }: SavedOrder): Job {
    const job = {
      order,
      plan: planOf(order.kind, order, order.isForEditing),
      placed: new Set(placed),
      pausedUntil: this.platform.clock.played + SAVING_TICKS,
      hasReportedWait: false,
    };
    this.jobs.set(placeKey(order), job);
    return job;
  }

  private advance(job: Job): void {
    const { budget, clock } = this.platform;
    const { order, plan, placed } = job;
    const dimension = CachedDimension.byId(order.dimension);
    const postponed: Slice[] = [];
    for (const [index, slice] of plan.slices.entries()) {
      if (placed.has(index)) continue;
      if (postponed.some((earlier) => sharesColumns(earlier, slice)) || !isBoxLoaded(dimension, slice)) {
        postponed.push(slice);
        continue;
      }
      if (!readBlockTypes(budget) || !budget.affords(volumeOf(slice))) return;
      keepingUnbreakable(dimension, slice, budget, () => placeSlice(dimension, slice));
      budget.spend(volumeOf(slice), PLACING_CALLS);
      this.store.put({ ...order, placed: [...placed.add(index)] });
    }

    const [unloaded] = postponed;
    if (!unloaded) {
      this.finish(order);
      return;
    }
    if (!job.hasReportedWait) this.report(order, waitingLine(order, unloaded));
    job.hasReportedWait = true;
    job.pausedUntil = clock.played + TICKS_PER_SECOND;
  }

  private finish(order: Order): void {
    this.jobs.delete(placeKey(order));
    this.store.delete(placeKey(order));
    this.report(order, say("energatives.command.site.finished", say(SITE_FILES[order.kind].title), cellKey(order)));
  }

  private report({ client }: Order, line: Line): void {
    const player = client === undefined ? undefined : this.subjects.find(client)?.player;
    if (player?.isValid) player.sendMessage(toRaw(line));
    else warn(toPlain(line, this.platform.settings.balance.console_language));
  }
}
