/** A large set of cells, saved as one record for each cube of 16 blocks. See docs/saves.md. */
import { versioned } from "../../../platform/format.ts";
import type { Scheduler } from "../../../platform/scheduler.ts";
import { PLACE_FIELDS, placeAt, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isString, objectOf, where } from "../../../platform/validators.ts";
import { offset } from "../../../rules/geometry.ts";

const SIDE = 16;
const RADIX = 36;
const REGION_BLOCKS = 32;
/** A region costs one call, but about a millisecond of script time. */
const REGIONS_PER_TICK = 5;

/** Row `16 * y + z` is a mask of the cells along x, counted from the record's place. An empty row is an empty string. */
interface CubeRecord extends Place {
  readonly rows: string;
}

const CUBE = versioned(
  objectOf<CubeRecord>({
    ...PLACE_FIELDS,
    rows: where(isString, (rows) => /^[\da-z]{0,4}(,[\da-z]{0,4}){0,255}$/.test(rows)),
  }),
  // Version 1 had a record for each cell.
  (place: Place) => ({ ...place, rows: "1" }),
);

interface Cube {
  readonly corner: Place;
  readonly rows: Uint16Array;
}

function cellsIn(corner: Place, rows: Iterable<number>): Place[] {
  const cells: Place[] = [];
  [...rows].forEach((mask, row) => {
    for (let x = 0; x < SIDE && mask >> x > 0; x++)
      if ((mask >> x) & 1) cells.push(placeAt(corner.dimension, offset(corner, x, Math.floor(row / SIDE), row % SIDE)));
  });
  return cells;
}

function cornerOf({ dimension, x, y, z }: Place): Place {
  return { dimension, x: x & -SIDE, y: y & -SIDE, z: z & -SIDE };
}

function rowOf({ y, z }: Place): number {
  return (y & (SIDE - 1)) * SIDE + (z & (SIDE - 1));
}

function bitOf({ x }: Place): number {
  return 1 << (x & (SIDE - 1));
}

export class CellStore {
  private readonly store: Store<CubeRecord>;
  private readonly cubes = new Map<string, Cube>();
  /** Migrated records of one cell, which have yet to be merged into their cubes. */
  private readonly unmerged: Place[] = [];

  /** A few regions are read in each tick, and `onRead` gets their cells. */
  constructor(name: string, scheduler: Scheduler, onRead: (place: Place) => void) {
    this.store = new Store(name, CUBE, scheduler, {
      regionBlocks: REGION_BLOCKS,
      onRead: (record) => {
        const rows = record.rows.split(",").map((row) => parseInt(row || "0", RADIX));
        for (const cell of cellsIn(record, rows)) if (this.setBit(cell, true)) onRead(cell);
        if (placeKey(record) !== placeKey(cornerOf(record))) this.unmerged.push(record);
      },
    });
    scheduler.every(1, "prepare", `reading ${name}`, () => {
      this.store.readSome(REGIONS_PER_TICK);
      if (this.unmerged.length > 0) this.merge();
    });
  }

  get isFullyRead(): boolean {
    return this.store.isFullyRead;
  }

  get isEmpty(): boolean {
    return this.cubes.size === 0;
  }

  has(place: Place): boolean {
    return ((this.cubes.get(placeKey(cornerOf(place)))?.rows[rowOf(place)] ?? 0) & bitOf(place)) !== 0;
  }

  all(): Place[] {
    return [...this.cubes.values()].flatMap(({ corner, rows }) => cellsIn(corner, rows));
  }

  /** Returns whether that changed anything. */
  set(place: Place, isPresent: boolean): boolean {
    this.store.readAround(place);
    if (!this.setBit(place, isPresent)) return false;
    this.save(cornerOf(place));
    return true;
  }

  private setBit(place: Place, isPresent: boolean): boolean {
    if (this.has(place) === isPresent) return false;
    const corner = cornerOf(place);
    const cube = this.cubes.get(placeKey(corner)) ?? { corner, rows: new Uint16Array(SIDE * SIDE) };
    cube.rows[rowOf(place)] = (cube.rows[rowOf(place)] ?? 0) ^ bitOf(place);
    this.cubes.set(placeKey(corner), cube);
    return true;
  }

  private merge(): void {
    const records = this.unmerged.splice(0);
    for (const record of records) this.store.delete(placeKey(record));
    for (const corner of new Map(records.map(cornerOf).map((each) => [placeKey(each), each])).values()) {
      this.store.readAround(corner);
      this.save(corner);
    }
  }

  private save(corner: Place): void {
    const masks = [...(this.cubes.get(placeKey(corner))?.rows ?? [])];
    while (masks[masks.length - 1] === 0) masks.pop();
    if (masks.length > 0) {
      this.store.put({ ...corner, rows: masks.map((mask) => (mask === 0 ? "" : mask.toString(RADIX))).join() });
    } else {
      this.cubes.delete(placeKey(corner));
      this.store.delete(placeKey(corner));
    }
  }
}
