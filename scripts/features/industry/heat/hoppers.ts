import type { Block } from "@minecraft/server";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { offset } from "../../../rules/geometry.ts";
import { HOPPER, spoutOf } from "../machines/hoppers.ts";

/** Where hoppers can carry what is in a container: to the one under any of its cells and, from a hopper, to where it points. */
export function downstreamOf(dimension: CachedDimension, block: Block, cells: readonly Place[]): Place[] {
  const drains = cells
    .map((cell) => offset(cell, 0, -1, 0))
    .filter((cell) => dimension.blockAt(cell)?.typeId === HOPPER);
  const spouts = block.typeId === HOPPER ? [spoutOf(block)] : [];
  return [...drains, ...spouts].map((cell) => placeAt(dimension.id, cell));
}
