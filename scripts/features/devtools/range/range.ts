import type { Platform } from "../../../platform/platform.ts";
import type { Shelter } from "../../explosives/index.ts";
import type { Machines } from "../../industry/index.ts";
import { Clients } from "./clients.ts";
import { resistForces } from "./forces.ts";
import { Gallery, type GalleryDependencies } from "./gallery.ts";
import { Grounds } from "./grounds.ts";
import { Planner } from "./planner.ts";
import { RangeProtection } from "./protection.ts";
import { Samples, type SampleDependencies } from "./samples.ts";
import { keepUp } from "./upkeep.ts";
import { Works } from "./works.ts";

export interface Range {
  readonly grounds: Grounds;
  readonly planner: Planner;
  readonly works: Works;
}

type Dependencies = GalleryDependencies &
  SampleDependencies & { readonly shelter: Shelter; readonly machines: Machines };

export function createRange(platform: Platform, deps: Dependencies): Range {
  const grounds = new Grounds(deps.shelter);
  const clients = new Clients(platform.settings, deps.subjects);
  const samples = new Samples(platform.clock, deps);
  const gallery = new Gallery(platform, grounds, deps);
  const works = new Works(platform, grounds, { ...deps, clients, samples, gallery });

  new RangeProtection(platform, grounds, gallery);
  resistForces(platform.scheduler, grounds, works);
  keepUp(platform, deps.subjects, { grounds, samples, gallery, works });
  return { grounds, works, planner: new Planner(platform, grounds, clients, works) };
}
