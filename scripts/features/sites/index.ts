import type { Command } from "../../platform/commands.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Place } from "../../platform/store.ts";
import type { Damage } from "../damage/damage.ts";
import type { News } from "../news/news.ts";
import type { Subjects } from "../subjects/subjects.ts";
import { Beams } from "./beams.ts";
import { Construction } from "./construction.ts";
import { Entrances } from "./entrances.ts";
import { Gates } from "./gates.ts";
import type { Mechanisms } from "./hooks.ts";
import { InertAreas } from "./inert-areas.ts";
import { watchForRocket } from "./rocket-watch.ts";
import { Silos } from "./silos.ts";
import { SITE_COMMAND } from "./site-command.ts";
import { Tripwires } from "./tripwires.ts";
import { Turrets } from "./turrets.ts";

export { SITE_HOOKS } from "./hooks.ts";

/** The two methods are what the features above need to know; the rest is for this feature's hooks and command. */
export interface Sites extends Mechanisms {
  /** Inside a site that was placed for editing, where nothing may leak, go off or change by itself. */
  isInert(place: Place): boolean;
  /** The anchor of the Mine whose silo holds the place. */
  siloAround(place: Place): Place | undefined;
  readonly construction: Construction;
  readonly inertAreas: InertAreas;
}

export function createSites(platform: Platform, subjects: Subjects, news: News, damage: Damage): Sites {
  const inertAreas = new InertAreas(platform.scheduler);
  const construction = new Construction(platform, subjects, inertAreas);
  const isLive = (place: Place): boolean => !inertAreas.has(place) && !construction.covers(place);

  const entrances = new Entrances(platform, isLive);
  const silos = new Silos(platform, isLive);
  watchForRocket(subjects, news, silos);

  const gates = new Gates(platform, subjects);
  const turrets = new Turrets(platform, subjects, damage, isLive);
  const beams = new Beams(platform, subjects, turrets, isLive);
  new Tripwires(platform, subjects, beams, turrets);

  return {
    isInert: (place) => inertAreas.has(place),
    siloAround: (place) => silos.around(place),
    construction,
    inertAreas,
    isLive,
    entrances,
    silos,
    gates,
    beams,
  };
}

export const SITE_COMMANDS: readonly Command<Platform & { readonly sites: Sites }>[] = [SITE_COMMAND];
