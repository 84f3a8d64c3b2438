/** Where the range stands. The world property `range` holds its lowest north-west corner. */
import { world } from "@minecraft/server";
import { ENTRANCE, RANGE_SIZE } from "../../../content/range.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { Saved } from "../../../platform/saved.ts";
import { isCell, PLACE_FIELDS, placeAt, type Place } from "../../../platform/store.ts";
import type { TickingAreas } from "../../../platform/ticking-areas.ts";
import { objectOf, where } from "../../../platform/validators.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import { boxAt, encloses, type Box } from "../../../rules/site-boxes.ts";
import type { Shelter } from "../../explosives/index.ts";

function widened({ from, to }: Box, margin: number): Box {
  return { from: offset(from, -margin, -margin, -margin), to: offset(to, margin, margin, margin) };
}

/** A range at one corner, built or only proposed. */
export class Plot {
  readonly dimension: CachedDimension;
  readonly box: Box;
  readonly entrance: Place;

  constructor(readonly corner: Place) {
    this.dimension = CachedDimension.byId(corner.dimension);
    this.box = boxAt(offset(corner, 0, 0, 0), RANGE_SIZE);
    this.entrance = this.at(ENTRANCE);
  }

  /** A cell of the structure file, in the world. */
  at({ x, y, z }: Point): Place {
    return placeAt(this.corner.dimension, offset(this.corner, x, y, z));
  }

  part({ from, to }: Box): Box {
    return { from: offset(this.corner, from.x, from.y, from.z), to: offset(this.corner, to.x, to.y, to.z) };
  }

  contains(place: Place, margin = 0): boolean {
    return place.dimension === this.corner.dimension && encloses(widened(this.box, margin), place);
  }

  /** It is longer than the default simulation distance. */
  keepLoaded(chunks: TickingAreas): void {
    const [x, z] = [Math.floor(RANGE_SIZE[0] / 2), Math.floor(RANGE_SIZE[2] / 2)];
    chunks.keepLoaded(this.at({ x, y: 0, z }), Math.max(x, z));
  }
}

export class RangeLocation {
  private readonly saved = new Saved<Place | null>(world, "range", where(objectOf<Place>(PLACE_FIELDS), isCell), null);
  private current: Plot | undefined;

  constructor(private readonly shelter: Shelter) {
    if (this.saved.value) this.claim(new Plot(this.saved.value));
  }

  get plot(): Plot | undefined {
    return this.current;
  }

  claim(plot: Plot): void {
    this.saved.set(plot.corner);
    this.current = plot;
    this.shelter.moveTo(plot.corner.dimension, plot.box);
  }
}
