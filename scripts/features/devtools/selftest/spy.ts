import { placeKey, type Place } from "../../../platform/store.ts";
import { TIMEOUT_TICKS, waitUntil, type Steps } from "./check.ts";

/**
 * Counts a feature's calls about a place, up to `enough`. The game offers no second listener to a block's hooks,
 * so one that leaves no trace is seen by the call that it makes. The call goes through unchanged.
 */
export function* spyOnCalls<Name extends string>(
  feature: Record<NoInfer<Name>, (place: Place) => unknown>,
  method: Name,
  about: Place,
  enough: number,
): Steps<number> {
  const original = feature[method];
  let calls = 0;
  feature[method] = (place): unknown => {
    if (placeKey(place) === placeKey(about)) calls++;
    return original.call(feature, place);
  };
  try {
    yield* waitUntil(() => calls >= enough, TIMEOUT_TICKS);
    return Math.min(calls, enough);
  } finally {
    feature[method] = original;
  }
}
