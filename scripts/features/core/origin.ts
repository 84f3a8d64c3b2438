import { SUITS } from "../../content/suits.ts";
import { PLACE_FIELDS, type Place } from "../../platform/store.ts";
import { integerBetween, isAmount, isString, listOf, maybe, objectOf, oneOf } from "../../platform/validators.ts";
import type { Culprit } from "../../rules/log-line.ts";
import { EF_CLASSES, type EfClass, type Source } from "../../rules/source.ts";
import type { Outfit } from "../../rules/suits.ts";

/** Where a source or a hit came from. The rules do not care; it is kept for whoever asks why. */
export interface Origin extends Place {
  readonly kind: Culprit["kind"];
  /** Its own class, before distance and cover. */
  readonly efClass: EfClass;
  readonly by?: string;
  /** For what acts from afar: how far, and through how many blocks of Teltnite. */
  readonly range?: number;
  readonly walls?: number;
  /** The tier of each piece that the victim wore, head first, and -1 for none. Left out when they wore none at all. */
  readonly worn?: readonly number[];
}

export const ORIGIN = objectOf<Origin>({
  ...PLACE_FIELDS,
  kind: oneOf(["carried", "layer", "film", "zone", "block", "old_device", "blast", "ray"]),
  efClass: oneOf(EF_CLASSES),
  by: maybe(isString),
  range: maybe(isAmount),
  walls: maybe(isAmount),
  worn: maybe(listOf(integerBetween(-1, SUITS.length - 1))),
});

export function withOutfit(origin: Origin, outfit: Outfit): Origin {
  return outfit.every((tier) => tier === undefined) ? origin : { ...origin, worn: outfit.map((tier) => tier ?? -1) };
}

export function outfitOf({ worn = [] }: Origin): Outfit {
  return worn.map((tier) => (tier < 0 ? undefined : tier));
}

export interface TracedSource extends Source {
  readonly origin: Origin;
}

/** Takes over a source that was just made, because a copy would cost more than the source did. */
export function traced(source: Source, origin: Origin): TracedSource {
  const result = source as Source & { origin: Origin };
  result.origin = origin;
  return result;
}
