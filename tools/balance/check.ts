import { shown } from "./study.ts";
import type { Cell } from "./study.ts";

export interface Check {
  readonly kind: "canon" | "corridor" | "mechanic";
  readonly figure: string;
  readonly found: string;
  readonly wanted: string;
  readonly ok: boolean;
  /** The balance keys that drive the figure. */
  readonly keys: readonly string[];
}

export type Corridor = readonly [least: number, most: number, unit: string];

/** Tolerance for floating-point error in a figure that is exactly on its limit. */
const ROUNDING = 1e-9;

function amount(value: Cell, unit: string): string {
  if (value === undefined) return "none";
  return Number.isFinite(value) ? `${shown(value)} ${unit}`.trim() : String(shown(value));
}

/** The specification gives the figure a range, or one value. */
export function within(figure: string, value: number | undefined, corridor: Corridor, keys: readonly string[]): Check {
  const [least, most, unit] = corridor;
  const range = least === most ? amount(least, unit) : `${least} to ${amount(most, unit)}`;
  const wanted = most === Infinity ? `${amount(least, unit)} or more` : range;
  const ok = value !== undefined && value >= least - ROUNDING && value <= most + ROUNDING;
  return { kind: "corridor", figure, found: amount(value, unit), wanted, ok, keys };
}

/** The specification names an outcome. */
export function stated(figure: string, found: string, wanted: string, keys: readonly string[]): Check {
  return { kind: "corridor", figure, found, wanted, ok: found === wanted, keys };
}

/** `gain` is what a mechanic changes for the player. */
export function matters(figure: string, gain: number, unit: string, keys: readonly string[]): Check {
  return { kind: "mechanic", figure, found: amount(gain, unit), wanted: "above 0", ok: gain > ROUNDING, keys };
}

/** Two times that are both beyond the end of the simulation count as equal. */
export function gap(longer: number, shorter: number): number {
  return longer === shorter ? 0 : longer - shorter;
}
