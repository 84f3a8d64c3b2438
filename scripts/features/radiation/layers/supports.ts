/** Finds the layers whose support an explosion or a piston has taken. Nothing is saved: a random tick finds them too. */
import { LAYERS } from "../../../content/matter.ts";
import { CachedDimension, cellsOf } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { Throttle } from "../../../platform/throttle.ts";
import { cellKey, offset, type Point } from "../../../rules/geometry.ts";
import { boxAround, type Box } from "../../../rules/site-boxes.ts";
import type { LayerRemover } from "./layer-remover.ts";

/** What is in a cell a tick after an explosion has emptied it. */
const AFTER_EXPLOSION = ["minecraft:air", "minecraft:fire", "minecraft:water", "minecraft:flowing_water"];
const AROUND_PISTON = [
  [0, 1, 0],
  [1, 1, 0],
  [-1, 1, 0],
  [0, 1, 1],
  [0, 1, -1],
  [0, 2, 0],
] as const;
/** A layer that falls takes about 30 calls. */
const CHECKS_PER_TICK = 6;
const SEARCHES_PER_TICK = 4;

/** A few calls, however many layers the box holds. */
function layersOverHoles(dimension: CachedDimension, { from, to }: Box): Point[] {
  const low = { ...from, y: Math.max(from.y, dimension.bottom) + 1 };
  const supports = dimension.search(low, offset(to, 0, 1, 0), { includeTypes: LAYERS });
  if (!supports || supports.getCapacity() === 0) return [];
  supports.translate({ x: 0, y: -1, z: 0 });
  const holes = dimension.native.getBlocks(supports, { includeTypes: AFTER_EXPLOSION }, true);
  if (holes.getCapacity() === 0) return [];
  holes.translate({ x: 0, y: 1, z: 0 });
  return cellsOf(dimension.native.getBlocks(holes, { includeTypes: LAYERS }, true));
}

/** Two calls, unless a layer lies near the cells. */
function layersAmong(dimension: CachedDimension, cells: readonly Point[]): Point[] {
  const { from, to } = boxAround(cells);
  if (!dimension.contains(from, to, LAYERS)) return [];
  const keys = new Set(cells.map(cellKey));
  return dimension.findAll(from, to, LAYERS).filter((cell) => keys.has(cellKey(cell)));
}

export function watchSupports(platform: Platform, remover: LayerRemover): void {
  const { scheduler, explosions, pistons } = platform;
  const searches = new Throttle(platform, "dust over an explosion", SEARCHES_PER_TICK);
  const unchecked = new Map<string, Place>();
  const queue = ({ id }: CachedDimension, cells: readonly Point[]): void => {
    for (const place of cells.map((cell) => placeAt(id, cell))) unchecked.set(placeKey(place), place);
  };

  explosions.beforeNear(LAYERS, ({ dimension, bounds }) => {
    const search = (): void => queue(dimension, layersOverHoles(dimension, bounds));
    scheduler.defer("dust over an explosion", () => searches.run(search));
  });
  pistons.onStopped((dimension, cells) => {
    const around = cells.flatMap((cell) => AROUND_PISTON.map(([x, y, z]) => offset(cell, x, y, z)));
    queue(dimension, layersAmong(dimension, around));
  });
  scheduler.whileAny(unchecked, "work", "dust with no support", () => {
    let left = CHECKS_PER_TICK;
    for (const [key, place] of unchecked) {
      if (left-- === 0) return;
      unchecked.delete(key);
      remover.checkSupport(CachedDimension.byId(place.dimension), place);
    }
  });
}
