import type * as mc from "@minecraft/server";
import type { PlayerState } from "../world/entities.ts";
import { bounded, colour, instance, vector } from "./arguments.ts";
import { classes } from "./classes.ts";
import type { EntityRef } from "./entity-ref.ts";
import { INNER, record } from "./guard.ts";

/** The declarations give no figure, so this one is assumed. */
const MAX_WAYPOINTS = 32;

export interface LocationWaypoint extends mc.LocationWaypoint {}
/** Nothing draws the locator bar here, so the look is checked and only the place is kept. */
export class LocationWaypoint {
  readonly [INNER]: string;

  constructor(place: mc.DimensionLocation, { textureBoundsList }: mc.WaypointTextureSelector, tint?: mc.RGB) {
    const { x, y, z } = vector(place);
    for (const { lowerBound } of textureBoundsList) bounded(lowerBound, "A texture's lower bound", 0);
    if (tint) colour(tint);
    this[INNER] = `${instance(place.dimension, classes.Dimension, "a Dimension")[INNER].id} ${x} ${y} ${z}`;
  }
}

export function locatorBarOf(link: EntityRef<PlayerState>): mc.LocatorBar {
  return record("LocatorBar", {
    get count() {
      return link.entity.waypoints.length;
    },
    maxCount: MAX_WAYPOINTS,
    addWaypoint(waypoint) {
      bounded(link.entity.waypoints.length + 1, "The number of waypoints", 1, MAX_WAYPOINTS);
      link.entity.waypoints.push(instance(waypoint, LocationWaypoint, "a LocationWaypoint")[INNER]);
    },
    removeAllWaypoints() {
      link.entity.waypoints.length = 0;
    },
  });
}
