/** Each player's last death, in the world property `why/<name>`, so that it can be read while they are offline. */
import { world } from "@minecraft/server";
import { Saved } from "../../../platform/saved.ts";
import { PLACE_FIELDS, type Place } from "../../../platform/store.ts";
import {
  isAmount,
  isBoolean,
  isNumber,
  isString,
  isTick,
  listOf,
  maybe,
  objectOf,
} from "../../../platform/validators.ts";
import { ORIGIN, type Origin } from "../../core/index.ts";

export interface Moment {
  readonly tick: number;
  readonly dose: number;
  readonly health: number;
  readonly origin?: Origin;
  readonly drankMilk?: boolean;
}

/** Its coordinates are where the player died. */
export interface DeathRecord extends Place {
  readonly name: string;
  readonly tick: number;
  readonly cause: string;
  readonly dose: number;
  readonly culprit?: Origin;
  readonly preset: string;
  readonly breaksCanon: boolean;
  readonly moments: readonly Moment[];
}

const RECORD = objectOf<DeathRecord>({
  ...PLACE_FIELDS,
  name: isString,
  tick: isTick,
  cause: isString,
  dose: isAmount,
  culprit: maybe(ORIGIN),
  preset: isString,
  breaksCanon: isBoolean,
  moments: listOf(
    objectOf<Moment>({
      tick: isTick,
      dose: isAmount,
      health: isNumber,
      origin: maybe(ORIGIN),
      drankMilk: maybe(isBoolean),
    }),
  ),
});

const PREFIX = "why/";

export function lastDeathOf(name: string): Saved<DeathRecord | undefined> {
  return new Saved(world, PREFIX + name.toLowerCase(), maybe(RECORD), undefined);
}

/** In lower case. */
export function namesOnRecord(): string[] {
  return world.getDynamicPropertyIds().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
}
