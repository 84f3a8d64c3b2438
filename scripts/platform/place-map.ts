import type { Place } from "./store.ts";

type Axis<Value> = Record<number, Value | undefined>;

/** Returns whether that left the axis empty. */
function removeFrom(axis: Axis<unknown>, index: number): boolean {
  Reflect.deleteProperty(axis, index);
  return Object.keys(axis).length === 0;
}

/** Values by cell. In QuickJS a lookup here takes a fraction of the time that building a `placeKey` does. */
export class PlaceMap<Value> {
  /** By dimension, x, z and y. */
  private readonly dimensions: Record<string, Axis<Axis<Axis<Value>>> | undefined> = {};

  get(place: Place): Value | undefined {
    return this.dimensions[place.dimension]?.[place.x]?.[place.z]?.[place.y];
  }

  /** As `get`, for a caller that would have to make the place. */
  at(dimension: string, x: number, y: number, z: number): Value | undefined {
    return this.dimensions[dimension]?.[x]?.[z]?.[y];
  }

  /** The values at every height, in the columns that lie `step` apart within `reach` of that one. */
  inSquare(dimension: string, x: number, z: number, reach: number, step: number): Value[] {
    const found: Value[] = [];
    for (let east = x - reach; east <= x + reach; east += step) {
      const row = this.dimensions[dimension]?.[east];
      for (let south = z - reach; row && south <= z + reach; south += step) {
        const column = row[south];
        if (column) found.push(...(Object.values(column) as Value[]));
      }
    }
    return found;
  }

  set(place: Place, value: Value): void {
    const rows = (this.dimensions[place.dimension] ??= {});
    const row = (rows[place.x] ??= {});
    (row[place.z] ??= {})[place.y] = value;
  }

  delete({ dimension, x, y, z }: Place): void {
    const rows = this.dimensions[dimension];
    const row = rows?.[x];
    const column = row?.[z];
    if (rows && row && column && removeFrom(column, y) && removeFrom(row, z)) Reflect.deleteProperty(rows, x);
  }
}
