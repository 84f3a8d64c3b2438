/** The prototype's HE in HBM's terms. `pages/balance.md` gives the reasoning. */
import type { Setting, SettingValue } from "../../scripts/rules/balance/setting.ts";
import { TICKS_PER_SECOND } from "../../scripts/rules/units.ts";

export const HBM_SCALE = 20;

export interface HbmFigure {
  readonly value: number;
  readonly unit: "HE" | "HE/tick";
}

/** Rounds away floating-point noise. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

export function hbmEnergy(energy: number): number {
  return tidy(energy * HBM_SCALE);
}

/** HBM states every flow by the tick. */
export function hbmPower(perSecond: number): number {
  return tidy(hbmEnergy(perSecond) / TICKS_PER_SECOND);
}

/** Nothing for a setting that is no amount or flow of HE. */
export function hbmFigure(setting: Setting, value: SettingValue): HbmFigure | undefined {
  if (!("unit" in setting) || typeof value !== "number") return undefined;
  if (setting.unit === "HE") return { value: hbmEnergy(value), unit: "HE" };
  return setting.unit === "HE/s" ? { value: hbmPower(value), unit: "HE/tick" } : undefined;
}
