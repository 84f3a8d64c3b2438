import { gameError } from "../runtime/errors.ts";
import { label, type Vec } from "../world/geometry.ts";
import type { DimensionState } from "../world/dimensions.ts";

export function requireHeight(dimension: DimensionState, position: Vec): void {
  if (dimension.hasHeight(position.y)) return;
  throw gameError("LocationOutOfWorldBoundariesError", `${label(position)} is outside the world's height.`);
}

export function requireLoaded(dimension: DimensionState, position: Vec): Vec {
  requireHeight(dimension, position);
  if (dimension.isLoaded(position)) return position;
  throw gameError("LocationInUnloadedChunkError", `${label(position)} is in a chunk that is not loaded.`);
}
