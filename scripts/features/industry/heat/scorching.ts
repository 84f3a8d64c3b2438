import { CachedDimension, cellsOf } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Place } from "../../../platform/store.ts";
import { heatToReach, isWithinReach } from "../../../rules/heat.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { isBoxLoaded } from "../../core/index.ts";
import type { HeatMap } from "./heat-map.ts";

const WATER = ["minecraft:water", "minecraft:flowing_water"];

/** The recorded heat that the cell needs to reach a threshold, given the water round it. */
function heatNeeded({ settings }: Platform, cell: Place, threshold: number): number {
  const [rules, dimension] = [settings.balance.heat, CachedDimension.byId(cell.dimension)];
  const { from, to } = cubeAround(cell, rules.radius);
  const box = dimension.box(from, to);
  // The water that keeps it safe may be in the chunk that is not loaded.
  if (!box || !isBoxLoaded(dimension, { from, to })) return Infinity;
  const water = cellsOf(dimension.native.getBlocks(box, { includeTypes: WATER }, true));
  return heatToReach(threshold, water.filter((drop) => isWithinReach(drop, cell, rules)).length, rules);
}

/** Whether a cell's heat, less the water round it, reaches a threshold. It makes no engine call if the heat alone does not. */
export function isScorching(platform: Platform, map: HeatMap, cell: Place, threshold: number): boolean {
  const heat = map.heatAt(cell);
  return heat > 0 && heat >= threshold && heat >= heatNeeded(platform, cell, threshold);
}

/** The same, with the records checked against the world first. */
export function isScorchingVerified(platform: Platform, map: HeatMap, cell: Place, threshold: number): boolean {
  if (!isScorching(platform, map, cell, threshold)) return false;
  map.verifyAround(cell, heatNeeded(platform, cell, threshold));
  return isScorching(platform, map, cell, threshold);
}
