/**
 * The shield blocks of each chunk that a wide zone reaches, in the store `walls`. A wide zone acts on players who are
 * too far away to keep its walls loaded, and nothing can change those walls while they are unloaded.
 */
import { T_IRIDIUM, TELTNITE } from "../../../content/elements.ts";
import { SITE_BLOCKS } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isCount, listOf, objectOf } from "../../../platform/validators.ts";
import { CHUNK, chunksWithin } from "../../../rules/crater.ts";
import type { Point } from "../../../rules/geometry.ts";
import { isInRuns, toRuns } from "../../../rules/run-lengths.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { chunkBox, chunkStart } from "../../core/index.ts";
import { fieldOf, type Zone } from "./zone.ts";
import type { Zones } from "./zones.ts";

export type Material = "teltnite" | "tIridium";

export const SHIELDS: Readonly<Record<Material, string[]>> = {
  teltnite: [TELTNITE.block.id, SITE_BLOCKS.cladding],
  tIridium: [T_IRIDIUM.block.id],
};

/** Its place is the chunk's north-west corner. Each material's cells are run lengths, in the order of `indexInChunk`. */
type ChunkWalls = Place & Readonly<Record<Material, readonly number[]>>;

const CHUNK_WALLS = objectOf<ChunkWalls>({ ...PLACE_FIELDS, teltnite: listOf(isCount), tIridium: listOf(isCount) });

/** At the shortest simulation distance, a player keeps all of a zone this small loaded. */
const SMALL_ZONE_RADIUS = 32;
/** Catches cladding that came or went with no event. */
const RESCAN_TICKS = 30 * TICKS_PER_SECOND;
const CHUNKS_PER_TICK = 4;
/** A chunk with more than this does not fit in one property. It stays unknown, which is the safe side. */
const MAX_RUN_NUMBERS = 4000;
/** Searching a whole chunk costs as much as many ordinary calls. */
const SEARCH_CALLS = 25;

export function chunkAt({ dimension, x, z }: Place): Place {
  return { dimension, x: chunkStart(x), y: 0, z: chunkStart(z) };
}

function indexInChunk(chunk: Place, { x, y, z }: Point): number {
  return ((y - CachedDimension.byId(chunk.dimension).bottom) * CHUNK + x - chunk.x) * CHUNK + z - chunk.z;
}

