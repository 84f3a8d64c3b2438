/** A large set of cells, held as one bit for each cell of a cube of 16 blocks. */
import { PlaceMap } from "../../../platform/place-map.ts";
import type { Place } from "../../../platform/store.ts";

export const CUBE_SIDE = 16;
const MASK = CUBE_SIDE - 1;

/** Row `16 * y + z` is a mask of the cells along x, counted from the corner. */
export interface Cube {
  readonly corner: Place;
  readonly rows: Uint16Array;
  /** How many of its rows have a cell. */
  usedRows: number;
}

export function cornerOf({ dimension, x, y, z }: Place): Place {
  return { dimension, x: x & ~MASK, y: y & ~MASK, z: z & ~MASK };
}

export function cellsIn({ dimension, x, y, z }: Place, rows: ArrayLike<number>): Place[] {
  const cells: Place[] = [];
  for (let row = 0, count = rows.length; row < count; row++) {
    for (let mask = rows[row] ?? 0, east = 0; mask > 0 && east < CUBE_SIDE; mask >>= 1, east++)
      if (mask & 1) cells.push({ dimension, x: x + east, y: y + Math.floor(row / CUBE_SIDE), z: z + (row & MASK) });
  }
  return cells;
}

function rowOf(place: Place): number {
  return (place.y & MASK) * CUBE_SIDE + (place.z & MASK);
}

export class CellSet {
  /** None is empty. */
  readonly cubes = new Set<Cube>();
  private readonly byCorner = new PlaceMap<Cube>();

  cubeAround(place: Place): Cube | undefined {
    return this.byCorner.at(place.dimension, place.x & ~MASK, place.y & ~MASK, place.z & ~MASK);
  }

  /** Those at any height, within that many chunks of the place's own. */
  cubesWithin({ dimension, x, z }: Place, chunks: number): Cube[] {
    if (this.cubes.size === 0) return [];
    return this.byCorner.inSquare(dimension, x & ~MASK, z & ~MASK, chunks * CUBE_SIDE, CUBE_SIDE);
  }

  has(place: Place): boolean {
    const cube = this.cubeAround(place);
    return cube !== undefined && (((cube.rows[rowOf(place)] ?? 0) >> (place.x & MASK)) & 1) === 1;
  }

  /** Returns whether that changed anything. */
  set(place: Place, isPresent: boolean): boolean {
    if (this.has(place) === isPresent) return false;
    const cube = this.cubeAround(place) ?? this.createCube(cornerOf(place));
    const row = rowOf(place);
    const before = cube.rows[row] ?? 0;
    cube.rows[row] = before ^ (1 << (place.x & MASK));
    if (before === 0) cube.usedRows++;
    else if (cube.rows[row] === 0 && --cube.usedRows === 0) this.deleteCube(cube);
    return true;
  }

  /** Adds a cube's cells all at once. The set must have none in that cube yet. */
  addCube({ corner, rows, usedRows }: Cube): void {
    if (usedRows === 0) return;
    const cube = this.createCube(corner);
    cube.rows.set(rows);
    cube.usedRows = usedRows;
  }

  deleteCube(cube: Cube): void {
    this.cubes.delete(cube);
    this.byCorner.delete(cube.corner);
  }

  private createCube(corner: Place): Cube {
    const cube = { corner, rows: new Uint16Array(CUBE_SIDE * CUBE_SIDE), usedRows: 0 };
    this.cubes.add(cube);
    this.byCorner.set(corner, cube);
    return cube;
  }
}
