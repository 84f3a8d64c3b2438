import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Place } from "../../../platform/store.ts";
import { cellOf } from "../../../rules/geometry.ts";
import { isWithinReach, waterToQuench } from "../../../rules/heat.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { isBoxLoaded } from "../../core/index.ts";
import type { HeatMap } from "./heat-map.ts";

const WATER = ["minecraft:water", "minecraft:flowing_water"];

/** Whether a cell's heat, less the water round it, reaches a threshold. It makes no engine call if the heat alone does not. */
export function isScorching({ settings }: Platform, map: HeatMap, cell: Place, threshold: number): boolean {
  const [rules, heat] = [settings.balance.heat, map.heatAt(cell)];
  const needed = waterToQuench(heat, threshold, rules);
  if (heat === 0 || needed === 0) return false;
  const dimension = CachedDimension.byId(cell.dimension);
  const box = cubeAround(cell, rules.radius);
  // The water that keeps it safe may be in the chunk that is not loaded.
  if (!isBoxLoaded(dimension, box)) return false;
  if (needed > (2 * rules.radius + 1) ** 3) return true;
  const water = dimension.find(box.from, box.to, { includeTypes: WATER, closest: needed, location: cellOf(cell) });
  return water.filter((drop) => isWithinReach(drop, cell, rules)).length < needed;
}

/** The same, with the records checked against the world first. */
export function isScorchingVerified(platform: Platform, map: HeatMap, cell: Place, threshold: number): boolean {
  if (!isScorching(platform, map, cell, threshold)) return false;
  const recordedHeat = map.heatAt(cell);
  map.verifyAround(cell);
  return map.heatAt(cell) >= recordedHeat || isScorching(platform, map, cell, threshold);
}
