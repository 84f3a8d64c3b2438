/** What a block does to whoever stands in it. */
import type { Block } from "@minecraft/server";
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { POWDER_OF_LAYER, type Activity } from "../../../content/matter.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { isSamePoint, type Point } from "../../../rules/geometry.ts";
import type { EfClass } from "../../../rules/source.ts";
import type { Origin } from "../../core/index.ts";
import type { Fallout } from "../fallout/fallout.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import type { DustMap } from "./dust-map.ts";
import { depthOf, layerIn } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

/** An active layer, or live film. */
export interface Footfall extends Activity {
  readonly typeId: string;
  readonly origin: Origin;
}

function originAt(place: Place, kind: Origin["kind"], efClass: EfClass, by: string | undefined): Origin {
  return { dimension: place.dimension, x: place.x, y: place.y, z: place.z, kind, efClass, by };
}

export function mayBeActive(typeId: string): boolean {
  return typeId === FALLOUT_FILM || POWDER_OF_LAYER.has(typeId);
}

/** Ricenite and film cool with time, so they never count as unchanged. */
export function isUnchanged(known: Footfall, dimension: string, cell: Point, block: Block, typeId: string): boolean {
  const isSameBlock =
    known.typeId === typeId && known.origin.dimension === dimension && isSamePoint(known.origin, cell);
  return isSameBlock && known.efClass !== 5 && depthOf(block) === known.units;
}

export class Footfalls {
  constructor(
    private readonly ricenite: RicenitePiles,
    private readonly dustMap: DustMap,
    private readonly fallout: Fallout,
    private readonly owners: LayerOwners,
  ) {}

  read(dimension: string, cell: Point, block: Block, typeId: string): Footfall | undefined {
    const place = placeAt(dimension, cell);
    if (typeId === FALLOUT_FILM) {
      const origin = originAt(place, "film", 5, this.fallout.hotOver(place)[0]?.by);
      return this.fallout.isFilmLive(place) ? { efClass: 5, units: 1, typeId, origin } : undefined;
    }
    let layer = layerIn(block, typeId);
    if (layer?.efClass === 5) {
      this.ricenite.reconcile(block);
      layer = layerIn(block);
    }
    if (!layer?.efClass) return undefined;
    this.dustMap.add(place);
    const origin = originAt(place, "layer", layer.efClass, this.owners.of(place, layer.layer));
    return { efClass: layer.efClass, units: layer.units, typeId, origin };
  }
}
