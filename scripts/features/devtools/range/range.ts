import type { Platform } from "../../../platform/platform.ts";
import type { Events } from "../../core/index.ts";
import type { Shelter } from "../../explosives/index.ts";
import type { Machines } from "../../industry/index.ts";
import type { Progress } from "../../ui/index.ts";
import { RangeBuilder } from "./builder.ts";
import { protectFromPhysics } from "./forces.ts";
import { Gallery, type GalleryDependencies } from "./gallery.ts";
import { RangeLocation } from "./location.ts";
import { Planner } from "./planner.ts";
import { RangeProtection } from "./protection.ts";
import { prepareReadyWorld } from "./ready-world.ts";
import { Replies } from "./replies.ts";
import { Samples, type SampleDependencies } from "./samples.ts";
import { scheduleUpkeep } from "./upkeep.ts";

export interface Range {
  readonly rangeLocation: RangeLocation;
  readonly planner: Planner;
  readonly builder: RangeBuilder;
}

type Dependencies = GalleryDependencies &
  SampleDependencies & {
    readonly shelter: Shelter;
    readonly machines: Machines;
    readonly events: Events;
    readonly progress: Progress;
  };

export function createRange(platform: Platform, deps: Dependencies): Range {
  const rangeLocation = new RangeLocation(deps.shelter);
  const replies = new Replies(platform.settings, deps.subjects);
  const samples = new Samples(platform.clock, deps);
  const gallery = new Gallery(platform, rangeLocation, deps);
  const builder = new RangeBuilder(platform, rangeLocation, { ...deps, replies, samples, gallery });

  new RangeProtection(platform, rangeLocation, gallery, deps.events);
  deps.progress.exclude((place) => rangeLocation.plot?.contains(place) === true);
  protectFromPhysics(platform, rangeLocation, builder);
  scheduleUpkeep(platform, deps.subjects, { rangeLocation, samples, gallery, builder });
  const planner = new Planner(platform, rangeLocation, replies, builder);
  prepareReadyWorld(deps.subjects, rangeLocation, planner, builder);
  return { rangeLocation, builder, planner };
}
