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
  return squaredHorizontalDistance(cell, centre) + (cell.y - centre.y) * (cell.y - centre.y) <= radius * radius;
}

/** `chunk` is the chunk's north-west column. */
export function touchesChunk(centre: Column, radius: number, chunk: Column): boolean {
  const nearest = (axis: "x" | "z"): number => Math.min(Math.max(centre[axis], chunk[axis]), chunk[axis] + CHUNK - 1);
  return squaredHorizontalDistance(centre, { x: nearest("x"), z: nearest("z") }) <= radius * radius;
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

function columnsWithin(centre: Column, radius: number, chunk: Column): Column[] {
  const columns: Column[] = [];
  for (let x = chunk.x; x < chunk.x + CHUNK; x++) {
    for (let z = chunk.z; z < chunk.z + CHUNK; z++) {
      if (squaredHorizontalDistance(centre, { x, z }) <= radius * radius) columns.push({ x, z });
    }
  }
  return columns;
}

/** From the top down, so that sand above a cleared cell has already gone. */
export function* craterCells(
  centre: Point,
  radius: number,
  chunk: Column,
  bottom: number,
  top: number,
): Generator<Point> {
  const columns = columnsWithin(centre, radius, chunk).map(({ x, z }) => ({
    x,
    z,
    squared: squaredHorizontalDistance({ x, z }, centre),
  }));
  const lowest = Math.max(bottom, Math.ceil(centre.y - radius));
  for (let y = Math.min(top, Math.floor(centre.y + radius)); y >= lowest; y--) {
    const room = radius * radius - (y - centre.y) * (y - centre.y);
    for (const column of columns) if (column.squared <= room) yield { x: column.x, y, z: column.z };
  }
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

/** The columns of the chunk in which fallout may land. */
export function falloutColumns(blast: FalloutShape, share: number, chunk: Column): Column[] {
  return columnsWithin(blast, blast.reach, chunk).filter((column) =>
    takesFallout({ x: column.x, y: blast.y, z: column.z }, blast, share),
  );
}

export function isClearOf(column: Column, living: readonly Point[], clearance: number): boolean {
  return living.every(
    ({ x, z }) => Math.max(Math.abs(Math.floor(x) - column.x), Math.abs(Math.floor(z) - column.z)) > clearance,
  );
}
