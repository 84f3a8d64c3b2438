/**
 * The containers' filters, in the store `duct_filters`. A filter belongs to the container and not to a duct, so two
 * networks cannot disagree about it and pass an item back and forth.
 */
import type { Scheduler } from "../../../platform/scheduler.ts";
import { PLACE_FIELDS, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isString, listOf, objectOf } from "../../../platform/validators.ts";
import type { Filter } from "../../../rules/ducts.ts";
import type { DuctContainer } from "./duct-container.ts";

interface FilterRecord extends Place {
  readonly items: Filter;
}

const RECORD = objectOf<FilterRecord>({ ...PLACE_FIELDS, items: listOf(isString) });

export class Filters {
  private readonly store: Store<FilterRecord>;

  constructor(scheduler: Scheduler) {
    this.store = new Store("duct_filters", RECORD, scheduler);
  }

  of({ cells }: DuctContainer): Filter {
    if (this.store.size === 0) return [];
    return cells.flatMap((cell) => this.store.get(placeKey(cell))?.items ?? []);
  }

  /** Saved under `half`, the cell of the container that touches a duct. */
  set({ cells }: DuctContainer, half: Place, items: Filter): void {
    for (const cell of cells) this.delete(cell);
    if (items.length > 0) this.store.put({ ...half, items });
  }

  delete(cell: Place): void {
    this.store.delete(placeKey(cell));
  }
}
