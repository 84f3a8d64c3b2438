/** Paths of pictures in the resource pack, without their extension. */
import { GAUGE_SEGMENTS, recipePictureName, type BuiltPictures, type GaugeStyle } from "../content/pictures.ts";
import type { Recipe } from "../content/recipe.ts";
import type { MachineRecipe } from "../rules/recipes.ts";
import { RECIPES } from "./design.ts";

/** The build writes every path into the bundle in full, so that `check` can see them. */
declare const BUILT_PICTURES: BuiltPictures;

/** For one of our items or blocks, or a vanilla item that has a stand-in. */
export function itemIcon(itemId: string): string | undefined {
  return BUILT_PICTURES.icons[itemId];
}

export function recipePicture(machineType: string, recipe: MachineRecipe): string | undefined {
  return BUILT_PICTURES.recipes[recipePictureName(machineType, recipe)];
}

export function craftingPicture(recipe: Recipe): string | undefined {
  return BUILT_PICTURES.crafting[RECIPES.indexOf(recipe)];
}

export function layerPicture(controllerId: string, layer: number): string | undefined {
  return BUILT_PICTURES.layers[controllerId]?.[layer];
}

/** Only nothing looks empty, and only the whole looks full. */
export function gaugePicture(style: GaugeStyle, share: number): string {
  const partial = Math.min(GAUGE_SEGMENTS - 1, Math.max(1, Math.round(share * GAUGE_SEGMENTS)));
  return BUILT_PICTURES.gauges[style]?.[share >= 1 ? GAUGE_SEGMENTS : share > 0 ? partial : 0] ?? "";
}
