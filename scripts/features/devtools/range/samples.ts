/** The stations' layers and zones, which wear out: a layer is dug up or cools, and a zone fades. */
import { COOLED } from "../../../content/elements.ts";
import { POWDER_OF_LAYER } from "../../../content/matter.ts";
import { cellIn, RANGE_BLOCKS, SAMPLE_UNITS, samplesOf, STATIONS } from "../../../content/range.ts";
import type { Clock } from "../../../platform/clock.ts";
import type { Place } from "../../../platform/store.ts";
import { bottomCenterOf, distance, type Point } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import type { LayerOwners, LayerPlacer, RicenitePiles, RiceniteStacks, Zones } from "../../radiation/index.ts";
import type { Plot } from "./location.ts";

export interface SampleDependencies {
  readonly riceniteStacks: RiceniteStacks;
  readonly ricenitePiles: RicenitePiles;
  readonly layerPlacer: LayerPlacer;
  readonly layerOwners: LayerOwners;
  readonly zones: Zones;
}

/** Nothing comes back this near a player: not under their feet, and not while they look at what they have done. */
const CLEARANCE = 4;

const LAYERS = STATIONS.flatMap(samplesOf).flatMap(({ cell, layer }) => {
  const powder = POWDER_OF_LAYER.get(layer);
  return powder ? [{ cell, powder }] : [];
});

export function isClearOf(cell: Point, playerPositions: readonly Point[]): boolean {
  return playerPositions.every((feet) => distance(feet, bottomCenterOf(cell)) > CLEARANCE);
}

export function isOnSample(plot: Plot, feet: Point): boolean {
  return LAYERS.some(({ cell }) => distance(feet, bottomCenterOf(plot.at(cell))) < 1);
}

export class Samples {
  constructor(
    private readonly clock: Clock,
    private readonly deps: SampleDependencies,
  ) {}

  /** For a part that has just been placed. A block that was the same before keeps its old records otherwise. */
  onPlaced(plot: Plot, part: Box): void {
    const { riceniteStacks, ricenitePiles, layerOwners } = this.deps;
    for (const { cell, powder } of LAYERS) {
      const place = plot.at(cell);
      if (!encloses(part, place)) continue;
      layerOwners.record(place, powder.layer, undefined);
      if (powder.efClass === 5) ricenitePiles.stamp(place, riceniteStacks.freshDeadline());
    }
    this.renewZones(plot, part);
  }

  renewLayers(plot: Plot, playerPositions: readonly Point[]): void {
    const { riceniteStacks, layerPlacer } = this.deps;
    for (const { cell, powder } of LAYERS) {
      const place = plot.at(cell);
      const block = isClearOf(place, playerPositions) ? plot.dimension.blockAt(place) : undefined;
      const typeId = block?.typeId;
      const isRicenite = powder.efClass === 5;
      if (isRicenite && typeId === COOLED.layer.id) block?.setType("minecraft:air");
      else if (typeId !== "minecraft:air") continue;
      const coolsAt = isRicenite ? riceniteStacks.freshDeadline() : undefined;
      layerPlacer.lay(plot.dimension, place, { powder, units: SAMPLE_UNITS, coolsAt, by: undefined });
    }
  }

  /** Each zone is tied to its emitter block, so an operator removes it by breaking that block. */
  renewZones(plot: Plot, part: Box): void {
    for (const station of STATIONS) {
      if (!station.zone) continue;
      const { at, efClass, core, radius } = station.zone;
      const place = plot.at(cellIn(station, at));
      if (!encloses(part, place) || this.isAtFullStrength(place)) continue;
      if (plot.dimension.blockAt(place)?.typeId !== RANGE_BLOCKS.emitter) continue;
      this.deps.zones.addTimed(place, efClass, { core, radius, block: RANGE_BLOCKS.emitter });
    }
  }

  private isAtFullStrength(place: Place): boolean {
    const timer = this.deps.zones.ofBlock(place)?.timer;
    return timer !== undefined && Math.min(timer.fadesAt, timer.endsAt) > this.clock.now;
  }
}
