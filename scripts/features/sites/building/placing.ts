import { BlockVolume, StructureRotation, world } from "@minecraft/server";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Box } from "../../../rules/site-boxes.ts";
import type { Slice } from "./layouts.ts";

const ROTATIONS = [
  StructureRotation.None,
  StructureRotation.Rotate90,
  StructureRotation.Rotate180,
  StructureRotation.Rotate270,
];

/** The engine calls of `place` or `fill`, for the budget. */
export const PLACING_CALLS = 2;

export function fill(dimension: CachedDimension, { from, to }: Box, block: string): void {
  dimension.native.fillBlocks(new BlockVolume(from, to), block);
}

export function placeSlice(dimension: CachedDimension, slice: Slice): void {
  if (slice.structure === undefined) fill(dimension, slice, "minecraft:air");
  else
    world.structureManager.place(slice.structure, dimension.native, slice.from, {
      rotation: ROTATIONS[slice.quarters ?? 0],
    });
}
