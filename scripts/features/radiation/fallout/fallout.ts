/** Where film lies, and whether it is still hot. No film block has a record, and nothing here is saved. */
import type { Platform } from "../../../platform/platform.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import type { Place } from "../../../platform/store.ts";
import { CHUNK, squaredHorizontalDistance } from "../../../rules/crater.ts";
import type { MobFinder } from "../../core/index.ts";

/** Its place is the epicentre's cell. */
export interface FalloutArea extends Place {
  /** The number of the zone that it came with. The film goes when that does. */
  readonly number: number;
  readonly reach: number;
  readonly coolsAt: number;
  readonly isOver: boolean;
  /** Who caused it, if that is known. */
  readonly by?: string;
}

export class Fallout {
  private readonly areas = new Map<number, FalloutArea>();
  /** Holds each area as it first was, since its place and reach never change. */
  private readonly grid = new SpatialGrid<FalloutArea>(4 * CHUNK);
  private readonly indexed = new Map<number, FalloutArea>();

  constructor(
    private readonly platform: Platform,
    private readonly mobFinder: MobFinder,
  ) {}

  all(): FalloutArea[] {
    return [...this.areas.values()];
  }

  set(area: FalloutArea): void {
    this.areas.set(area.number, area);
    if (this.indexed.has(area.number)) return;
    this.indexed.set(area.number, area);
    this.grid.add(area, area.reach + 2 * CHUNK);
    this.mobFinder.add(area, area.reach);
  }

  delete(number: number): void {
    const area = this.indexed.get(number);
    if (!area) return;
    this.areas.delete(number);
    this.indexed.delete(number);
    this.grid.delete(area);
    this.mobFinder.delete(area);
  }

  isHot(area: FalloutArea): boolean {
    return !area.isOver && area.coolsAt > this.platform.clock.now;
  }

  /** Returns the areas that reach to within `margin` blocks of the place, at any height. */
  over(place: Place, margin = 0): FalloutArea[] {
    const cell = { x: Math.floor(place.x), z: Math.floor(place.z) };
    const near = this.grid
      .at(place)
      .filter((area) => squaredHorizontalDistance(cell, area) <= (area.reach + margin) ** 2);
    return near.flatMap(({ number }) => this.areas.get(number) ?? []);
  }

  /** This is fast where there is no fallout, since it runs on every step of every subject. */
  isHotOver(place: Place, margin = 0): boolean {
    return !this.grid.isEmpty && this.grid.at(place).length > 0 && this.hotOver(place, margin).length > 0;
  }

  hotOver(place: Place, margin = 0): FalloutArea[] {
    if (this.grid.isEmpty) return [];
    return this.over(place, margin).filter((area) => this.isHot(area));
  }

  /** Film that belongs to no blast was placed by a command, and counts as live. */
  isFilmLive(place: Place): boolean {
    const areas = this.over(place);
    return areas.length === 0 || areas.some((area) => this.isHot(area));
  }
}
