import { plain, sayIn, text, UNITS, type Text, type Unit } from "./text.ts";

export interface Check {
  /** The same in both languages, and from one release to the next. */
  readonly id: string;
  readonly kind: "canon" | "corridor" | "mechanic" | "error";
  readonly figure: Text;
  readonly found: Text;
  /** What was found, if it is a number. */
  readonly value?: number;
  readonly wanted: Text;
  readonly ok: boolean;
  /** The balance keys that drive the figure. */
  readonly keys: readonly string[];
}

export type Corridor = readonly [least: number, most: number, unit: Unit];

export const BEYOND_THE_HOUR: Text = ["больше часа", "over 1 h"];
export const NONE: Text = ["нет", "none"];

/** Tolerance for floating-point error in a figure that is exactly on its limit. */
const ROUNDING = 1e-9;

function amount(value: number | undefined, unit: Unit): Text {
  if (value === undefined) return NONE;
  if (value === Infinity) return BEYOND_THE_HOUR;
  return unit === "none" ? plain(value) : text("%s %s", "%s %s", value, UNITS[unit]);
}

function describe([least, most, unit]: Corridor): Text {
  if (most === Infinity) return text("не меньше %s", "%s or more", amount(least, unit));
  if (least === -Infinity) return text("не больше %s", "%s or less", amount(most, unit));
  return least === most ? amount(least, unit) : text("от %s до %s", "%s to %s", least, amount(most, unit));
}

/** The design gives the figure a range, or one value. */
export function within(
  id: string,
  figure: Text,
  value: number | undefined,
  corridor: Corridor,
  keys: readonly string[],
): Check {
  const [least, most, unit] = corridor;
  const ok = value !== undefined && value >= least - ROUNDING && value <= most + ROUNDING;
  return { id, kind: "corridor", figure, value, found: amount(value, unit), wanted: describe(corridor), ok, keys };
}

/** The design names an outcome. */
export function stated(id: string, figure: Text, found: Text, wanted: Text, keys: readonly string[]): Check {
  return { id, kind: "corridor", figure, found, wanted, ok: sayIn("json")(found) === sayIn("json")(wanted), keys };
}

/** `gain` is what a mechanic changes for the player, or `undefined` if the design lacks that mechanic. */
export function matters(
  id: string,
  figure: Text,
  gain: number | undefined,
  unit: Unit,
  keys: readonly string[],
): Check {
  const wanted: Text = ["больше 0", "above 0"];
  const ok = gain !== undefined && gain > ROUNDING;
  return { id, kind: "mechanic", figure, value: gain, found: amount(gain, unit), wanted, ok, keys };
}

/** Two times that are both beyond the end of the simulation count as equal. */
export function gap(longer: number, shorter: number): number {
  return longer === shorter ? 0 : longer - shorter;
}
