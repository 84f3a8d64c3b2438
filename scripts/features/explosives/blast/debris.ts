import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isInSphere } from "../../../rules/crater.ts";
import { cellOf, distance, type Point } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import type { Blast } from "./blast-records.ts";

/** Torches and plants just outside the crater lose their support too. */
const RIM = 2;
/** An item that appears this near a player was thrown by them, or dropped at their death. */
const PLAYER_DROP_RANGE = 3;

/** A crater drops no items, but the game may spill a replaced chest or pop a torch, so those are removed as they appear. */
export class Debris {
  private readonly carving = new Map<number, { readonly blast: Blast; readonly until: number }>();

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
  ) {
    platform.itemEntities.onArrival(({ entity }, arrival, tick) => {
      if (this.carving.size === 0 || arrival !== "appeared") return;
      const now = platform.clock.played;
      for (const [number, { until }] of this.carving) if (until < now) this.carving.delete(number);
      // An item that is reported late stays, since whoever dropped it may have gone.
      if (this.carving.size === 0 || tick < now || !entity.isValid) return;
      const location = entity.location;
      if (subjects.players().some(({ position }) => distance(position, location) <= PLAYER_DROP_RANGE)) return;
      if (this.isInCrater(CachedDimension.of(entity), cellOf(location))) entity.remove();
    });
  }

  /** Called at the blast, and on each tick in which part of the crater is carved. */
  expect(blast: Blast): void {
    this.carving.set(blast.number, { blast, until: this.platform.clock.played + TICKS_PER_SECOND });
  }

  private isInCrater(dimension: CachedDimension, cell: Point): boolean {
    for (const { blast } of this.carving.values())
      if (blast.dimension === dimension.id && isInSphere(cell, blast, blast.crater + RIM)) return true;
    return false;
  }
}
