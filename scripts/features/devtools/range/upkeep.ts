/** Readies the range for the next tester. With nobody near, it makes no call into the game. */
import type { Platform } from "../../../platform/platform.ts";
import { offset } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import type { RangeBuilder } from "./builder.ts";
import type { Gallery } from "./gallery.ts";
import type { Plot, RangeLocation } from "./location.ts";
import type { Samples } from "./samples.ts";

interface Parts {
  readonly rangeLocation: RangeLocation;
  readonly samples: Samples;
  readonly gallery: Gallery;
  readonly builder: RangeBuilder;
}

const PERIOD = 2 * TICKS_PER_SECOND;
const NEAR = 16;
/** Dispensers, fire charges and flowing liquids raise no event that could be cancelled. */
const SPILLS = [
  "minecraft:water",
  "minecraft:flowing_water",
  "minecraft:lava",
  "minecraft:flowing_lava",
  "minecraft:fire",
  "minecraft:soul_fire",
];
const MAX_SPILLS = 32;
/** The porch and the strip beside it are in the open, where a pond would call for a repair without end. */
const PORCH = 2;

function removeSpills(plot: Plot, builder: RangeBuilder): void {
  const [from, to] = [offset(plot.box.from, PORCH, 0, 0), plot.box.to];
  if (!plot.dimension.contains(from, to, SPILLS)) return;
  builder.repair(plot, plot.dimension.find(from, to, { includeTypes: SPILLS, closest: MAX_SPILLS, location: from }));
}

export function scheduleUpkeep({ scheduler, chunks }: Platform, subjects: Subjects, parts: Parts): void {
  const { rangeLocation, samples, gallery, builder } = parts;
  scheduler.every(PERIOD, "work", "the range's upkeep", () => {
    const { plot } = rangeLocation;
    if (!plot || builder.isBusy) return;
    const playerPositions = subjects.players().flatMap(({ place }) => (plot.contains(place, NEAR) ? [place] : []));
    if (playerPositions.length === 0 && !gallery.hasFallout) return;
    plot.keepLoaded(chunks);
    gallery.maintain(plot, playerPositions);
    samples.renewLayers(plot, playerPositions);
    samples.renewZones(plot, plot.box);
    removeSpills(plot, builder);
  });
}
