import type { Place } from "./store.ts";

/** More than the blocks from the origin to the world's edge. It keeps indices positive, which QuickJS looks up fastest. */
const SHIFT = 2 ** 25;

type Axis<Value> = Record<number, Value | undefined>;

/** Returns whether that left the axis empty. */
function removeFrom(axis: Axis<unknown>, coordinate: number): boolean {
  Reflect.deleteProperty(axis, coordinate + SHIFT);
  return Object.keys(axis).length === 0;
}

/** Values by cell. In QuickJS a lookup here takes a fraction of the time that building a `placeKey` does. */
export class PlaceMap<Value> {
  /** By dimension, x, z and y. */
  private readonly dimensions: Record<string, Axis<Axis<Axis<Value>>> | undefined> = {};

  get(place: Place): Value | undefined {
    return this.dimensions[place.dimension]?.[place.x + SHIFT]?.[place.z + SHIFT]?.[place.y + SHIFT];
  }

  /** As `get`, for a caller that would have to make the place. */
  at(dimension: string, x: number, y: number, z: number): Value | undefined {
    return this.dimensions[dimension]?.[x + SHIFT]?.[z + SHIFT]?.[y + SHIFT];
  }

  /** The values at every height, in the columns that lie `step` apart within `reach` of that one. */
  inSquare(dimension: string, x: number, z: number, reach: number, step: number): Value[] {
    const found: Value[] = [];
    for (let east = x - reach; east <= x + reach; east += step) {
      const row = this.dimensions[dimension]?.[east + SHIFT];
      for (let south = z - reach; row && south <= z + reach; south += step) {
        const column = row[south + SHIFT];
        if (column) found.push(...(Object.values(column) as Value[]));
      }
    }
    return found;
  }

  set(place: Place, value: Value): void {
    const rows = (this.dimensions[place.dimension] ??= {});
    const row = (rows[place.x + SHIFT] ??= {});
    (row[place.z + SHIFT] ??= {})[place.y + SHIFT] = value;
  }

  delete({ dimension, x, y, z }: Place): void {
    const rows = this.dimensions[dimension];
    const row = rows?.[x + SHIFT];
    const column = row?.[z + SHIFT];
    if (rows && row && column && removeFrom(column, y) && removeFrom(row, z)) Reflect.deleteProperty(rows, x + SHIFT);
  }
}
