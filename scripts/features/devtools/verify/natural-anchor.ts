/** Whether a bunker that the game generated comes to life with no player near. */
import { SITE_BLOCKS } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Place } from "../../../platform/store.ts";
import { cellKey, offset, type Point } from "../../../rules/geometry.ts";
import { toTicks } from "../../../rules/units.ts";
import { anchorIn, layoutOf } from "../../sites/index.ts";
import { passIf, waitUntil, type Check, type Steps } from "../selftest/check.ts";

/** Room for the head that the anchor builds on the ground. */
const MARGIN = 16;
/** Searched in one tick. */
const STRIP = 4;
const WAKING_TICKS = toTicks(60);

/** `locate` gives the corner about which the bunker was turned, so it may lie in any direction. */
export function bunkerReach(): number {
  const [x, , z] = layoutOf("bunker").size;
  return Math.max(x, z) + MARGIN;
}

function* findAnchor(dimension: CachedDimension, place: Place): Steps<Point | undefined> {
  const [reach, height] = [bunkerReach(), layoutOf("bunker").size[1] + MARGIN];
  for (let x = -reach; x <= reach; x += STRIP) {
    const [from, to] = [
      offset(place, x, -height, -reach),
      offset(place, Math.min(x + STRIP - 1, reach), height, reach),
    ];
    const found = dimension
      .find(from, to, { includeTypes: [SITE_BLOCKS.anchor] })
      .find((cell) => anchorIn(dimension.blockAt(cell))?.role === "bunker_entrance");
    if (found) return found;
    yield;
  }
  return undefined;
}

export const WAKE_ANCHOR: Check<Place> = {
  name: "bunkerAnchorWakes",
  *run(place) {
    const dimension = CachedDimension.byId(place.dimension);
    const cell = yield* findAnchor(dimension, place);
    if (!cell) return passIf(false, { anchorNear: cellKey(place) }, null);
    // The structure file has it not done, and only the anchor's own tick changes that.
    const isDone = yield* waitUntil(() => anchorIn(dimension.blockAt(cell))?.isDone === true, WAKING_TICKS);
    return passIf(isDone, { at: cellKey(cell), isDone: true }, { at: cellKey(cell), isDone });
  },
};
