/**
 * The area that the checks work in. Only an empty one is taken, so emptying it puts back what was there. The world
 * property `selftest` names it from before the first block is set until after the last record is gone.
 */
import { BlockVolume, Player, world, type Entity } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { say } from "../../../platform/messages.ts";
import { Saved } from "../../../platform/saved.ts";
import { isCell, PLACE_FIELDS, placeAt, type Place } from "../../../platform/store.ts";
import { isReach, objectOf, where } from "../../../platform/validators.ts";
import { cellKey, distance, horizontalDistance, meanOf, offset } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND, toSeconds } from "../../../rules/units.ts";
import { isBoxLoaded } from "../../core/index.ts";
import { compared, failed, pause, switchAt, until, type Finding, type Report, type Steps } from "./check.ts";
import type { AddOn } from "./neighbours.ts";
import { boxOf, spots, type Spot } from "./spots.ts";

const SPOT = where(objectOf<Spot>({ ...PLACE_FIELDS, reach: isReach, height: isReach }), isCell);
const NOT_AIR = { excludeTypes: ["minecraft:air"] };

/** New chunks have to be generated first. */
export const LOADING_TICKS = 30 * TICKS_PER_SECOND;
/** A chunk's entities may load after its blocks. */
const ARRIVAL_TICKS = 10;
/** Stores are written at the end of a tick. */
const SAVING_TICKS = 2;
/** The dust map is tidied once a second. */
const SETTLING_TICKS = TICKS_PER_SECOND + SAVING_TICKS;
/** Farther than a placed element reaches, or a player can build. */
const SAFE_DISTANCE = 64;
/** Finer than the grids of the zones and the dust map. */
const SAMPLING = 4;

export class Scratch {
  private readonly record = new Saved<Spot | null>(world, "selftest", SPOT, null);
  /** The spot whose chunks are wanted. */
  private kept: Spot | undefined;

  constructor(private readonly addOn: AddOn) {}

  get claimed(): Spot | undefined {
    return this.record.value ?? undefined;
  }

  /** Chunks are lent only for as long as they are asked for. */
  keepLoaded(): void {
    if (this.kept) this.addOn.chunks.keepLoaded(placeAt(this.kept.dimension, this.kept), this.kept.reach);
  }

  letGo(): void {
    this.kept = undefined;
  }

  isAnyoneNear(spot: Spot): boolean {
    return this.addOn.subjects
      .players()
      .some(
        ({ dimension, position }) =>
          dimension.id === spot.dimension && horizontalDistance(position, spot) < SAFE_DISTANCE,
      );
  }

  *claim(report: Report): Steps<Finding> {
    const candidates = spots();
    for (const spot of candidates) {
      if (spot === candidates[0]) {
        const dimension = CachedDimension.byId(spot.dimension).native;
        const isRefused = !world.tickingAreaManager.hasCapacity({ dimension, ...boxOf(spot) });
        report("tickingAreasRefused", switchAt(isRefused));
        if (isRefused) return failed(say("energatives.selftest.no_capacity"));
      }
      if (!(yield* this.load(spot, LOADING_TICKS))) return notLoaded(spot);
      yield* pause(ARRIVAL_TICKS);
      if (!this.isVacant(spot)) continue;
      this.record.set(spot);
      this.addOn.inertAreas.add(spot.dimension, boxOf(spot));
      yield* pause(SAVING_TICKS);
      return { kind: "passed", detail: cellKey(spot) };
    }
    return failed(say("energatives.selftest.no_spot", candidates.map(cellKey).join(", ")));
  }

  /** At once, whatever the budget, so that no water flows and nothing falls; later ticks pay for it. */
  empty(spot: Spot, { from, to }: Box = boxOf(spot)): void {
    const { native } = CachedDimension.byId(spot.dimension);
    // A layer a call stays under the game's limit on a fill, and from the top down nothing loses its support.
    for (let y = to.y; y >= from.y; y--) {
      const layer = new BlockVolume({ ...from, y }, { ...to, y });
      this.addOn.budget.spend(0, 3);
      // Twice if need be: a waterlogged block may leave its water behind.
      for (let pass = 0; pass < 2 && native.containsBlock(layer, NOT_AIR); pass++) {
        this.addOn.budget.spend(native.fillBlocks(layer, "minecraft:air").getCapacity(), 2);
      }
    }
    this.sweep(spot);
  }

  sweep(spot: Spot): void {
    for (const entity of entitiesIn(spot)) if (!(entity instanceof Player) && entity.isValid) entity.remove();
  }

  /** The spot stays claimed if anything remains, so that the next start tries again. */
  *release(spot: Spot, patience: number): Steps<Finding> {
    const { zones, dustMap, fuses, inertAreas } = this.addOn;
    const box = boxOf(spot);
    if (!(yield* this.load(spot, patience))) return notLoaded(spot);
    this.empty(spot);

    const samples = samplesOf(spot);
    // Not left to the blocks' hooks, which are among the things under test.
    for (const zone of new Set(samples.flatMap((place) => [...zones.around(place)]))) {
      if (encloses(box, zone)) zones.verify(zone);
    }
    for (const place of samples) if (dustMap.has(place)) dustMap.doubt(place);
    for (const fuse of [...fuses.all()]) {
      if (fuse.dimension === spot.dimension && encloses(box, fuse)) fuses.putOut(fuse);
    }
    for (let tick = 0; tick < SETTLING_TICKS; tick++) {
      yield;
      this.sweep(spot);
    }

    const left = { hasBlocks: hasBlocks(spot), entities: entitiesIn(spot).length };
    if (!left.hasBlocks) {
      inertAreas.remove(spot.dimension, box);
      yield* pause(SAVING_TICKS);
      this.record.set(null);
    }
    return compared({ hasBlocks: false, entities: 0 }, left);
  }

  private load(spot: Spot, patience: number): Steps<boolean> {
    this.kept = spot;
    return until(() => isBoxLoaded(CachedDimension.byId(spot.dimension), boxOf(spot)), patience);
  }

  /** A zone would dose the mobs, and an inert area is somebody's site. */
  private isVacant(spot: Spot): boolean {
    const { zones, inertAreas } = this.addOn;
    if (this.isAnyoneNear(spot) || hasBlocks(spot) || entitiesIn(spot).length > 0) return false;
    return !samplesOf(spot).some((place) => inertAreas.has(place) || zones.around(place).length > 0);
  }
}

function notLoaded(spot: Spot): Finding {
  return failed(say("energatives.selftest.not_loaded", cellKey(spot), toSeconds(LOADING_TICKS)));
}

function hasBlocks(spot: Spot): boolean {
  const { from, to } = boxOf(spot);
  return CachedDimension.byId(spot.dimension).native.containsBlock(new BlockVolume(from, to), NOT_AIR);
}

/** Asked for by distance, since the query by volume is under test. */
function entitiesIn(spot: Spot): Entity[] {
  const box = boxOf(spot);
  const location = meanOf([box.from, box.to]);
  return CachedDimension.byId(spot.dimension)
    .native.getEntities({ location, maxDistance: distance(location, box.to) + 2 })
    .filter((entity) => entity.isValid && encloses(box, entity.location));
}

function samplesOf(spot: Spot): Place[] {
  const along = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / SAMPLING) + 1 }, (_, step) => Math.min(length, step * SAMPLING));
  const [{ from }, across] = [boxOf(spot), along(2 * spot.reach)];
  return along(spot.height - 1).flatMap((y) =>
    across.flatMap((x) => across.map((z) => placeAt(spot.dimension, offset(from, x, y, z)))),
  );
}
