/** Where the hot matter is, by 16-block cube. It is rebuilt from the records at each start, and makes no engine call. */
import type { Platform } from "../../../platform/platform.ts";
import { RoundRobin } from "../../../platform/round-robin.ts";
import { placeKey, type Place } from "../../../platform/store.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { cellKey, distance, type Point } from "../../../rules/geometry.ts";
import { heatOf, isWithinReach, type HotMatter } from "../../../rules/heat.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";

export const SCAN_TICKS = 2 * TICKS_PER_SECOND;

/** A full double chest takes about 180 calls to read. */
const VERIFIED_PER_TICK = 6;

interface HeatSource {
  readonly place: Place;
  readonly matter: HotMatter;
  /** Looks at the world, and corrects the map if the record was out of date. */
  readonly verify: () => void;
}

/** It lies in one chunk, and knows every source that reaches into it. */
export interface Cube {
  readonly corner: Place;
  readonly sources: Set<HeatSource>;
  /** The heat of the cells that have been asked about since its sources last changed. */
  readonly heatCache: Map<string, number>;
}

function cornerOf({ dimension, x, y, z }: Place): Place {
  const low = (axis: number): number => Math.floor(axis / CHUNK) * CHUNK;
  return { dimension, x: low(x), y: low(y), z: low(z) };
}

export class HeatMap {
  private readonly cubes = new RoundRobin<Cube>(SCAN_TICKS);
  /** Keyed by owner, since a block and a chest can swap places before either record is updated. */
  private readonly sources = new Map<string, { source: HeatSource; cubes: Cube[] }>();
  private readonly verifiedAt = new WeakMap<HeatSource, number>();
  private verified = { tick: 0, count: 0 };

  constructor(private readonly platform: Platform) {
    platform.settings.onChange(() => {
      for (const [key, { source }] of [...this.sources]) this.set(key, source);
    });
  }

  get isEmpty(): boolean {
    return this.sources.size === 0;
  }

  set(key: string, source: HeatSource): void {
    const { radius } = this.platform.settings.balance.heat;
    const { dimension, x, y, z } = source.place;
    const [entry, cubes] = [{ ...source }, new Set<Cube>()];
    // The radius is under half a cube, so the corners of its reach touch every cube that it does.
    for (const east of [-radius, radius])
      for (const up of [-radius, radius])
        for (const south of [-radius, radius])
          cubes.add(this.cubeFor(cornerOf({ dimension, x: x + east, y: y + up, z: z + south })));
    for (const cube of cubes) {
      cube.sources.add(entry);
      cube.heatCache.clear();
    }
    // Only now, so that a cube outlives a change in its only source, and its chests keep smoking.
    this.delete(key);
    this.sources.set(key, { source: entry, cubes: [...cubes] });
  }

  delete(key: string): void {
    const entry = this.sources.get(key);
    if (!entry) return;
    this.sources.delete(key);
    for (const cube of entry.cubes) {
      cube.sources.delete(entry.source);
      cube.heatCache.clear();
      if (cube.sources.size === 0) this.cubes.delete(placeKey(cube.corner));
    }
  }

  dueAt(tick: number): Cube[] {
    return [...this.cubes.dueAt(tick)];
  }

  /** No cell of the cube is hotter than this. */
  maxHeatOf({ sources }: Cube): number {
    return this.sum([...sources]);
  }

  /** The part of the cube that its sources reach. */
  warmPartOf({ corner, sources }: Cube): [from: Point, to: Point] {
    const { radius } = this.platform.settings.balance.heat;
    const along = (axis: keyof Point): number[] => [...sources].map(({ place }) => place[axis]);
    const low = (axis: keyof Point): number => Math.max(corner[axis], Math.min(...along(axis)) - radius);
    const high = (axis: keyof Point): number => Math.min(corner[axis] + CHUNK - 1, Math.max(...along(axis)) + radius);
    return [
      { x: low("x"), y: low("y"), z: low("z") },
      { x: high("x"), y: high("y"), z: high("z") },
    ];
  }

  /** As the records have it. */
  heatAt(cell: Place): number {
    const cube = this.cubes.get(placeKey(cornerOf(cell)));
    if (!cube) return 0;
    const heat = cube.heatCache.get(cellKey(cell)) ?? this.sum(this.reaching(cell));
    cube.heatCache.set(cellKey(cell), heat);
    return heat;
  }

  /**
   * Checks records against the world, until those that are checked give `enough` heat. Call it before acting on the
   * records. A tick reads only a few, the longest unread first, and trusts the others.
   */
  verifyAround(cell: Place, enough: number): void {
    const age = (source: HeatSource): number => this.verifiedAt.get(source) ?? -1;
    const tick = this.platform.clock.played;
    if (this.verified.tick !== tick) this.verified = { tick, count: 0 };
    const unread = this.reaching(cell).filter((source) => age(source) !== tick);
    unread.sort((a, b) => age(b) - age(a));
    while (this.verified.count < VERIFIED_PER_TICK && this.heatAt(cell) - this.sum(unread) < enough) {
      const source = unread.pop();
      if (!source) return;
      this.verified.count++;
      this.verifiedAt.set(source, tick);
      source.verify();
    }
  }

  /** For a container that has just gone. The record of a double chest may be in the next cell. */
  verifyBeside(cell: Place): void {
    for (const source of this.reaching(cell)) if (distance(source.place, cell) <= 1) source.verify();
  }

  private reaching(cell: Place): HeatSource[] {
    const rules = this.platform.settings.balance.heat;
    const sources = this.cubes.get(placeKey(cornerOf(cell)))?.sources ?? [];
    return [...sources].filter(({ place }) => isWithinReach(place, cell, rules));
  }

  private sum(sources: readonly HeatSource[]): number {
    const rules = this.platform.settings.balance.heat;
    return sources.reduce((sum, { matter }) => sum + heatOf(matter, rules), 0);
  }

  private cubeFor(corner: Place): Cube {
    const cube = this.cubes.get(placeKey(corner)) ?? { corner, sources: new Set(), heatCache: new Map() };
    this.cubes.set(placeKey(corner), cube);
    return cube;
  }
}
