/** Where sites stand for editing. Each area is a record in the store `inert_areas`; no two overlap. */
import type { Scheduler } from "../../../platform/scheduler.ts";
import { PLACE_FIELDS, placeAt, placeKey, POINT_FIELDS, Store, type Place } from "../../../platform/store.ts";
import { objectOf } from "../../../platform/validators.ts";
import type { Point } from "../../../rules/geometry.ts";
import { encloses, overlaps, subtractBox, type Box } from "../../../rules/site-boxes.ts";

/** Its own place is its lowest north-west cell. */
interface Area extends Place {
  readonly to: Point;
}

const AREA = objectOf<Area>({ ...PLACE_FIELDS, to: objectOf<Point>(POINT_FIELDS) });

function boxOf({ x, y, z, to }: Area): Box {
  return { from: { x, y, z }, to };
}

export class InertAreas {
  private readonly store: Store<Area>;

  constructor(scheduler: Scheduler) {
    this.store = new Store("inert_areas", AREA, scheduler);
  }

  has(place: Place): boolean {
    return this.areasIn(place.dimension).some((area) => encloses(boxOf(area), place));
  }

  add(dimension: string, box: Box): void {
    this.remove(dimension, box);
    this.save(dimension, box);
  }

  /** Removes only these cells: a meteorite that overlaps a designer's Mine must not activate the rest of it. */
  remove(dimension: string, box: Box): void {
    for (const area of this.areasIn(dimension).filter((other) => overlaps(boxOf(other), box))) {
      this.store.delete(placeKey(area));
      for (const rest of subtractBox(boxOf(area), box)) this.save(dimension, rest);
    }
  }

  private areasIn(dimension: string): Area[] {
    return [...this.store.all()].filter((area) => area.dimension === dimension);
  }

  private save(dimension: string, { from, to }: Box): void {
    this.store.put({ ...placeAt(dimension, from), to });
  }
}
