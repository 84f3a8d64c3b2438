/** Where the cables are, in the store `cables`. */
import type { Block } from "@minecraft/server";
import { CABLE, CABLE_COMPONENT } from "../../../content/machines/rows.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { objectOf } from "../../../platform/validators.ts";
import type { PowerGrid } from "./power-grid.ts";

export class Cables {
  private readonly store: Store<Place>;

  constructor(
    { scheduler }: Platform,
    private readonly grid: PowerGrid,
  ) {
    this.store = new Store("cables", objectOf<Place>(PLACE_FIELDS), scheduler);
    for (const place of this.store.all()) grid.connect(place, "cable");
  }

  recorded(): Iterable<Place> {
    return this.store.all();
  }

  pruneIfGone(place: Place): void {
    const block = CachedDimension.byId(place.dimension).blockAt(place);
    if (block && block.typeId !== CABLE) this.forget(place);
  }

  reconcile(block: Block): void {
    const place = placeOf(block);
    if (block.typeId !== CABLE) {
      this.forget(place);
    } else if (!this.store.get(placeKey(place))) {
      this.store.put(place);
      this.grid.connect(place, "cable");
    }
  }

  private forget(place: Place): void {
    if (!this.store.get(placeKey(place))) return;
    this.store.delete(placeKey(place));
    this.grid.disconnect(place, "cable");
  }
}

function reconcile({ cables }: { cables: Cables }, block: Block): void {
  cables.reconcile(block);
}

export const CABLE_HOOKS: BlockHooks<{ cables: Cables }> = {
  name: CABLE_COMPONENT,
  onPlace: reconcile,
  onBreak: reconcile,
  onTick: reconcile,
  onRandomTick: reconcile,
};
