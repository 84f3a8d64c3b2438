/** The pictures that screens show. A path is inside the resource pack, and has no extension. */
import type { MachineRecipe } from "../rules/recipes.ts";

/** As in `resource_pack/manifest.json`. */
export const RESOURCE_PACK_UUID = "85bcc520-c1b0-4598-b9ca-3213930e20fa";

/**
 * `reserve` goes from green to red as it empties, and each of the others has one colour. `shaken` is `danger` with its
 * segments displaced.
 */
export const GAUGE_STYLES = ["progress", "reserve", "safe", "caution", "danger", "shaken"] as const;
export type GaugeStyle = (typeof GAUGE_STYLES)[number];

export const GAUGE_SEGMENTS = 12;

/** From empty to full. */
export function gaugeFrames(style: GaugeStyle): string[] {
  return Array.from({ length: GAUGE_SEGMENTS + 1 }, (_, lit) => `textures/ui/energatives/gauges/${style}_${lit}`);
}

export function recipePictureName(machineType: string, { id, isChain }: MachineRecipe): string {
  return `${machineType}/${isChain ? "chain/" : ""}${id}`.toLowerCase();
}

/** The share of a form's width that a grid takes. Its icons are then as large as those of a machine's recipe. */
export const GRID_PICTURE_WIDTH = 0.5;

export interface BuiltPictures {
  /** By item id. */
  readonly icons: Readonly<Partial<Record<string, string>>>;
  readonly recipes: Readonly<Partial<Record<string, string>>>;
  /** In the order of `RECIPES`. */
  readonly crafting: readonly string[];
  /** By the id of a multiblock's controller, from the bottom up. */
  readonly layers: Readonly<Partial<Record<string, readonly string[]>>>;
  readonly gauges: Readonly<Partial<Record<GaugeStyle, readonly string[]>>>;
}
