import { ListBlockVolume } from "@minecraft/server";
import { COOLED_FILM } from "../../../content/devices.ts";
import type { Budget } from "../../../platform/budget.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { withoutSimulated } from "../../../platform/simulated-players.ts";
import { CHUNK, falloutColumns, isClearOf, takesFallout, type Column } from "../../../rules/crater.ts";
import type { Point } from "../../../rules/geometry.ts";
import type { Box } from "../../../rules/site-boxes.ts";
import { MOBS } from "../../core/index.ts";
import { isNarrow } from "../../radiation/index.ts";
import type { Blast } from "./blast-records.ts";
import type { Work } from "./carving.ts";
import { isIn } from "./shelter.ts";

/** What film may take the place of. */
const COVERED = ["minecraft:air", "minecraft:short_grass", "minecraft:fern", "minecraft:snow_layer", COOLED_FILM];

/** Film would float above these, or they are no ground at all. */
const NO_GROUND = /_layer$|_film$|(?<!double_\w*)_slab$/;

const DOWN = { x: 0, y: -1, z: 0 };

/** By type, how far above a block its film lies, or `null` if it takes none. Each column would try two patterns. */
const filmHeights = new Map<string, 0 | 1 | null>(COVERED.map((typeId) => [typeId, 0]));

function filmHeightOn(typeId: string): 0 | 1 | null {
  let height = filmHeights.get(typeId);
  if (height === undefined) filmHeights.set(typeId, (height = NO_GROUND.test(typeId) || isNarrow(typeId) ? null : 1));
  return height;
}

/** Where everyone in or near a square stands. */
export function livingNear(dimension: CachedDimension, corner: Column, side: number, budget: Budget): Point[] {
  const area = {
    location: { x: corner.x, y: dimension.bottom, z: corner.z },
    volume: { x: side, y: dimension.top - dimension.bottom, z: side },
  };
  const living = [
    ...dimension.native.getEntities({ ...MOBS, ...area }),
    ...withoutSimulated(dimension.native.getEntities({ type: "minecraft:player", ...area })),
  ];
  budget.spend(0, 2 + living.length);
  return living.map(({ location }) => location);
}

/** The height of the first ground at or below `y`, and the cell that film would take there. */
function groundBelow(
  dimension: CachedDimension,
  { x, z }: Column,
  y: number,
): { y: number; cell: Point | undefined } | undefined {
  // The ray passes through liquids too. The cell above a sea bed is not among those that film may take.
  const options = { maxDistance: y - dimension.bottom + 1, includePassableBlocks: false };
  const block = dimension.native.getBlockFromRay({ x: x + 0.5, y: y + 0.5, z: z + 0.5 }, DOWN, options)?.block;
  if (!block) return undefined;
  const ground = block.y;
  const height = filmHeightOn(block.typeId);
  const takesFilm = height !== null && ground + height <= dimension.top;
  return { y: ground, cell: takesFilm ? { x, y: ground + height, z } : undefined };
}

/** On the surface, and on the first floor below `start`, which is at the epicentre's height. */
function landingCells(dimension: CachedDimension, start: Point, budget: Budget): Point[] {
  budget.spend(0, 3);
  const surface = groundBelow(dimension, start, dimension.top);
  const shaft = surface && surface.y > start.y ? dimension.box({ ...start, y: dimension.bottom }, start) : undefined;
  if (!shaft) return surface?.cell ? [surface.cell] : [];

  budget.spend(0, 6);
  const [opening] = dimension.native.getBlocks(shaft, { includeTypes: ["minecraft:air"] }).getClosest(1, start);
  return [surface?.cell, opening && groundBelow(dimension, start, opening.y)?.cell].filter(
    (cell) => cell !== undefined,
  );
}

export function* dust(
  blast: Blast,
  chunk: Column,
  film: () => string,
  { budget, settings }: Platform,
  spared: Box | undefined,
): Work {
  const dimension = CachedDimension.byId(blast.dimension);
  const { share, clearance } = settings.balance.bes.fallout;
  const columns = falloutColumns(blast, share, chunk);
  const corner = { x: chunk.x - clearance, z: chunk.z - clearance };
  while (columns.length > 0) {
    // Looked up again on each tick, because they move.
    const living = livingNear(dimension, corner, CHUNK + 2 * clearance, budget);
    const cells: Point[] = [];
    while (budget.blocks >= cells.length + 2) {
      const column = columns.pop();
      if (!column) break;
      if (living.length > 0 && !isClearOf(column, living, clearance)) continue;
      for (const cell of landingCells(dimension, column, budget))
        if (takesFallout(cell, blast, share) && !isIn(spared, cell)) cells.push(cell);
    }
    if (cells.length > 0)
      dimension.native.fillBlocks(new ListBlockVolume(cells), film(), { blockFilter: { includeTypes: COVERED } });
    budget.spend(cells.length, 2);
    if (columns.length > 0) yield;
  }
}
