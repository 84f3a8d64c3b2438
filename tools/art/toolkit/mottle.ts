import { seededRandom } from "../../shared/seeded-random.ts";
import { TILE } from "./sprite.ts";

/** A value from 0 up to 1 at each pixel. */
type Field = (x: number, y: number) => number;

/** Soft blotches that tile, so many across and down a tile, with a share of `grit` that differs at every pixel. */
export function mottle(seed: number, across: number, down: number, grit = 0.3, size = TILE): Field {
  const random = seededRandom(seed);
  const knots = Array.from({ length: across * down }, random);
  const grains = Array.from({ length: size * size }, random);
  const knot = (column: number, row: number): number => knots[(row % down) * across + (column % across)] ?? 0;
  return (x, y) => {
    const [u, v] = [(x * across) / size, (y * down) / size];
    const along = (row: number): number =>
      knot(Math.floor(u), row) * (1 - (u % 1)) + knot(Math.floor(u) + 1, row) * (u % 1);
    const smooth = along(Math.floor(v)) * (1 - (v % 1)) + along(Math.floor(v) + 1) * (v % 1);
    return smooth * (1 - grit) + (grains[(y % size) * size + (x % size)] ?? 0) * grit;
  };
}

/** Turns a field into pixel keys: its low values pick the first of `keys`, and its high ones the last. */
export function banded(field: Field, keys: string): (x: number, y: number) => string {
  return (x, y) => keys.charAt(Math.floor(field(x, y) * keys.length));
}
