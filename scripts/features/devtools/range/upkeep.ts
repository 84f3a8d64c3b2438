/** Readies the range for the next tester. With nobody near, it makes no call into the game. */
import type { Platform } from "../../../platform/platform.ts";
import { offset } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import type { Gallery } from "./gallery.ts";
import type { Grounds, Plot } from "./grounds.ts";
import type { Samples } from "./samples.ts";
import type { Works } from "./works.ts";

interface Parts {
  readonly grounds: Grounds;
  readonly samples: Samples;
  readonly gallery: Gallery;
  readonly works: Works;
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

function mopUp(plot: Plot, works: Works): void {
  const [from, to] = [offset(plot.box.from, PORCH, 0, 0), plot.box.to];
  if (!plot.dimension.contains(from, to, SPILLS)) return;
  works.repair(plot, plot.dimension.find(from, to, { includeTypes: SPILLS, closest: MAX_SPILLS, location: from }));
}

export function keepUp({ scheduler, chunks }: Platform, subjects: Subjects, parts: Parts): void {
  const { grounds, samples, gallery, works } = parts;
  scheduler.every(PERIOD, "work", "the range's upkeep", () => {
    const { plot } = grounds;
    if (!plot || works.isBusy) return;
    const people = subjects.players().flatMap(({ place }) => (plot.holds(place, NEAR) ? [place] : []));
    if (people.length === 0 && !gallery.hasFallout) return;
    plot.keepLoaded(chunks);
    gallery.tend(plot, people);
    samples.renewLayers(plot, people);
    samples.renewZones(plot, plot.box);
    mopUp(plot, works);
  });
}
