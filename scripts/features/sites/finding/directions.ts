import { say, type Phrase } from "../../../platform/messages.ts";
import { compassPoint, horizontalDistance, type Point } from "../../../rules/geometry.ts";

const ARRIVED_BLOCKS = 2;

/** Clockwise from north, which is −z. */
const BEARINGS = [
  "energatives.navigator.north",
  "energatives.navigator.north_east",
  "energatives.navigator.east",
  "energatives.navigator.south_east",
  "energatives.navigator.south",
  "energatives.navigator.south_west",
  "energatives.navigator.west",
  "energatives.navigator.north_west",
] as const;

export function directionsTo(name: Phrase, cell: Point, from: Point): Phrase {
  const away = Math.round(horizontalDistance(cell, from));
  if (away <= ARRIVED_BLOCKS) return say("energatives.navigator.here", name, String(cell.y));
  const bearing = BEARINGS[compassPoint(from, cell)] ?? BEARINGS[0];
  return say("energatives.navigator.found", name, away, say(bearing), String(cell.x), String(cell.z));
}
