/**
 * Brings the records of whole cubes up to date after a command has set or removed many cables or ducts. One search does
 * the work of thousands of hooks, so the records are saved long before the hooks have all been read.
 */
import { CachedDimension, cellsOf } from "../../../platform/cached-dimension.ts";
import type { Scheduler } from "../../../platform/scheduler.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { offset, SIDES } from "../../../rules/geometry.ts";
import { CellSet, cellsIn, cornerOf, CUBE_SIDE } from "./cell-set.ts";
import type { CellStore } from "./cell-store.ts";

const SCANS_PER_TICK = 8;
const CHANGES_PER_TICK = 512;

export class CubeScans {
  /** By corner. */
  private readonly queue = new Map<string, Place>();
  /** The corners of those that wait for their chunk. */
  private readonly unloaded = new CellSet();

  constructor(
    scheduler: Scheduler,
    private readonly id: string,
    private readonly cells: CellStore,
    private readonly record: (place: Place, isPresent: boolean) => void,
  ) {
    scheduler.whileAny(this.queue, "jobs", `scanning for ${id}`, () => this.scanSome());
  }

  /** Whether any waits for its chunk. */
  get isWaiting(): boolean {
    return this.unloaded.cubes.size > 0;
  }

  /** Queues the cube that holds this cell. */
  add(place: Place): void {
    const corner = cornerOf(place);
    this.queue.set(placeKey(corner), corner);
  }

  /** The same, with the six cubes beside it. */
  addAround(place: Place): void {
    this.add(place);
    for (const [x, y, z] of SIDES)
      this.add(placeAt(place.dimension, offset(place, x * CUBE_SIDE, y * CUBE_SIDE, z * CUBE_SIDE)));
  }

  retryAround(place: Place, chunks: number): void {
    for (const cube of this.unloaded.cubesWithin(place, chunks)) {
      this.unloaded.deleteCube(cube);
      this.add(cube.corner);
    }
  }

  private scanSome(): void {
    let scans = SCANS_PER_TICK;
    let changes = CHANGES_PER_TICK;
    for (const [key, corner] of this.queue) {
      if (scans-- === 0) return;
      const wrong = this.wrongCellsIn(corner);
      for (const cell of wrong.slice(0, changes)) this.record(cell, !this.cells.has(cell));
      // A fill is one box, so it may go on in the next cubes.
      if (wrong.length > 0) this.addAround(corner);
      changes -= wrong.length;
      if (changes >= 0) this.queue.delete(key);
      if (changes <= 0) return;
    }
  }

  /** Those that have a block and no record, or a record and no block. */
  private wrongCellsIn(corner: Place): Place[] {
    const dimension = CachedDimension.byId(corner.dimension);
    const box = dimension.box(corner, offset(corner, CUBE_SIDE - 1, CUBE_SIDE - 1, CUBE_SIDE - 1));
    if (!box) return [];
    if (!dimension.isLoaded({ ...corner, y: dimension.bottom })) {
      this.unloaded.set(corner, true);
      return [];
    }
    const wrong = new CellSet();
    const recorded = this.cells.cubeAround(corner);
    if (recorded) wrong.addCube(recorded);
    for (const point of cellsOf(dimension.native.getBlocks(box, { includeTypes: [this.id] }, true))) {
      const cell = placeAt(corner.dimension, point);
      wrong.set(cell, !wrong.has(cell));
    }
    return cellsIn(corner, wrong.cubeAround(corner)?.rows ?? []);
  }
}
