import type { Balance } from "./balance/schema.ts";
import type { Point } from "./geometry.ts";
import { isEfClass, type EfClass } from "./source.ts";

/** The blocks between a source and an entity's chest. */
export interface Cover {
  readonly teltnite: number;
  readonly tIridium: number;
  /** Part of the line is in an unloaded chunk whose walls are not known. It counts as the best cover there can be. */
  readonly isUnknown?: boolean;
}

export const NO_COVER: Cover = { teltnite: 0, tIridium: 0 };
export const UNKNOWN_COVER: Cover = { ...NO_COVER, isUnknown: true };

/**
 * Turns the share of a line that lies in a material into blocks of it. Length is measured along the line's main axis,
 * so a wall one block thick counts once, even if a slanting line clips two of its cells. Any touch counts as one.
 */
export function blocksCrossed(from: Point, to: Point, share: number): number {
  if (share <= 0) return 0;
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z));
  return Math.max(1, Math.round(share * length));
}

/** `undefined` when nothing gets through. */
export function classBehind(efClass: EfClass, cover: Cover, rules: Balance["shielding"]): EfClass | undefined {
  if (cover === NO_COVER) return efClass;
  if (cover.isUnknown === true || cover.tIridium > 0 || cover.teltnite >= rules.blocks_to_stop) return undefined;
  const lowered = efClass - cover.teltnite * rules.classes_per_block;
  return isEfClass(lowered) ? lowered : undefined;
}
