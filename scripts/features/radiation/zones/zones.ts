/**
 * The third source: contaminated areas. Each is a record in the store `zones`, so it works and runs out whether or not
 * its chunk is loaded. The world property `zone_count` numbers those with a timer.
 */
import { world } from "@minecraft/server";
import { ZONE_MARKER } from "../../../content/ids.ts";
import { isFresh } from "../../../platform/cache.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import { placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { integerBetween } from "../../../platform/validators.ts";
import { CHUNK } from "../../../rules/crater.ts";
import type { EfClass } from "../../../rules/source.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { MobFinder } from "../../core/index.ts";
import { LiveZone } from "./live-zone.ts";
import { markerTimer, numberKey, ZONE, zoneKey, type Timer, type TimerOptions, type Zone } from "./zone.ts";

export type TimedZone = Zone & { readonly timer: Timer };

/** This is far more zones than any world has, and small enough to increment safely. */
const MAX_NUMBER = 2 ** 31;

type Listener = (zone: Zone, isAdded: boolean) => void;

export class Zones {
  private readonly store: Store<Zone>;
  private readonly grid = new SpatialGrid<LiveZone>(CHUNK);
  private readonly live = new Map<Zone, LiveZone>();
  private readonly running = new Set<TimedZone>();
  private readonly listeners: Listener[] = [];
  private readonly count = new Saved(world, "zone_count", integerBetween(0, MAX_NUMBER), 0);

  constructor(
    private readonly platform: Platform,
    private readonly mobFinder: MobFinder,
  ) {
    this.store = new Store("zones", ZONE, platform.scheduler, { keyOf: zoneKey });
    for (const zone of this.store.all()) this.index(zone);
    platform.settings.onChange(() => [...this.live.keys()].forEach((zone) => this.putInGrid(zone)));
    // This comes after the block's own hook, which has made the zone.
    world.afterEvents.playerPlaceBlock.subscribe(({ block, player }) => {
      if (isSimulated(player)) return;
      const zone = this.ofBlock(placeOf(block));
      if (zone && player.isValid) this.add({ ...zone, by: player.name });
    });
    platform.scheduler.every(TICKS_PER_SECOND, "work", "ending zones", () => {
      for (const zone of this.running) if (this.hasEnded(zone)) this.clearAway(zone);
    });
  }

  /** Calls the listener for every existing zone, and then for each zone that is added or removed. */
  watch(listener: Listener): void {
    this.listeners.push(listener);
    for (const zone of this.store.all()) listener(zone, true);
  }

  all(): Iterable<Zone> {
    return this.store.all();
  }

  around(place: Place): readonly LiveZone[] {
    return this.grid.at(place);
  }

  ofBlock(place: Place): Zone | undefined {
    return this.store.get(placeKey(place));
  }

  timed(): TimedZone[] {
    const zones = [...this.running].filter((zone) => !this.hasEnded(zone) && this.verify(zone));
    return zones.sort((a, b) => a.timer.number - b.timer.number);
  }

  /** Only for a zone that has no block. */
  isRunning(number: number): boolean {
    const zone = this.store.get(numberKey(number));
    return zone !== undefined && !this.hasEnded(zone);
  }

  permanent(): Zone[] {
    return [...this.store.all()].filter(({ timer }) => !timer);
  }

  hasEnded({ timer }: Zone): boolean {
    return timer !== undefined && timer.endsAt <= this.platform.clock.now;
  }

  add(zone: Zone): void {
    const replaced = this.store.get(zoneKey(zone));
    if (replaced) this.remove(replaced);
    this.store.put(zone);
    this.index(zone);
    for (const listener of this.listeners) listener(zone, true);
  }

  addTimed(place: Place, efClass: EfClass, details: TimerOptions & Pick<Zone, "block" | "by">): TimedZone {
    const number = Math.max(this.count.value, ...[...this.running].map(({ timer }) => timer.number)) + 1;
    this.count.set(number);
    const timer = markerTimer(number, this.platform.clock.now, this.platform.settings.balance, details);
    const zone = { ...place, efClass, block: details.block, by: details.by, timer };
    this.add(zone);
    return zone;
  }

  /** Safe in restricted execution. */
  end(zone: TimedZone): void {
    const ended = { ...zone, timer: { ...zone.timer, endsAt: this.platform.clock.now } };
    this.add(ended);
    this.platform.scheduler.defer("ending a zone", () => this.clearAway(ended));
  }

  /** Brings its fading and its end forward. Returns the ticks that it has left. */
  shorten(zone: TimedZone, ticks: number): number {
    const { fadesAt, endsAt } = zone.timer;
    const left = Math.max(0, endsAt - ticks - this.platform.clock.now);
    if (left === 0) this.end(zone);
    else this.add({ ...zone, timer: { ...zone.timer, fadesAt: fadesAt - ticks, endsAt: endsAt - ticks } });
    return left;
  }

  /** A marker in an unloaded chunk keeps its record, or it would start a new zone when it loads. */
  clearAway(zone: Zone): void {
    this.running.delete(zone as TimedZone);
    if (this.store.get(zoneKey(zone)) !== zone) return;
    if (zone.block !== undefined) {
      const block = CachedDimension.byId(zone.dimension).blockAt(zone);
      if (!block) return;
      if (block.typeId === ZONE_MARKER) block.setType("minecraft:air");
    }
    this.remove(zone);
  }

  /** Like `verify`, but reads the block only once a second, since many subjects may stand in one zone. */
  isPresent(live: LiveZone): boolean {
    const tick = this.platform.clock.played;
    if (isFresh("zoneBlock", live.verifiedAt, tick)) return live.isPresent;
    live.verifiedAt = tick;
    return (live.isPresent = this.verify(live.zone));
  }

  /** Forgets a zone whose block is gone, since not every removal raises an event. */
  verify(zone: Zone): boolean {
    const typeId = zone.block && CachedDimension.byId(zone.dimension).blockAt(zone)?.typeId;
    if (typeId === undefined || typeId === zone.block) return true;
    this.remove(zone);
    return false;
  }

  recorded(): Iterable<Place> {
    return [...this.store.all()].filter(({ block }) => block !== undefined);
  }

  pruneIfGone(place: Place): void {
    const zone = this.ofBlock(place);
    if (zone && this.verify(zone) && this.hasEnded(zone)) this.clearAway(zone);
  }

  remove(zone: Zone): void {
    this.store.delete(zoneKey(zone));
    this.takeFromGrid(zone);
    this.mobFinder.delete(zone);
    this.running.delete(zone as TimedZone);
    for (const listener of this.listeners) listener(zone, false);
  }

  private index(zone: Zone): void {
    this.putInGrid(zone);
    if (zone.timer) this.running.add(zone as TimedZone);
  }

  private putInGrid(zone: Zone): void {
    this.takeFromGrid(zone);
    const live = new LiveZone(zone, this.platform.clock.now, this.platform.settings.balance);
    this.live.set(zone, live);
    this.grid.add(live, live.reach);
    this.mobFinder.add(zone, live.reach);
  }

  private takeFromGrid(zone: Zone): void {
    const live = this.live.get(zone);
    if (live) this.grid.delete(live);
    this.live.delete(zone);
  }
}
