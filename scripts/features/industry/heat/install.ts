/** Storage heat. A block of an element is known by the zone that it makes, so it needs no record of its own. */
import { UNITS_IN_BLOCK } from "../../../content/elements.ts";
import { ACTIVE_BLOCKS } from "../../../content/matter.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { cellOf } from "../../../rules/geometry.ts";
import { hasNoHotMatter, NO_HOT_MATTER, withUnits } from "../../../rules/heat.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { ExplosiveServices } from "../../explosives/index.ts";
import type { Zones } from "../../radiation/index.ts";
import { HotContainers } from "./containers.ts";
import { HeatMap } from "./heat-map.ts";
import { isScorchingVerified } from "./scorching.ts";
import { WarmSurroundings } from "./surroundings.ts";

const BURN_CHECK_TICKS = 2 * TICKS_PER_SECOND;
/** Longer than the gap between two checks, so the flames do not flicker. */
const BURN_SECONDS = 3;

function watchBlocks(zones: Zones, map: HeatMap): void {
  zones.watch((zone, isThere) => {
    const matter = withUnits(NO_HOT_MATTER, ACTIVE_BLOCKS.get(zone.block ?? "") ?? 0, UNITS_IN_BLOCK);
    if (hasNoHotMatter(matter)) return;
    const key = `block ${placeKey(zone)}`;
    if (isThere) map.set(key, { place: zone, matter, verify: () => zones.verify(zone) });
    else map.delete(key);
  });
}

export function installStorageHeat(platform: Platform, { subjects, events, zones, sites }: ExplosiveServices): void {
  const map = new HeatMap(platform);
  const isProtected = (place: Place): boolean => sites.isInert(place);
  watchBlocks(zones, map);
  new HotContainers(platform, subjects, events, map);
  new WarmSurroundings(platform, subjects, map, isProtected);

  subjects.everyPlayer(BURN_CHECK_TICKS, "work", "storage heat", (subject) => {
    if (map.isEmpty) return;
    const { burns } = platform.settings.balance.heat;
    const cells = [subject.position, subject.chest].map((point) => placeAt(subject.dimension.id, cellOf(point)));
    const hot = cells.filter((cell) => map.heatAt(cell) >= burns && !isProtected(cell));
    if (hot.length === 0 || subject.isCreativeOrSpectator() || !subject.isAlive()) return;
    if (!hot.some((cell) => isScorchingVerified(platform, map, cell, burns))) return;
    subject.player.setOnFire(BURN_SECONDS, true);
    platform.hints.show(subject.player, say("energatives.heat.burning"));
  });
}
