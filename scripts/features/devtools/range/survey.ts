/** Looks at a loaded place. A command may not iterate a volume, so every search here asks for one cell. */
import type { BlockFilter } from "@minecraft/server";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Point } from "../../../rules/geometry.ts";
import type { Box } from "../../../rules/site-boxes.ts";
import type { Plot } from "./location.ts";

const AIR = "minecraft:air";
const MAX_NAMED = 5;

function nearest(dimension: CachedDimension, { from, to }: Box, filter: BlockFilter): Point | undefined {
  const volume = dimension.box(from, to);
  const found = volume && dimension.native.getBlocks(volume, { ...filter, closest: 1, location: to });
  return found && found.getCapacity() > 0 ? found.getClosest(1, to)[0] : undefined;
}

/** The height just above the first such block at or below `top`. */
export function levelBelow(dimension: CachedDimension, top: Point, ground: BlockFilter): number | undefined {
  const cell = nearest(dimension, { from: { ...top, y: dimension.bottom }, to: top }, ground);
  return cell && cell.y + 1;
}

/** How many cells are not air, and a few of their kinds, from the top down: buildings before the ground. */
export function obstaclesOn({ dimension, box }: Plot): { readonly count: number; readonly kinds: readonly string[] } {
  const volume = dimension.box(box.from, box.to);
  const count = volume ? dimension.native.getBlocks(volume, { excludeTypes: [AIR] }).getCapacity() : 0;
  const kinds: string[] = [];
  for (let y = box.to.y; count > 0 && y >= box.from.y && kinds.length < MAX_NAMED;) {
    const layer = { from: { ...box.from, y }, to: { ...box.to, y } };
    const cell = nearest(dimension, layer, { excludeTypes: [AIR, ...kinds] });
    const kind = cell && dimension.blockAt(cell)?.typeId;
    if (kind === undefined || kinds.includes(kind)) y--;
    else kinds.push(kind);
  }
  return { count, kinds };
}
