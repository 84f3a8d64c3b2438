/**
 * The containers that held hot matter when they were last read, in the store `hot_containers`. One is read when a
 * player closes it or a machine has used it, and then now and again for as long as it is warm. Hoppers raise no event,
 * so after each read, every container that hoppers lead to from there is read too.
 */
import { world, type Block, type Container } from "@minecraft/server";
import { CACHE_LIFETIMES } from "../../../platform/cache.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { ACTIVE_ITEMS } from "../../../platform/design.ts";
import type { Platform } from "../../../platform/platform.ts";
import { visitContainer } from "../../../platform/slots.ts";
import { PLACE_FIELDS, placeAt, placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { isAmount, objectOf } from "../../../platform/validators.ts";
import { offset } from "../../../rules/geometry.ts";
import { hasNoHotMatter, NO_HOT_MATTER, withUnits, type HotMatter } from "../../../rules/heat.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { isAnyoneNear, SIMULATION_REACH, type Events, type Subjects } from "../../core/index.ts";
import { cellsOfContainer, containerOf, HOPPER, spoutOf } from "../machines/hoppers.ts";
import type { HeatMap } from "./heat-map.ts";

type HotContainer = Place & HotMatter;

const RECORD = objectOf<HotContainer>({ ...PLACE_FIELDS, viercite: isAmount, allenite: isAmount });

/** One container is read in this many ticks, however many are due. */
const READING_TICKS = 5;
/** How far a line of hoppers is followed, which also ends a ring of them. An item takes 8 ticks over each. */
const MAX_HOPS = 64;
const HOP_TICKS = TICKS_PER_SECOND;

function hotMatterIn(container: Container): HotMatter {
  let matter = NO_HOT_MATTER;
  visitContainer(container, (stack, typeId) => {
    const activity = ACTIVE_ITEMS.get(typeId);
    if (activity) matter = withUnits(matter, activity.efClass, activity.units * stack.amount);
    return undefined;
  });
  return matter;
}

interface PendingRead {
  readonly place: Place;
  readonly tick: number;
  /** How many more hoppers to follow from it. */
  readonly hops: number;
}

export class HotContainers {
  private readonly store: Store<HotContainer>;
  private readonly due = new Map<string, PendingRead>();

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    events: Events,
    private readonly map: HeatMap,
  ) {
    this.store = new Store("hot_containers", RECORD, platform.scheduler);
    for (const record of this.store.all()) {
      this.index(record);
      this.scheduleRead(placeAt(record.dimension, record), CACHE_LIFETIMES.warmContainer);
    }
    // A machine may use its chest every second, so its events are batched into one read.
    events.on("container_used", ({ place }) => this.scheduleRead(place, CACHE_LIFETIMES.usedContainer));
    world.afterEvents.blockContainerClosed.subscribe(({ block }) => this.read(placeOf(block)));
    platform.scheduler.every(READING_TICKS, "work", "reading warm containers", () => this.readNext());
  }

  /** One in an unloaded chunk keeps its record. */
  read(place: Place, hops = MAX_HOPS): void {
    const dimension = CachedDimension.byId(place.dimension);
    const block = dimension.blockAt(place);
    if (block) {
      const container = containerOf(block);
      const cells = cellsOfContainer(block, container);
      const [home, other] = cells;
      if (other) this.save(other, NO_HOT_MATTER);
      this.save(home, container ? hotMatterIn(container) : NO_HOT_MATTER);
      if (container && hops > 0)
        for (const next of downstreamOf(dimension, block, cells)) this.scheduleRead(next, HOP_TICKS, hops - 1);
    } else this.scheduleRead(place, CACHE_LIFETIMES.warmContainer, hops);
  }

  private save(place: Place, matter: HotMatter): void {
    const key = placeKey(place);
    const old = this.store.get(key);
    if (hasNoHotMatter(matter)) {
      this.store.delete(key);
      this.map.delete(`container ${key}`);
      return;
    }
    this.scheduleRead(place, CACHE_LIFETIMES.warmContainer);
    if (old?.viercite === matter.viercite && old.allenite === matter.allenite) return;
    const record = { ...place, ...matter };
    this.store.put(record);
    this.index(record);
  }

  private index(record: HotContainer): void {
    const place = placeAt(record.dimension, record);
    this.map.set(`container ${placeKey(place)}`, { place, matter: record, verify: () => this.read(place, 0) });
  }

  private scheduleRead(place: Place, ticks: number, hops = MAX_HOPS): void {
    const [key, tick] = [placeKey(place), this.platform.clock.played + Math.max(1, ticks)];
    const old = this.due.get(key);
    this.due.set(key, { place, tick: Math.min(tick, old?.tick ?? tick), hops: Math.max(hops, old?.hops ?? 0) });
  }

  private readNext(): void {
    for (const [key, { place, tick, hops }] of this.due) {
      if (tick > this.platform.clock.played) continue;
      this.due.delete(key);
      if (isAnyoneNear(this.subjects, place, SIMULATION_REACH)) {
        this.read(place, hops);
        return;
      }
      this.scheduleRead(place, CACHE_LIFETIMES.warmContainer, hops);
    }
  }
}

/** Where hoppers can carry what is in a container: to the one under any of its cells and, from a hopper, to where it points. */
function downstreamOf(dimension: CachedDimension, block: Block, cells: readonly Place[]): Place[] {
  const drains = cells
    .map((cell) => offset(cell, 0, -1, 0))
    .filter((cell) => dimension.blockAt(cell)?.typeId === HOPPER);
  const spouts = block.typeId === HOPPER ? [spoutOf(block)] : [];
  return [...drains, ...spouts].map((cell) => placeAt(dimension.id, cell));
}
