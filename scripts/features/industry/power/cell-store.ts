/**
 * A large set of cells, saved as one record for each cube of 16 blocks. See docs/saves.md. A region is read when one of
 * its cells is first asked for, and the others a few in each tick.
 */
import { versioned } from "../../../platform/format.ts";
import type { Scheduler, Task } from "../../../platform/scheduler.ts";
import { PLACE_FIELDS, placeAt, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isString, objectOf, where } from "../../../platform/validators.ts";
import { isSamePoint } from "../../../rules/geometry.ts";
import { CellSet, cellsIn, cornerOf, CUBE_SIDE, type Cube } from "./cell-set.ts";

const RADIX = 36;
const REGION_BLOCKS = 32;
const REGIONS_PER_TICK = 2;
/** Version 1 had a record for each cell, in regions of another size. */
const ONE_CELL = "1";

/** A cube's rows, counted from the record's place. An empty row is an empty string. */
interface CubeRecord extends Place {
  readonly rows: string;
}

const CUBE = versioned(
  objectOf<CubeRecord>({
    ...PLACE_FIELDS,
    rows: where(isString, (rows) => /^[\da-z]{0,4}(,[\da-z]{0,4}){0,255}$/.test(rows)),
  }),
  (place: Place) => ({ ...place, rows: ONE_CELL }),
);

function cubeOf(record: CubeRecord): Cube {
  const cube = { corner: placeAt(record.dimension, record), rows: new Uint16Array(CUBE_SIDE * CUBE_SIDE), usedRows: 0 };
  const masks = record.rows.split(",");
  for (let row = masks.length - 1; row >= 0; row--) {
    const mask = masks[row];
    if (!mask) continue;
    cube.rows[row] = parseInt(mask, RADIX);
    if (cube.rows[row] !== 0) cube.usedRows++;
  }
  return cube;
}

interface Listener {
  /** Gets each cube as it is read. Nobody has asked for its cells before. */
  onRead(cube: Cube): void;
  /** Gets each cell of an old record, which may have been asked for before its page was read. */
  onMigrated(place: Place): void;
}

export class CellStore {
  private readonly store: Store<CubeRecord>;
  private readonly cells = new CellSet();
  /** Migrated records, which have yet to be merged into their cubes. */
  private readonly unmerged: CubeRecord[] = [];
  /** The corners of the cubes to save. Each is encoded once in a tick, however many of its cells change. */
  private readonly changed = new Map<string, Place>();
  private readonly saving: Task;

  constructor(
    name: string,
    private readonly scheduler: Scheduler,
    private readonly listener: Listener,
  ) {
    this.store = new Store(name, CUBE, scheduler, {
      regionBlocks: REGION_BLOCKS,
      onRead: (record) => this.read(record),
    });
    this.saving = {
      name: `saving ${name}`,
      run: () => {
        for (const corner of this.changed.values()) this.save(corner);
        this.changed.clear();
      },
    };
    scheduler.every(1, "prepare", `reading ${name}`, () => {
      this.store.readSome(REGIONS_PER_TICK);
      if (this.unmerged.length > 0) this.merge();
    });
  }

  get isEmpty(): boolean {
    return this.cells.cubes.size === 0 && this.store.isFullyRead;
  }

  /** Those that have been read. */
  get cubes(): ReadonlySet<Cube> {
    return this.cells.cubes;
  }

  has(place: Place): boolean {
    this.store.readAround(place);
    return this.cells.has(place);
  }

  cubeAround(place: Place): Cube | undefined {
    this.store.readAround(place);
    return this.cells.cubeAround(place);
  }

  /** Returns whether that changed anything. */
  set(place: Place, isPresent: boolean): boolean {
    this.store.readAround(place);
    if (!this.cells.set(place, isPresent)) return false;
    const corner = cornerOf(place);
    this.changed.set(placeKey(corner), corner);
    this.scheduler.queueSave(this.saving);
    return true;
  }

  private read(record: CubeRecord): void {
    const cube = cubeOf(record);
    if (record.rows !== ONE_CELL && isSamePoint(record, cornerOf(record)) && !this.cells.cubeAround(record)) {
      this.cells.addCube(cube);
      this.listener.onRead(cube);
      return;
    }
    for (const cell of cellsIn(record, cube.rows)) this.cells.set(cell, true);
    this.unmerged.push(record);
  }

  private merge(): void {
    const records = this.unmerged.splice(0);
    for (const record of records) if (!isSamePoint(record, cornerOf(record))) this.store.delete(placeKey(record));
    for (const corner of new Map(records.map(cornerOf).map((each) => [placeKey(each), each])).values()) {
      this.store.readAround(corner);
      this.save(corner);
    }
    for (const cell of records.flatMap((record) => cellsIn(record, cubeOf(record).rows)))
      if (this.cells.has(cell)) this.listener.onMigrated(cell);
  }

  private save(corner: Place): void {
    const masks = [...(this.cells.cubeAround(corner)?.rows ?? [])];
    while (masks[masks.length - 1] === 0) masks.pop();
    if (masks.length === 0) this.store.delete(placeKey(corner));
    else this.store.put({ ...corner, rows: masks.map((mask) => (mask === 0 ? "" : mask.toString(RADIX))).join() });
  }
}
