import { DEVICES } from "../../../content/devices.ts";
import { say, type Phrase } from "../../../platform/messages.ts";
import { PLACE_FIELDS, placeKey, type Place } from "../../../platform/store.ts";
import {
  isCount,
  isNumber,
  isReach,
  isString,
  isTick,
  maybe,
  objectOf,
  oneOf,
  where,
} from "../../../platform/validators.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { strengthAt, type Field } from "../../../rules/field.ts";
import { EF_CLASSES, type EfClass } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import { placeName } from "../../core/index.ts";

/** Fixed when the zone is made. Times are ticks of the saved clock. */
export interface Timer {
  /** What commands call it. */
  readonly number: number;
  readonly core: number;
  readonly radius: number;
  readonly startedAt: number;
  readonly fadesAt: number;
  readonly endsAt: number;
  /** Until then it is class 5, whatever its own class: its Ricenite has not cooled. */
  readonly hotUntil?: number;
}

/** Centred on the middle of its cell. */
export interface Zone extends Place {
  readonly efClass: EfClass;
  /** The block that sustains the zone. A zone without one was made by a command. */
  readonly block?: string;
  /** Without one it lasts until its block is removed. */
  readonly timer?: Timer;
  /** Who made it, if that is known. */
  readonly by?: string;
}

const ZONE_FIELDS = objectOf<Zone>({
  ...PLACE_FIELDS,
  efClass: oneOf(EF_CLASSES),
  block: maybe(isString),
  by: maybe(isString),
  timer: maybe(
    objectOf<Timer>({
      number: isCount,
      core: isReach,
      radius: isReach,
      startedAt: isTick,
      fadesAt: isNumber,
      endsAt: isTick,
      hotUntil: maybe(isTick),
    }),
  ),
});

/** With neither a block nor a timer, nothing would ever end it. */
export const ZONE = where(ZONE_FIELDS, ({ block, timer }) => (block ?? timer) !== undefined);

export function numberKey(number: number): string {
  return `#${number}`;
}

export function zoneKey(zone: Zone): string {
  return zone.block === undefined ? numberKey(zone.timer?.number ?? 0) : placeKey(zone);
}

export interface TimerOptions extends Partial<Pick<Timer, "core" | "radius" | "hotUntil">> {
  readonly minutes?: number;
}

/** A marker's proportions, scaled to another radius or life. */
export function markerTimer(number: number, now: number, balance: Balance, options: TimerOptions): Timer {
  const { marker } = balance.zones;
  const { radius = marker.radius, core = radius * marker.core_share, minutes = marker.minutes, hotUntil } = options;
  const life = toTicks(minutes * 60);
  const fadesAt = now + Math.round((life * marker.full_minutes) / marker.minutes);
  return { number, radius, core, startedAt: now, fadesAt, endsAt: now + life, hotUntil };
}

function classAt({ efClass, timer }: Zone, now: number): EfClass {
  return now < (timer?.hotUntil ?? 0) ? 5 : efClass;
}

export function fieldOf(zone: Zone, now: number, balance: Balance): Field {
  const { timer, block } = zone;
  const efClass = classAt(zone, now);
  const { core, radius } = timer ?? (block === DEVICES.old ? balance.bes.leak : balance.zones.block);
  return { efClass, core, radius, strength: timer ? strengthAt(now, timer.fadesAt, timer.endsAt) : 1 };
}

const ELEMENT_NAMES = {
  1: "energatives.element.1",
  2: "energatives.element.2",
  3: "energatives.element.3",
  4: "energatives.element.4",
  5: "energatives.element.5",
} as const;

export function elementName(efClass: EfClass): Phrase {
  return say(ELEMENT_NAMES[efClass]);
}

export function zoneName(zone: Zone, now: number): Phrase {
  const where = placeName(zone);
  if (zone.block === DEVICES.old) return say("energatives.zone.old_device", where);
  if (!zone.timer) return say("energatives.zone.block", elementName(zone.efClass), where);
  return say("energatives.zone.numbered", String(zone.timer.number), classAt(zone, now), where);
}
