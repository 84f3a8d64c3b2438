/**
 * Which 16-block cubes hold an active layer: one record a cube in the store `dust`, however many layers it has.
 * Feet are followed only there.
 */
import { ACTIVE_LAYERS } from "../../../content/matter.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import { PLACE_FIELDS, placeKey, Store, type Place } from "../../../platform/store.ts";
import { objectOf } from "../../../platform/validators.ts";
import { offset } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { MobFinder, Subjects } from "../../core/index.ts";

const CUBE = 16;
/** Farther than anyone runs, rides or falls between two updates. */
export const APPROACH = 8;
const REACH = CUBE / 2 + APPROACH;

function middleOf(coordinate: number): number {
  return Math.floor(coordinate / CUBE) * CUBE + CUBE / 2;
}

/** A cube is named by its middle. */
function cubeOf({ dimension, x, y, z }: Place): Place {
  return { dimension, x: middleOf(x), y: middleOf(y), z: middleOf(z) };
}

function isWithin(cube: Place, place: Place, reach: number): boolean {
  return (
    Math.abs(cube.x - place.x) <= reach && Math.abs(cube.z - place.z) <= reach && Math.abs(cube.y - place.y) <= reach
  );
}

export class DustMap {
  private readonly store: Store<Place>;
  /** The cubes that are near each column of the world, and those that are in it. */
  private readonly near = new SpatialGrid<Place>(CUBE);
  private readonly within = new SpatialGrid<Place>(CUBE);
  /** These cubes may have lost their last layer. */
  private readonly unchecked = new Set<string>();

  constructor(
    { scheduler }: Platform,
    private readonly subjects: Subjects,
    private readonly mobFinder: MobFinder,
  ) {
    this.store = new Store("dust", objectOf<Place>(PLACE_FIELDS), scheduler);
    for (const cube of this.store.all()) this.index(cube);
    scheduler.every(TICKS_PER_SECOND, "work", "tidying the dust map", () => this.dropEmptyCubes());
  }

  has(place: Place): boolean {
    const y = middleOf(place.y);
    for (const cube of this.within.at(place)) if (cube.y === y) return true;
    return false;
  }

  isNear(place: Place): boolean {
    if (this.has(place)) return true;
    for (const cube of this.near.at(place)) if (isWithin(cube, place, REACH)) return true;
    return false;
  }

  /** A layer is known to have come or gone. */
  noteChange(): void {
    this.subjects.noteChange();
  }

  add(place: Place): void {
    if (this.has(place)) return;
    const cube = cubeOf(place);
    this.noteChange();
    this.store.put(cube);
    this.index(cube);
  }

  queueCheck(place: Place): void {
    this.unchecked.add(placeKey(cubeOf(place)));
  }

  recorded(): Iterable<Place> {
    return this.store.all();
  }

  pruneIfGone(place: Place): void {
    this.queueCheck(place);
  }

  private index(cube: Place): void {
    this.near.add(cube, REACH);
    this.within.add(cube, 0);
    this.mobFinder.add(cube, REACH);
  }

  private dropEmptyCubes(): void {
    for (const key of this.unchecked) {
      this.unchecked.delete(key);
      const cube = this.store.get(key);
      if (!cube) continue;
      const dimension = CachedDimension.byId(cube.dimension);
      const corner = offset(cube, -CUBE / 2, -CUBE / 2, -CUBE / 2);
      if (
        !dimension.isLoaded(cube) ||
        dimension.contains(corner, offset(corner, CUBE - 1, CUBE - 1, CUBE - 1), ACTIVE_LAYERS)
      )
        continue;
      this.store.delete(key);
      this.noteChange();
      this.near.delete(cube);
      this.within.delete(cube);
      this.mobFinder.delete(cube);
    }
  }
}
