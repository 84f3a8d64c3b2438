import type { Place } from "./store.ts";

const EMPTY: readonly never[] = [];

/** More than the tiles from the origin to the world's edge. It keeps indices positive, which QuickJS looks up fastest. */
const INDEX_OFFSET = 2 ** 23;

type ByIndex<Value> = Record<number, Value | undefined>;

interface Tile<Member> {
  readonly corner: Place;
  readonly members: Set<Member>;
  /** The list is built on demand, because filling a tile would otherwise take quadratic time. */
  list: readonly Member[] | undefined;
}

/** Finds what reaches a point without looking at the rest of the world. Tiles are columns, square from above. */
export class SpatialGrid<Member extends Place> {
  isEmpty = true;
  /** By dimension, x and z. They are not maps, since some versions of QuickJS hash whole numbers badly. */
  private readonly tiles = Object.create(null) as Record<string, ByIndex<ByIndex<Tile<Member>>> | undefined>;
  private readonly tilings = new Map<Member, readonly Tile<Member>[]>();

  constructor(readonly tileSize: number) {}

  add(member: Member, reach: number): void {
    this.delete(member);
    const tiling = this.cornersAround(member, reach).map((corner) => {
      const tile = (this.rowOf(corner)[this.indexOf(corner.z)] ??= { corner, members: new Set(), list: undefined });
      tile.members.add(member);
      tile.list = undefined;
      return tile;
    });
    this.tilings.set(member, tiling);
    this.isEmpty = false;
  }

  delete(member: Member): void {
    for (const tile of this.tilings.get(member) ?? EMPTY) {
      tile.members.delete(member);
      tile.list = undefined;
      if (tile.members.size === 0) Reflect.deleteProperty(this.rowOf(tile.corner), this.indexOf(tile.corner.z));
    }
    this.tilings.delete(member);
    this.isEmpty = this.tilings.size === 0;
  }

  /** Returns what may reach the place; the caller checks the distance. The list is reused until its tile changes. */
  at(place: Place): readonly Member[] {
    const size = this.tileSize;
    const row = this.tiles[place.dimension]?.[Math.floor(place.x / size) + INDEX_OFFSET];
    const tile = row?.[Math.floor(place.z / size) + INDEX_OFFSET];
    return tile ? (tile.list ??= [...tile.members]) : EMPTY;
  }

  /** The corners of the tiles within `reach` of any of the places, each once, and only where there are members. */
  occupiedAround(places: readonly Place[], reach: number): Set<Place> {
    const corners = new Set<Place>();
    for (const { dimension, x, z } of places) {
      const north = this.indexOf(z - reach);
      const south = this.indexOf(z + reach);
      for (let column = this.indexOf(x - reach), east = this.indexOf(x + reach); column <= east; column++) {
        const row = this.tiles[dimension]?.[column];
        for (let index = north; row && index <= south; index++) {
          const tile = row[index];
          if (tile) corners.add(tile.corner);
        }
      }
    }
    return corners;
  }

  /** The north-west corner of each tile within `reach` of the place's cell. */
  private cornersAround({ dimension, x, z }: Place, reach: number): Place[] {
    const first = (axis: number): number => Math.floor((axis - reach) / this.tileSize) * this.tileSize;
    const corners: Place[] = [];
    for (let west = first(x); west < x + 1 + reach; west += this.tileSize) {
      for (let north = first(z); north < z + 1 + reach; north += this.tileSize) {
        corners.push({ dimension, x: west, y: 0, z: north });
      }
    }
    return corners;
  }

  private indexOf(coordinate: number): number {
    return Math.floor(coordinate / this.tileSize) + INDEX_OFFSET;
  }

  private rowOf(corner: Place): ByIndex<Tile<Member>> {
    return ((this.tiles[corner.dimension] ??= {})[this.indexOf(corner.x)] ??= {});
  }
}
