import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isInSphere } from "../../../rules/crater.ts";
import { cellOf, distance } from "../../../rules/geometry.ts";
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
    platform.itemEntities.onArrival(({ entity }, arrival) => {
      for (const [number, { until }] of this.carving) if (until < platform.clock.played) this.carving.delete(number);
      if (arrival !== "appeared" || this.carving.size === 0 || !entity.isValid) return;
      const [dimension, location] = [CachedDimension.of(entity), entity.location];
      const isInCrater = [...this.carving.values()].some(
        ({ blast }) => blast.dimension === dimension.id && isInSphere(cellOf(location), blast, blast.crater + RIM),
      );
      if (isInCrater && subjects.players().every(({ position }) => distance(position, location) > PLAYER_DROP_RANGE))
        entity.remove();
    });
  }

  /** Called at the blast, and on each tick in which part of the crater is carved. */
  expect(blast: Blast): void {
    this.carving.set(blast.number, { blast, until: this.platform.clock.played + TICKS_PER_SECOND });
  }
}
