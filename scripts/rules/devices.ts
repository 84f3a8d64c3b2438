import type { Balance } from "./balance/schema.ts";

export const DEVICE_KINDS = ["sound", "old", "misfire"] as const;
export type DeviceKind = (typeof DEVICE_KINDS)[number];

/** All but `other` are pickaxes: `silk` has Silk Touch, and `fine` is diamond or netherite. */
export type ToolClass = "silk" | "fine" | "iron" | "other";

export function unitsIn(kind: DeviceKind, rules: Balance["bes"]): number {
  return kind === "old" ? rules.old_units : rules.units;
}

/** The chance, in per cent, that mining sets it off. A misassembled device is handled like a sound one. */
export function miningRisk(kind: DeviceKind, tool: ToolClass, { odds }: Balance["bes"]): number {
  if (tool === "silk") return 0;
  if (tool === "other") return odds.other_tool;
  if (kind === "old") return odds.old_device;
  return tool === "fine" ? odds.diamond_pickaxe : odds.iron_pickaxe;
}

export function dropsWhenMined(tool: ToolClass): boolean {
  return tool !== "other";
}
