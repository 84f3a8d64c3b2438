/**
 * The shapes of a crater and its fallout, chunk by chunk. Squared distances between cells are compared, so nothing is
 * rounded.
 */
import { seededChance } from "./chance.ts";
import type { Point } from "./geometry.ts";

export const CHUNK = 16;

export interface Column {
  readonly x: number;
  readonly z: number;
}

export function squaredHorizontalDistance(a: Column, b: Column): number {
  return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

export function isInSphere(cell: Point, centre: Point, radius: number): boolean {
  const x = cell.x - centre.x;
  const y = cell.y - centre.y;
  const z = cell.z - centre.z;
  return x * x + z * z + y * y <= radius * radius;
}

/** `chunk` is the chunk's north-west column. */
export function touchesChunk(centre: Column, radius: number, chunk: Column): boolean {
  const x = Math.max(chunk.x - centre.x, 0, centre.x - (chunk.x + CHUNK - 1));
  const z = Math.max(chunk.z - centre.z, 0, centre.z - (chunk.z + CHUNK - 1));
  return x * x + z * z <= radius * radius;
}

/** West to east, north to south. Saved progress relies on this order. */
export function chunksWithin(centre: Column, radius: number): Column[] {
  const first = (axis: number): number => Math.floor((axis - radius) / CHUNK) * CHUNK;
  const chunks: Column[] = [];
  for (let x = first(centre.x); x <= centre.x + radius; x += CHUNK) {
    for (let z = first(centre.z); z <= centre.z + radius; z += CHUNK) {
      if (touchesChunk(centre, radius, { x, z })) chunks.push({ x, z });
    }
  }
  return chunks;
}

/** The crater's cells in one chunk, a level at a time. From the top down, so that sand above a cell has already gone. */
export function* craterLevels(
  centre: Point,
  radius: number,
  chunk: Column,
  bottom: number,
  top: number,
): Generator<Point[]> {
  const lowest = Math.max(bottom, Math.ceil(centre.y - radius));
  for (let y = Math.min(top, Math.floor(centre.y + radius)); y >= lowest; y--) {
    const cells = discIn(chunk, centre, radius * radius - (y - centre.y) * (y - centre.y), y);
    if (cells.length > 0) yield cells;
  }
}

/** The chunk's cells at height `y` whose squared distance from the centre's column is at most `limit`. */
function discIn(chunk: Column, centre: Column, limit: number, y: number): Point[] {
  const cells: Point[] = [];
  for (let x = chunk.x; x < chunk.x + CHUNK; x++) {
    const room = limit - (x - centre.x) * (x - centre.x);
    if (room < 0) continue;
    // Distances between cells are whole, so rounding down first keeps the root exact.
    const half = Math.floor(Math.sqrt(Math.floor(room)));
    const last = Math.min(chunk.z + CHUNK - 1, centre.z + half);
    for (let z = Math.max(chunk.z, centre.z - half); z <= last; z++) cells.push({ x, y, z });
  }
  return cells;
}

interface FalloutShape extends Point {
  readonly crater: number;
  readonly reach: number;
  readonly seed: number;
}

/** Fallout takes all of the crater and a seeded share of the rest, so that a survivor can pick a way out. */
export function takesFallout(cell: Point, blast: FalloutShape, share: number): boolean {
  return isInSphere(cell, blast, blast.crater) || seededChance(blast.seed, cell.x, cell.z) < share;
}

/** The columns of the chunk in which fallout may land, each as its cell at the blast's height. */
export function falloutColumns(blast: FalloutShape, share: number, chunk: Column): Point[] {
  return discIn(chunk, blast, blast.reach * blast.reach, blast.y).filter((cell) => takesFallout(cell, blast, share));
}

export function isClearOf(column: Column, living: readonly Point[], clearance: number): boolean {
  return living.every(
    ({ x, z }) => Math.max(Math.abs(Math.floor(x) - column.x), Math.abs(Math.floor(z) - column.z)) > clearance,
  );
}
