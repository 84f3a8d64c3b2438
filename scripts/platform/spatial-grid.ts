import type { Place } from "./store.ts";

const EMPTY: readonly never[] = [];

interface Tile<Member> {
  readonly members: Set<Member>;
  /** The list is built on demand, because filling a tile would otherwise take quadratic time. */
  list: readonly Member[] | undefined;
}

interface Tiling<Member> {
  readonly tiles: Map<string, Tile<Member>>;
  readonly keys: readonly string[];
}

/** Finds what reaches a point without looking at the rest of the world. Tiles are columns, square from above. */
export class SpatialGrid<Member extends Place> {
  /** By dimension. The keys are strings, since some versions of QuickJS hash whole numbers badly. */
  private readonly tiles = new Map<string, Map<string, Tile<Member>>>();
  private readonly tilings = new Map<Member, Tiling<Member>>();

  constructor(readonly tileSize: number) {}

  get isEmpty(): boolean {
    return this.tilings.size === 0;
  }

  add(member: Member, reach: number): void {
    this.delete(member);
    const tiles = this.tiles.get(member.dimension) ?? new Map<string, Tile<Member>>();
    this.tiles.set(member.dimension, tiles);
    const keys = this.cornersAround(member, reach).map((corner) => this.keyAt(corner));
    for (const key of keys) {
      const members = tiles.get(key)?.members ?? new Set<Member>();
      tiles.set(key, { members: members.add(member), list: undefined });
    }
    this.tilings.set(member, { tiles, keys });
  }

  delete(member: Member): void {
    const tiling = this.tilings.get(member);
    if (!tiling) return;
    for (const key of tiling.keys) {
      const tile = tiling.tiles.get(key);
      if (!tile?.members.delete(member)) continue;
      tile.list = undefined;
      if (tile.members.size === 0) tiling.tiles.delete(key);
    }
    this.tilings.delete(member);
  }

  /** Returns what may reach the place; the caller checks the distance. The list is reused until its tile changes. */
  at(place: Place): readonly Member[] {
    const tile = this.tiles.get(place.dimension)?.get(this.keyAt(place));
    return tile ? (tile.list ??= [...tile.members]) : EMPTY;
  }

  /** The north-west corner of each tile within `reach` of the place's cell. */
  cornersAround({ dimension, x, z }: Place, reach: number): Place[] {
    const first = (axis: number): number => Math.floor((axis - reach) / this.tileSize) * this.tileSize;
    const corners: Place[] = [];
    for (let west = first(x); west < x + 1 + reach; west += this.tileSize) {
      for (let north = first(z); north < z + 1 + reach; north += this.tileSize) {
        corners.push({ dimension, x: west, y: 0, z: north });
      }
    }
    return corners;
  }

  private keyAt({ x, z }: Place): string {
    return `${Math.floor(x / this.tileSize)} ${Math.floor(z / this.tileSize)}`;
  }
}
