/** Where a server keeps its packs. */
import { kindOf } from "../shared/io/find-file.ts";
import type { Packs } from "../shared/packs.ts";

export type Side = keyof Packs;

export const SIDES: readonly Side[] = ["behavior", "resource"];

/** Relative to a world. */
export const PLACES = {
  behavior: { folder: "behavior_packs", name: "energatives_bp", list: "world_behavior_packs.json" },
  resource: { folder: "resource_packs", name: "energatives_rp", list: "world_resource_packs.json" },
} as const;

export function isFolder(file: string): boolean {
  return kindOf(file) === "folder";
}
