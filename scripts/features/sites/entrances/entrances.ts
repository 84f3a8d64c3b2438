/**
 * Brings each entrance up to the surface. The store `site_heads` holds the head of each column, and keeps it once built,
 * because a site built there again would find no ground. Progress is not saved, since a crash could save it ahead of the
 * blocks: interrupted work starts over at the anchor's next tick.
 */
import type { AnchorRole, StructureName } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { guard } from "../../../platform/guard.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeKey, Store, type Place } from "../../../platform/store.ts";
import { readBlockTypes } from "../../../platform/unbreakable.ts";
import { offset } from "../../../rules/geometry.ts";
import { QUARTER_TURNS, rotateBox } from "../../../rules/site-boxes.ts";
import { isBoxLoaded } from "../../core/index.ts";
import { anchorIn, markDone } from "../anchor.ts";
import { layoutOf, pieceCentredOn } from "../building/layouts.ts";
import { boxOf, footprintOf, HEAD, isStillStanding, survey, turnedSlicesOf, type Head } from "./head.ts";
import { placingStep, shaftSteps, type Step } from "./shaft.ts";

type EntranceRole = Exclude<AnchorRole, "mine">;

const FILES: Readonly<Record<EntranceRole, Readonly<Record<"shaft" | "head", StructureName>>>> = {
  bunker_entrance: { shaft: "bunker_shaft", head: "bunker_head" },
  mine_entrance: { shaft: "mine_zero_shaft", head: "mine_zero_head" },
};

/** To see that a job's anchor stands and its chunks are loaded. */
const CHECK_CALLS = 8;

interface Job {
  readonly anchor: Place;
  readonly role: EntranceRole;
  readonly steps: Generator<Step, void>;
  /** The step that the budget could not pay for. */
  next: Step | undefined;
}

function columnKey({ dimension, x, z }: Place): string {
  return `${dimension} ${x} ${z}`;
}

export class Entrances {
  private readonly heads: Store<Head>;
  private readonly jobs = new Map<string, Job>();

  constructor(
    private readonly platform: Platform,
    private readonly isLive: (place: Place) => boolean,
  ) {
    this.heads = new Store("site_heads", HEAD, platform.scheduler, { keyOf: columnKey });
    platform.scheduler.whileAny(this.jobs, "jobs", "sinking shafts", () => {
      for (const [key, job] of this.jobs) {
        if (!platform.budget.hasCalls) return;
        platform.budget.spend(0, CHECK_CALLS);
        guard("sinking a shaft", () => {
          if (!this.advance(job)) this.jobs.delete(key);
        });
      }
    });
  }

  /** The head of the Mine that has this silo, once it is planned. The game does not report how it rotated the Mine. */
  ofSilo(silo: Place): Place | undefined {
    const { anchors } = layoutOf("mine_zero");
    const [floor, entrance] = ["mine", "mine_entrance"].map(
      (wanted) => anchors.find(({ role }) => role === wanted)?.at,
    );
    if (!floor || !entrance) return undefined;
    const cell = offset(silo, entrance[0] - floor[0], 0, entrance[2] - floor[2]);
    return QUARTER_TURNS.map((quarters) => rotateBox({ from: cell, to: cell }, silo, quarters).from).flatMap(
      (column) => this.heads.get(columnKey({ ...silo, ...column })) ?? [],
    )[0];
  }

  /** Plans the head on one tick of the anchor and starts on the next, when the plan has been saved. */
  update(anchor: Place, role: EntranceRole): void {
    const dimension = CachedDimension.byId(anchor.dimension);
    const file = FILES[role].head;
    if (this.jobs.has(placeKey(anchor)) || !isBoxLoaded(dimension, footprintOf(file, anchor))) return;

    const saved = this.heads.get(columnKey(anchor));
    const known = saved && saved.y > anchor.y && boxOf(file, saved).to.y <= dimension.top ? saved : undefined;
    if (known && !known.isBuilt) {
      this.jobs.set(placeKey(anchor), { anchor, role, steps: this.stepsOf(anchor, role, known), next: undefined });
      return;
    }
    const head =
      known && isStillStanding(dimension, known) ? { ...known, isBuilt: false } : survey(dimension, file, anchor);
    if (head) this.heads.put(head);
    else markDone(anchor, role);
  }

  private *stepsOf(anchor: Place, role: EntranceRole, head: Head): Generator<Step, void> {
    const dimension = CachedDimension.byId(anchor.dimension);
    const files = FILES[role];
    yield* shaftSteps(dimension, pieceCentredOn(files.shaft, offset(anchor, 0, 1, 0)), boxOf(files.head, head));
    // The whole head and `done` change in one tick, so that the head is never placed a second time.
    yield placingStep(dimension, turnedSlicesOf(files.head, head));
    markDone(anchor, role);
    this.heads.put({ ...head, isBuilt: true });
  }

  /** Returns whether there is more to do. */
  private advance(job: Job): boolean {
    const { budget } = this.platform;
    if (!readBlockTypes(budget)) return true;
    const { anchor, role, steps } = job;
    const dimension = CachedDimension.byId(anchor.dimension);
    const found = anchorIn(dimension.blockAt(anchor));
    if (found?.role !== role || found.isDone || !this.isLive(anchor)) return false;
    if (!isBoxLoaded(dimension, footprintOf(FILES[role].head, anchor))) return false;
    while ((job.next ??= steps.next().value ?? undefined)) {
      if (!budget.affords(job.next.blocks)) return true;
      job.next.run(budget);
      budget.spend(job.next.blocks, job.next.calls);
      job.next = undefined;
    }
    return false;
  }
}
