import type { CachedDimension } from "../../platform/cached-dimension.ts";
import type { Place } from "../../platform/store.ts";
import { CHUNK, type Column } from "../../rules/crater.ts";
import { cellKey } from "../../rules/geometry.ts";
import type { Box } from "../../rules/site-boxes.ts";

export function chunkStart(axis: number): number {
  return Math.floor(axis / CHUNK) * CHUNK;
}

/** The chunk with this north-west column, between two heights. A dimension gives its whole height. */
export function chunkBox({ x, z }: Column, { bottom, top }: Pick<CachedDimension, "bottom" | "top">): Box {
  return { from: { x, y: bottom, z }, to: { x: x + CHUNK - 1, y: top, z: z + CHUNK - 1 } };
}

/** Check this before placing: the game loses the part of a structure that falls in an unloaded chunk. */
export function isBoxLoaded(dimension: CachedDimension, { from, to }: Box): boolean {
  for (let x = chunkStart(from.x); x <= to.x; x += CHUNK) {
    for (let z = chunkStart(from.z); z <= to.z; z += CHUNK) {
      if (!dimension.isLoaded({ x, y: dimension.bottom, z })) return false;
    }
  }
  return true;
}

/** The six cells that share a face with it, in the order of `SIDES`. It is written out because that is much faster. */
export function neighboursOf({ dimension, x, y, z }: Place): Place[] {
  return [
    { dimension, x, y: y - 1, z },
    { dimension, x, y: y + 1, z },
    { dimension, x, y, z: z - 1 },
    { dimension, x, y, z: z + 1 },
    { dimension, x: x - 1, y, z },
    { dimension, x: x + 1, y, z },
  ];
}

export function placeName({ dimension, x, y, z }: Place): string {
  return cellKey({ x, y, z }) + (dimension === "minecraft:overworld" ? "" : `, ${dimension.replace("minecraft:", "")}`);
}
