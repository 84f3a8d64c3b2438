import type { Place } from "../../platform/store.ts";
import { CHUNK } from "../../rules/crater.ts";
import { horizontalDistance } from "../../rules/geometry.ts";
import type { Subjects } from "./subjects/subjects.ts";

/** The longest simulation distance, in chunks from the player's own. */
export const MAX_SIMULATION_CHUNKS = 12;
/** In blocks. A player keeps nothing loaded beyond this. */
export const SIMULATION_REACH = (MAX_SIMULATION_CHUNKS + 1) * CHUNK;

/** Measured from above, to where each player was last seen. Makes no engine call. */
export function isAnyoneNear(subjects: Subjects, place: Place, reach: number): boolean {
  return subjects
    .players()
    .some(
      ({ dimension, position }) => dimension.id === place.dimension && horizontalDistance(position, place) <= reach,
    );
}
