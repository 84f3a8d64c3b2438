import type { EntityQueryOptions } from "@minecraft/server";
import { isFresh } from "../../../platform/cache.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { SIMULATION_REACH } from "../nearby.ts";
import type { Subjects } from "./subjects.ts";

/** One query covers all the sources in a tile. */
const TILE = 256;
/** Farther than a mob walks between two searches. */
const MARGIN = 16;

/** Armour stands, boats and minecarts are `inanimate`. Fish lack the `mob` family, so that cannot be asked for. */
export const MOBS: EntityQueryOptions = {
  excludeFamilies: ["inanimate", "npc"],
  excludeTypes: ["minecraft:player", "minecraft:item", "minecraft:xp_orb", "minecraft:ender_crystal"],
};

export function mayBeMob(typeId: string): boolean {
  return !MOBS.excludeTypes?.includes(typeId);
}

interface Bounds {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

/** Where the sources are. Mobs are looked for only there, so a clean world pays nothing for them. */
export class MobFinder {
  private readonly grid = new SpatialGrid<Place>(TILE);
  private readonly reaches = new Map<Place, number>();
  /** These two maps are keyed by a tile's list of sources, so their entries expire when that list changes. */
  private searchedAt = new WeakMap<readonly Place[], number>();
  private readonly bounds = new WeakMap<readonly Place[], Bounds>();

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
  ) {
    platform.scheduler.every(TICKS_PER_SECOND, "sense", "looking for mobs", () => this.planSearches());
    platform.newEntities.onLoad(() => (this.searchedAt = new WeakMap()));
    platform.newEntities.onSpawn((entity, typeId) => {
      if (this.grid.isEmpty || !mayBeMob(typeId)) return;
      this.searchedAt.delete(this.grid.at(placeAt(entity.dimension.id, entity.location)));
    });
  }

  add(source: Place, reach: number): void {
    this.grid.add(source, reach + MARGIN);
    this.reaches.set(source, reach + MARGIN);
    this.subjects.noteChange();
  }

  delete(source: Place): void {
    this.grid.delete(source);
    this.reaches.delete(source);
    this.subjects.noteChange();
  }

  private planSearches(): void {
    if (this.grid.isEmpty) return;
    const tick = this.platform.clock.played;
    const players = this.subjects.players().map(({ place }) => place);
    let planned = 0;
    for (const corner of this.grid.occupiedAround(players, SIMULATION_REACH)) {
      const sources = this.grid.at(corner);
      if (isFresh("mobSearch", this.searchedAt.get(sources), tick)) continue;
      this.searchedAt.set(sources, tick);
      this.platform.scheduler.after(1 + (planned++ % TICKS_PER_SECOND), "looking for mobs", () => this.search(corner));
    }
  }

  private search(corner: Place): void {
    const sources = this.grid.at(corner);
    if (sources.length === 0) return;
    const bounds = this.bounds.get(sources) ?? this.boundsOf(sources, corner);
    this.bounds.set(sources, bounds);
    const dimension = CachedDimension.byId(corner.dimension);
    const location = { x: bounds.west, y: dimension.bottom, z: bounds.north };
    const volume = {
      x: bounds.east - bounds.west,
      y: dimension.top - dimension.bottom,
      z: bounds.south - bounds.north,
    };
    for (const entity of dimension.native.getEntities({ ...MOBS, location, volume })) this.subjects.queueMob(entity);
  }

  /** Returns the part of a tile that its sources reach, with a margin so that mobs are found before they enter it. */
  private boundsOf(sources: readonly Place[], corner: Place): Bounds {
    let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const source of sources) {
      const reach = this.reaches.get(source) ?? 0;
      west = Math.min(west, source.x - reach);
      north = Math.min(north, source.z - reach);
      east = Math.max(east, source.x + reach);
      south = Math.max(south, source.z + reach);
    }
    return {
      west: Math.max(west, corner.x),
      north: Math.max(north, corner.z),
      east: Math.min(east, corner.x + TILE),
      south: Math.min(south, corner.z + TILE),
    };
  }
}
