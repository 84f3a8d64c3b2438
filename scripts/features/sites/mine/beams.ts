/** Laser beams. Nothing is saved: each sensor finds those that run east, up and south from it on its own tick. */
import { PARTICLES } from "../../../content/media.ts";
import { MAX_BEAM_LENGTH, SITE_BLOCKS } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { cellOf, centerOf, type Point } from "../../../rules/geometry.ts";
import { axisBetween } from "../../../rules/site-beams.ts";
import { AXES } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { drawRay, isAnyoneNear, type Subjects } from "../../core/index.ts";
import type { Turrets } from "./turrets.ts";

export interface Beam {
  readonly from: Place;
  readonly to: Place;
}

interface Sensor extends Place {
  beams: readonly Beam[];
  tickedAt: number;
}

/** A sensor is idle while every player is farther away than this. */
const WATCH_REACH = 48;
/** Players are tracked from this distance to a beam. Nobody moves this far between two updates. */
export const APPROACH = 20;
/** A sensor that has missed two ticks is broken, unloaded or idle. */
const TIMEOUT_TICKS = 2.5 * TICKS_PER_SECOND;

function isClearBetween(dimension: CachedDimension, from: Point, to: Point): boolean {
  const axis = axisBetween(from, to);
  if (!axis) return false;
  if (to[axis] - from[axis] === 1) return true;
  const between = dimension.box({ ...from, [axis]: from[axis] + 1 }, { ...to, [axis]: to[axis] - 1 });
  return between !== undefined && !dimension.native.containsBlock(between, { excludeTypes: ["minecraft:air"] }, true);
}

/** A beam ends at the first sensor on its line. */
function nearestSensor(dimension: CachedDimension, from: Point, axis: keyof Point): Point[] {
  const along = (blocks: number): Point => ({ ...cellOf(from), [axis]: from[axis] + blocks });
  const [start, end, includeTypes] = [along(1), along(MAX_BEAM_LENGTH), [SITE_BLOCKS.sensor]];
  if (!dimension.contains(start, end, includeTypes)) return [];
  return dimension.find(start, end, { includeTypes, closest: 1, location: start });
}

export class Beams {
  private readonly sensors = new Map<string, Sensor>();
  private readonly grid = new SpatialGrid<Sensor>(32);

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly turrets: Turrets,
    private readonly isLive: (place: Place) => boolean,
  ) {
    platform.scheduler.every(TICKS_PER_SECOND, "work", "forgetting sensors", () => {
      for (const [key, sensor] of this.sensors) {
        if (platform.clock.played - sensor.tickedAt < TIMEOUT_TICKS) continue;
        this.sensors.delete(key);
        this.grid.delete(sensor);
      }
    });
  }

  get isEmpty(): boolean {
    return this.grid.isEmpty;
  }

  /** As they were up to a second ago. Makes no engine call. */
  near(place: Place): Beam[] {
    return [...this.grid.at(place)].flatMap(({ beams }) => beams);
  }

  isWhole({ from, to }: Beam): boolean {
    const dimension = CachedDimension.byId(from.dimension);
    const isSensor = (end: Place): boolean => this.isLive(end) && dimension.blockAt(end)?.typeId === SITE_BLOCKS.sensor;
    return isSensor(from) && isSensor(to) && isClearBetween(dimension, from, to);
  }

  update(from: Place): void {
    if (!isAnyoneNear(this.subjects, from, WATCH_REACH) || !this.isLive(from)) return;
    const dimension = CachedDimension.byId(from.dimension);
    const sensor = this.sensors.get(placeKey(from)) ?? this.addSensor(from);
    sensor.tickedAt = this.platform.clock.played;
    sensor.beams = AXES.flatMap((axis) => nearestSensor(dimension, from, axis))
      .map((cell) => ({ from, to: placeAt(from.dimension, cell) }))
      .filter(({ to }) => this.isLive(to) && isClearBetween(dimension, from, to));
    for (const { to } of sensor.beams) drawRay(dimension, PARTICLES.laserBeam, centerOf(from), centerOf(to));
  }

  private addSensor(place: Place): Sensor {
    const sensor = { ...place, beams: [], tickedAt: this.platform.clock.played };
    this.sensors.set(placeKey(place), sensor);
    this.grid.add(sensor, MAX_BEAM_LENGTH + APPROACH);
    this.turrets.reconcileAround(place);
    return sensor;
  }
}
