import type { Entity } from "@minecraft/server";
import { CachedDimension } from "../../platform/cached-dimension.ts";
import { isSpectator } from "../../platform/game-modes.ts";
import { isSimulated } from "../../platform/simulated-players.ts";
import type { Place } from "../../platform/store.ts";
import { centerOf, distance, type Point } from "../../rules/geometry.ts";
import { isBodyIn } from "../../rules/site-gates.ts";

/** From the feet of the tallest mob to a cell that it could reach into. */
const BODY_REACH = 5;

function isLiving(entity: Entity): boolean {
  if (isSimulated(entity) || isSpectator(entity)) return false;
  return (entity.getComponent("minecraft:health")?.currentValue ?? 0) > 0;
}

/** Those of the cells around the place in which a block would bury a player or a mob. */
export function occupiedCells(place: Place, cells: readonly Point[]): Point[] {
  const maxDistance = Math.max(0, ...cells.map((cell) => distance(cell, place))) + BODY_REACH;
  const bodies = CachedDimension.byId(place.dimension)
    .native.getEntities({
      location: centerOf(place),
      maxDistance,
      excludeTypes: ["minecraft:item", "minecraft:xp_orb"],
    })
    .filter(isLiving)
    .map((entity) => entity.getAABB());
  return cells.filter((cell) => bodies.some(({ center, extent }) => isBodyIn(cell, center, extent)));
}
