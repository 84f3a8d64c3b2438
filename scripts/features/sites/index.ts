/** The generated sites, their documents, and the devices that stand in them. */
import type { Group } from "../../platform/groups.ts";
import type { Place } from "../../platform/store.ts";
import { Throttle } from "../../platform/throttle.ts";
import { TICKS_PER_SECOND } from "../../rules/units.ts";
import { sweepOrphans } from "../core/index.ts";
import type { RadiationServices } from "../radiation/index.ts";
import { Construction } from "./building/construction.ts";
import { InertAreas } from "./building/inert-areas.ts";
import { SITE_COMMAND } from "./building/site-command.ts";
import { Fuses } from "./devices/fuses.ts";
import { DOCUMENT_HOOKS } from "./documents.ts";
import { Entrances } from "./entrances/entrances.ts";
import { MineFinder } from "./finding/mine-finder.ts";
import { SITE_HOOKS, type Sites } from "./hooks.ts";
import { Beams } from "./mine/beams.ts";
import { Gates } from "./mine/gates.ts";
import { watchForRocket } from "./mine/rocket-watch.ts";
import { Silos } from "./mine/silos.ts";
import { Tripwires } from "./mine/tripwires.ts";
import { Turrets } from "./mine/turrets.ts";

export { anchorIn } from "./anchor.ts";
export { layoutOf, pieceAt, slicesOf, type Slice } from "./building/layouts.ts";
export { placeSlice, PLACING_CALLS } from "./building/placing.ts";
export type { Fuse, Fuses } from "./devices/fuses.ts";
export {
  DEVICE_TYPES,
  deviceIn,
  deviceOf,
  devicesIn,
  isDevicePresent,
  removeDevice,
  setDevice,
  type Device,
} from "./devices/halves.ts";
export { directionsTo } from "./finding/directions.ts";
export type { MineFinder } from "./finding/mine-finder.ts";
export { firstObstacle } from "./mine/sight.ts";

export interface SiteServices extends RadiationServices {
  readonly fuses: Fuses;
  readonly sites: Sites;
}

/** These blocks tick again and again, so a hook that would wait for over a second is dropped. */
const HOOKS_PER_TICK = 12;

function install(below: RadiationServices): SiteServices {
  const { subjects, events, damage } = below;
  const inertAreas = new InertAreas(below.scheduler);
  const construction = new Construction(below, subjects, inertAreas);
  const isLive = (place: Place): boolean => !inertAreas.has(place) && !construction.covers(place);
  const entrances = new Entrances(below, isLive);

  const silos = new Silos(below, isLive);
  watchForRocket(subjects, events, silos);
  sweepOrphans(below, subjects, { silos });
  const mineFinder = new MineFinder(below, construction, silos, entrances);
  const gates = new Gates(below, subjects);
  const turrets = new Turrets(below, subjects, damage, isLive);
  const beams = new Beams(below, subjects, turrets, isLive);
  new Tripwires(below, subjects, beams, turrets);

  const isInert = (place: Place): boolean => inertAreas.has(place);
  const hooks = new Throttle(below, "anchors and sensors", HOOKS_PER_TICK, HOOKS_PER_TICK * TICKS_PER_SECOND);
  const sites = { isInert, isLive, construction, inertAreas, entrances, silos, mineFinder, gates, beams, hooks };
  return { ...below, fuses: new Fuses(below), sites };
}

export const SITES: Group<RadiationServices, SiteServices> = {
  install,
  commands: [SITE_COMMAND],
  blockHooks: SITE_HOOKS,
  itemHooks: [DOCUMENT_HOOKS],
};