export class SavedWalls {
  private readonly store: Store<ChunkWalls>;
  /** The chunks that wide zones reach, by key. */
  private watched = new Map<string, Place>();
  /** The centres and radii that they were worked out from. A zone that is only renewed leaves this as it was. */
  private layout: string | undefined;
  private haveZonesChanged = true;
  private isRescanDue = false;
  /** The chunks that are waiting for a scan. */
  private readonly queue = new Set<string>();
  /** Unloaded chunks that someone's line crosses and that have never been scanned. */
  private readonly wanted = new Set<string>();
  private scanning: { readonly key: string; readonly steps: Generator<void, void> } | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly zones: Zones,
  ) {
    const { scheduler, settings } = platform;
    this.store = new Store("walls", CHUNK_WALLS, scheduler);
    zones.watch((zone) => (this.haveZonesChanged ||= this.radiusOf(zone) > SMALL_ZONE_RADIUS));
    settings.onChange(() => (this.haveZonesChanged = true));
    scheduler.every(1, "jobs", "saving walls", () => this.scanSome());
    scheduler.every(TICKS_PER_SECOND, "work", "loading walls", () => this.loadWanted());
    scheduler.every(RESCAN_TICKS, "work", "checking walls", () => this.rescanAll());
  }

  /** For a cell in an unloaded chunk. Safe in restricted execution. */
  materialAt(cell: Place): Material | "none" | "unknown" {
    const chunk = chunkAt(cell);
    const key = placeKey(chunk);
    const walls = this.store.get(key);
    if (!walls) {
      if (this.watched.has(key)) this.wanted.add(key);
      return "unknown";
    }
    const index = indexInChunk(chunk, cell);
    if (isInRuns(walls.tIridium, index)) return "tIridium";
    return isInRuns(walls.teltnite, index) ? "teltnite" : "none";
  }

  invalidate(cell: Place): void {
    const key = placeKey(chunkAt(cell));
    this.store.delete(key);
    if (this.scanning?.key === key) this.scanning = undefined;
    if (this.watched.has(key)) this.queue.add(key);
  }

  rescanAll(): void {
    this.isRescanDue = true;
  }

  private watchWideZones(): void {
    this.haveZonesChanged = false;
    const wide = [...this.zones.all()].filter(
      (zone) => this.radiusOf(zone) > SMALL_ZONE_RADIUS && !this.zones.hasEnded(zone),
    );
    const layout = wide
      .map((zone) => `${placeKey(zone)} ${this.radiusOf(zone)}`)
      .sort()
      .join();
    if (layout === this.layout) return;
    this.layout = layout;
    const before = this.watched;
    this.watched = new Map();
    for (const zone of wide) {
      for (const column of chunksWithin(zone, this.radiusOf(zone) + 1)) {
        const chunk = { dimension: zone.dimension, y: 0, ...column };
        this.watched.set(placeKey(chunk), chunk);
      }
    }
    for (const key of this.watched.keys()) if (!before.has(key)) this.queue.add(key);
    for (const key of [...this.store.all()].map(placeKey)) if (!this.watched.has(key)) this.store.delete(key);
    if (this.scanning && !this.watched.has(this.scanning.key)) this.scanning = undefined;
  }

  private radiusOf(zone: Zone): number {
    return zone.timer?.radius ?? fieldOf(zone, this.platform.clock.now, this.platform.settings.balance).radius;
  }

  /** If the server refuses to load them, they stay unknown until a player comes near. */
  private loadWanted(): void {
    for (const key of this.wanted) {
      const chunk = this.watched.get(key);
      if (chunk && this.platform.chunks.keepLoaded(chunk, 0)) this.queue.add(key);
    }
    this.wanted.clear();
  }

  private scanSome(): void {
    if (this.haveZonesChanged) this.watchWideZones();
    if (this.isRescanDue) for (const key of this.watched.keys()) this.queue.add(key);
    this.isRescanDue = false;
    for (let count = 0; count < CHUNKS_PER_TICK && this.platform.budget.hasCalls; count++) {
      if (!this.scanning) {
        const key = this.queue.size > 0 ? this.queue.values().next().value : undefined;
        if (key === undefined) return;
        this.queue.delete(key);
        this.scanning = { key, steps: this.scan(key) };
      }
      if (this.scanning.steps.next().done) this.scanning = undefined;
    }
  }

  private *scan(key: string): Generator<void, void> {
    const chunk = this.watched.get(key);
    if (!chunk) return;
    const { budget } = this.platform;
    const dimension = CachedDimension.byId(chunk.dimension);
    const { from, to } = chunkBox(chunk, dimension);
    const box = dimension.isLoaded(chunk) ? dimension.box(from, to) : undefined;
    if (!box) return;
    budget.spend(0, SEARCH_CALLS);
    const found = [SHIELDS.teltnite, SHIELDS.tIridium].map((includeTypes) =>
      dimension.native.getBlocks(box, { includeTypes }),
    );
    const runs: number[][] = [];
    for (const volume of found) {
      const indices: number[] = [];
      for (const cell of volume.getBlockLocationIterator()) {
        indices.push(indexInChunk(chunk, cell));
        budget.spend(0, 1);
        while (!budget.hasCalls) yield;
      }
      runs.push(toRuns(indices));
    }
    const [teltnite = [], tIridium = []] = runs;
    const walls = { ...chunk, teltnite, tIridium };
    if (teltnite.length + tIridium.length > MAX_RUN_NUMBERS) this.store.delete(key);
    else if (JSON.stringify(walls) !== JSON.stringify(this.store.get(key))) this.store.put(walls);
  }
}
