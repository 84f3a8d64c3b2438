import type { Place } from "../../platform/store.ts";
import { CHUNK } from "../../rules/crater.ts";
import { horizontalDistance } from "../../rules/geometry.ts";
import type { Subjects } from "./subjects/subjects.ts";

/** The longest simulation distance is 12 chunks from the player's own. Nothing is loaded by a player beyond this. */
export const SIMULATION_REACH = 13 * CHUNK;

/** Measured from above, to where each player was last seen. Makes no engine call. */
export function isAnyoneNear(subjects: Subjects, place: Place, reach: number): boolean {
  return subjects
    .players()
    .some(
      ({ dimension, position }) => dimension.id === place.dimension && horizontalDistance(position, place) <= reach,
    );
}
