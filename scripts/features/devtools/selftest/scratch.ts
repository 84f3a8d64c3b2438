/**
 * The area that the checks work in. Only an empty one is taken, so emptying it puts back what was there. The world
 * property `selftest` names it from before the first block is set until after the last record is gone.
 */
import { BlockVolume, Player, world, type Entity } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { say } from "../../../platform/messages.ts";
import { Saved } from "../../../platform/saved.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { isCell, PLACE_FIELDS, placeAt, type Place } from "../../../platform/store.ts";
import { isReach, objectOf, where } from "../../../platform/validators.ts";
import { cellKey, distance, horizontalDistance, meanOf, offset } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND, toSeconds } from "../../../rules/units.ts";
import { isBoxLoaded } from "../../core/index.ts";
import type { UiServices } from "../../ui/index.ts";
import { boxOf, candidateAreas, type ScratchArea } from "./areas.ts";
import {
  expectEqual,
  failed,
  switchResult,
  waitTicks,
  waitUntil,
  type CheckResult,
  type Report,
  type Steps,
} from "./check.ts";

const SPOT = where(objectOf<ScratchArea>({ ...PLACE_FIELDS, reach: isReach, height: isReach }), isCell);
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
const SAMPLE_SPACING = 4;

export class Scratch {
  private readonly record = new Saved<ScratchArea | null>(world, "selftest", SPOT, null);
  /** The area whose chunks are kept loaded. */
  private kept: ScratchArea | undefined;

  constructor(private readonly services: UiServices) {}

  get claimed(): ScratchArea | undefined {
    return this.record.value ?? undefined;
  }

  /** Chunks stay loaded only while they are requested again. */
  keepLoaded(): void {
    if (this.kept) this.services.chunks.keepLoaded(placeAt(this.kept.dimension, this.kept), this.kept.reach);
  }

  stopKeepingLoaded(): void {
    this.kept = undefined;
  }

  isAnyoneNear(area: ScratchArea): boolean {
    return this.services.subjects
      .players()
      .some(
        ({ dimension, position }) =>
          dimension.id === area.dimension && horizontalDistance(position, area) < SAFE_DISTANCE,
      );
  }

  *claim(report: Report): Steps<CheckResult> {
    const candidates = candidateAreas();
    for (const area of candidates) {
      if (area === candidates[0]) {
        const dimension = CachedDimension.byId(area.dimension).native;
        const isRefused = !world.tickingAreaManager.hasCapacity({ dimension, ...boxOf(area) });
        report("tickingAreasRefused", switchResult(isRefused));
        if (isRefused) return failed(say("energatives.selftest.no_capacity"));
      }
      if (!(yield* this.load(area, LOADING_TICKS))) return notLoaded(area);
      yield* waitTicks(ARRIVAL_TICKS);
      if (!this.isVacant(area)) continue;
      this.record.set(area);
      this.services.sites.inertAreas.add(area.dimension, boxOf(area));
      yield* waitTicks(SAVING_TICKS);
      return { kind: "passed", detail: cellKey(area) };
    }
    return failed(say("energatives.selftest.no_spot", candidates.map(cellKey).join(", ")));
  }

  /** At once, whatever the budget, so that no water flows and nothing falls; later ticks pay for it. */
  empty(area: ScratchArea, { from, to }: Box = boxOf(area)): void {
    const { native } = CachedDimension.byId(area.dimension);
    // One layer per call stays under the game's fill limit. Going from the top down, no block loses its support.
    for (let y = to.y; y >= from.y; y--) {
      const layer = new BlockVolume({ ...from, y }, { ...to, y });
      this.services.budget.spend(0, 3);
      // Twice if need be: a waterlogged block may leave its water behind.
      for (let pass = 0; pass < 2 && native.containsBlock(layer, NOT_AIR); pass++) {
        this.services.budget.spend(native.fillBlocks(layer, "minecraft:air").getCapacity(), 2);
      }
    }
    this.removeEntities(area);
  }

  removeEntities(area: ScratchArea): void {
    for (const entity of entitiesIn(area)) if (!(entity instanceof Player) && entity.isValid) entity.remove();
  }

  /** The area stays claimed if any block remains, so that the next start tries again. */
  *release(area: ScratchArea, timeoutTicks: number): Steps<CheckResult> {
    const { zones, dustMap, fuses, sites } = this.services;
    const box = boxOf(area);
    if (!(yield* this.load(area, timeoutTicks))) return notLoaded(area);
    this.empty(area);

    const samples = samplesOf(area);
    // Not left to the blocks' hooks, which are among the things under test.
    for (const zone of new Set(samples.flatMap((place) => zones.around(place).map(({ zone }) => zone)))) {
      if (encloses(box, zone)) zones.verify(zone);
    }
    for (const place of samples) if (dustMap.has(place)) dustMap.queueCheck(place);
    for (const fuse of [...fuses.all()]) {
      if (fuse.dimension === area.dimension && encloses(box, fuse)) fuses.putOut(fuse);
    }
    for (let tick = 0; tick < SETTLING_TICKS; tick++) {
      yield;
      this.removeEntities(area);
    }

    const left = { hasBlocks: hasBlocks(area), entities: entitiesIn(area).length };
    if (!left.hasBlocks) {
      sites.inertAreas.remove(area.dimension, box);
      yield* waitTicks(SAVING_TICKS);
      this.record.set(null);
    }
    return expectEqual({ hasBlocks: false, entities: 0 }, left);
  }

  private *load(area: ScratchArea, timeoutTicks: number): Steps<boolean> {
    this.kept = area;
    // After `/reload`, the first request replaces the old ticking area, so chunks that are loaded now may still unload.
    yield;
    return yield* waitUntil(() => isBoxLoaded(CachedDimension.byId(area.dimension), boxOf(area)), timeoutTicks);
  }

  /** A zone would dose the mobs, and an inert area is somebody's site. */
  private isVacant(area: ScratchArea): boolean {
    const { zones, sites } = this.services;
    if (this.isAnyoneNear(area) || hasBlocks(area) || entitiesIn(area).length > 0) return false;
    return !samplesOf(area).some((place) => sites.inertAreas.has(place) || zones.around(place).length > 0);
  }
}

function notLoaded(area: ScratchArea): CheckResult {
  return failed(say("energatives.selftest.not_loaded", cellKey(area), toSeconds(LOADING_TICKS)));
}

function hasBlocks(area: ScratchArea): boolean {
  const { from, to } = boxOf(area);
  return CachedDimension.byId(area.dimension).native.containsBlock(new BlockVolume(from, to), NOT_AIR);
}

/** Asked for by distance, since the query by volume is under test. */
function entitiesIn(area: ScratchArea): Entity[] {
  const box = boxOf(area);
  const location = meanOf([box.from, box.to]);
  return CachedDimension.byId(area.dimension)
    .native.getEntities({ location, maxDistance: distance(location, box.to) + 2 })
    .filter((entity) => !isSimulated(entity) && entity.isValid && encloses(box, entity.location));
}

function samplesOf(area: ScratchArea): Place[] {
  const along = (length: number): number[] =>
    Array.from({ length: Math.ceil(length / SAMPLE_SPACING) + 1 }, (_, step) =>
      Math.min(length, step * SAMPLE_SPACING),
    );
  const [{ from }, across] = [boxOf(area), along(2 * area.reach)];
  return along(area.height - 1).flatMap((y) =>
    across.flatMap((x) => across.map((z) => placeAt(area.dimension, offset(from, x, y, z)))),
  );
}
