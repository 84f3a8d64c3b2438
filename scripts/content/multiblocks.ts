import type { Layout } from "../rules/multiblock.ts";
import { PRESS_LAYOUT } from "./machines/press.ts";
import { MACHINES } from "./machines/rows.ts";
import { REACTOR_SHAPE } from "./reactor/index.ts";
import type { Grid } from "./recipe.ts";

/** By the id of the controller. */
export const MULTIBLOCKS: ReadonlyMap<string, Layout> = new Map([
  [MACHINES.press.id, PRESS_LAYOUT],
  [MACHINES.reactor.id, REACTOR_SHAPE],
]);

/** From the bottom up. Each layer is seen from above with its front row last, and has the default block in each cell. */
export function layerGrids({ legend, layers }: Layout): Grid[] {
  return layers.map((rows) => rows.map((row) => Array.from(row, (letter) => [legend[letter]].flat()[0])).reverse());
}
