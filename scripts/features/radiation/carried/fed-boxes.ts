/**
 * A piston or a command drops a shulker box with no event beforehand, so a box that a hopper can fill is emptied as it
 * fills. The store `fed_boxes` holds their cells. A cell stays while its feeder does: a dispenser may set the next box.
 */
import { world, type Block } from "@minecraft/server";
import { FEEDERS, SHULKER_BOXES } from "../../../content/containers.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Scheduler } from "../../../platform/scheduler.ts";
import { PLACE_FIELDS, placeAt, placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { objectOf } from "../../../platform/validators.ts";
import { cellOf, offset } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { isAnyoneNear, SIMULATION_REACH, type Subjects } from "../../core/index.ts";

/** For boxes that no player placed. One player's surroundings are searched in this many ticks, however many play. */
const SEARCH_TICKS = 2 * TICKS_PER_SECOND;
const SEARCH_REACH = 8;
const MAX_FOUND = 32;
/** A hopper moves an item every 8 ticks, so up to 16 boxes are all checked between two items. */
const CHECKS_PER_TICK = 2;

function isFed(dimension: CachedDimension, cell: Place): boolean {
  return dimension.contains(offset(cell, -1, -1, -1), offset(cell, 1, 1, 1), FEEDERS);
}

export class FedBoxes {
  private readonly store: Store<Place>;
  /** The loaded boxes, in the order in which they will be checked. */
  private readonly watched = new Map<string, Place>();
  private searches = 0;

  constructor(
    scheduler: Scheduler,
    private readonly subjects: Subjects,
    private readonly eject: (block: Block) => void,
  ) {
    this.store = new Store("fed_boxes", objectOf<Place>(PLACE_FIELDS), scheduler);
    world.afterEvents.playerPlaceBlock.subscribe(({ block }) => this.search(placeOf(block), 1), {
      blockTypes: [...SHULKER_BOXES, ...FEEDERS],
    });
    scheduler.every(SEARCH_TICKS, "work", "finding shulker boxes", () => this.findBoxes());
    scheduler.whileAny(this.watched, "work", "watching shulker boxes", () => {
      for (let checks = Math.min(CHECKS_PER_TICK, this.watched.size); checks > 0; checks--) this.checkNext();
    });
  }

  private findBoxes(): void {
    const players = this.subjects.players().map(({ place }) => place);
    for (const place of this.store.all()) {
      if (isAnyoneNear(this.subjects, place, SIMULATION_REACH)) this.watched.set(placeKey(place), place);
    }
    const next = players[this.searches++ % players.length];
    if (next) this.search(next, SEARCH_REACH);
  }

  private search(centre: Place, reach: number): void {
    const [dimension, location] = [CachedDimension.byId(centre.dimension), cellOf(centre)];
    const { from, to } = cubeAround(location, reach);
    if (!dimension.contains(from, to, FEEDERS)) return;
    for (const cell of dimension.find(from, to, { includeTypes: [...SHULKER_BOXES], closest: MAX_FOUND, location })) {
      const place = placeAt(dimension.id, cell);
      if (this.watched.has(placeKey(place)) || !isFed(dimension, place)) continue;
      this.store.put(place);
      this.watched.set(placeKey(place), place);
    }
  }

  private checkNext(): void {
    const [next] = this.watched;
    if (!next) return;
    const [key, place] = next;
    this.watched.delete(key);
    const dimension = CachedDimension.byId(place.dimension);
    const block = dimension.blockAt(place);
    if (!block) return;
    this.eject(block);
    if (isFed(dimension, place)) this.watched.set(key, place);
    else this.store.delete(key);
  }
}
