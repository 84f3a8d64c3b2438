/** Who laid each active layer, in the store `layer_owners`. A layer placed by a command has no record. */
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isString, objectOf } from "../../../platform/validators.ts";

interface Ownership extends Place {
  readonly layer: string;
  readonly by: string;
}

export class LayerOwners {
  private readonly store: Store<Ownership>;

  constructor(private readonly platform: Platform) {
    this.store = new Store(
      "layer_owners",
      objectOf<Ownership>({ ...PLACE_FIELDS, layer: isString, by: isString }),
      platform.scheduler,
    );
  }

  of(place: Place, layer: string): string | undefined {
    const ownership = this.store.get(placeKey(place));
    return ownership?.layer === layer ? ownership.by : undefined;
  }

  record(place: Place, layer: string, by: string | undefined): void {
    if (by === undefined) this.store.delete(placeKey(place));
    else this.store.put({ ...place, layer, by });
  }

  recorded(): Iterable<Place> {
    return this.store.all();
  }

  pruneIfGone(place: Place): void {
    const block = CachedDimension.byId(place.dimension).blockAt(place);
    if (block && this.of(place, block.typeId) === undefined) this.forgetSoon(place);
  }

  /** Ricenite that has cooled keeps no owner either. */
  forgetSoon(place: Place): void {
    const ownership = this.store.get(placeKey(place));
    if (!ownership) return;
    this.platform.explodedBlocks.afterReports("forgetting a layer", () => {
      if (this.store.get(placeKey(place)) === ownership) this.store.delete(placeKey(place));
    });
  }
}
