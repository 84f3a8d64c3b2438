/** The store `silos` holds the place of each known Mine's anchor. The anchor's tick restores a missing record. */
import { world } from "@minecraft/server";
import { SILO } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import { PLACE_FIELDS, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isBoolean, maybe, objectOf } from "../../../platform/validators.ts";
import { cellOf, horizontalDistance, offset, type Point } from "../../../rules/geometry.ts";
import { planDeviceStock } from "../../../rules/site-stock.ts";
import { isBoxLoaded } from "../../core/index.ts";
import { anchorIn, markDone } from "../anchor.ts";
import { devicesIn, removeDevice, setDevice } from "../devices/halves.ts";

interface Silo extends Place {
  /** Its catastrophe has happened. */
  readonly isSpent?: boolean;
}

const SILO_RECORD = objectOf<Silo>({ ...PLACE_FIELDS, isSpent: maybe(isBoolean) });
const TILE = 64;

function isInSilo(anchor: Place, point: Point): boolean {
  const cell = cellOf(point);
  return cell.y > anchor.y && cell.y <= anchor.y + SILO.height && horizontalDistance(anchor, cell) <= SILO.radius + 0.5;
}

export class Silos {
  private readonly store: Store<Silo>;
  private readonly grid = new SpatialGrid<Place>(TILE);

  constructor(
    private readonly platform: Platform,
    private readonly isLive: (place: Place) => boolean,
  ) {
    this.store = new Store("silos", SILO_RECORD, platform.scheduler);
    for (const anchor of this.store.all()) this.grid.add(anchor, SILO.radius);
  }

  /** Makes no engine call unless the place is inside a silo. Safe in restricted execution. */
  around(place: Place): Place | undefined {
    for (const anchor of this.grid.at(place)) {
      if (isInSilo(anchor, place) && this.isLive(anchor) && this.verify(anchor)) return anchor;
    }
    return undefined;
  }

  add(anchor: Place): void {
    if (this.store.get(placeKey(anchor))) return;
    this.store.put(anchor);
    this.grid.add(anchor, SILO.radius);
  }

  /** Returns true only once. Otherwise any device carried up there would turn into Ricenite that can be gathered. */
  spend(anchor: Place): boolean {
    const silo = this.store.get(placeKey(anchor));
    if (!silo || silo.isSpent) return false;
    this.setSpent(silo, true);
    return true;
  }

  private setSpent(silo: Silo, isSpent: boolean): void {
    const changed = { ...silo, isSpent };
    this.grid.delete(silo);
    this.store.put(changed);
    this.grid.add(changed, SILO.radius);
  }

  /** Forgets a silo whose anchor is gone, since not every removal raises an event. */
  verify(place: Place): boolean {
    const anchor = this.store.get(placeKey(place));
    if (!anchor) return false;
    const block = CachedDimension.byId(anchor.dimension).blockAt(anchor);
    if (!block || anchorIn(block)?.role === "mine") return true;
    this.store.delete(placeKey(anchor));
    this.grid.delete(anchor);
    return false;
  }

  recorded(): Iterable<Place> {
    return this.store.all();
  }

  pruneIfGone(place: Place): void {
    this.verify(place);
  }

  /** The rocket's file holds every device that a Mine can have; this leaves the share that the seed gives this one. */
  stock(anchor: Place): void {
    const dimension = CachedDimension.byId(anchor.dimension);
    const from = offset(anchor, -SILO.radius, 1, -SILO.radius);
    const to = offset(anchor, SILO.radius, SILO.height, SILO.radius);
    if (!isBoxLoaded(dimension, { from, to })) return;

    const devices = devicesIn(dimension, from, to).filter((device) => isInSilo(anchor, device));
    const { removed, aged } = planDeviceStock(
      `${world.seed} ${placeKey(anchor)}`,
      devices.filter(({ kind }) => kind === "sound"),
      devices.some(({ kind }) => kind === "old"),
      this.platform.settings.balance.sites.mine,
    );
    for (const device of removed) removeDevice(dimension, device);
    if (aged) setDevice(dimension, { ...aged, kind: "old" });
    // A Mine that is built again over a ruined one is a fresh Mine.
    const silo = this.store.get(placeKey(anchor));
    if (silo?.isSpent) this.setSpent(silo, false);
    markDone(anchor, "mine");
  }
}
