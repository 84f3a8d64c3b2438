/**
 * Records that belong to a place. They are saved in world properties named `<store>/<dimension>/<region>/<page>`,
 * so that a change rewrites one region and no property outgrows its 32,767 bytes.
 */
import { DimensionTypes, world, type Block } from "@minecraft/server";
import { cellKey, type Point } from "../rules/geometry.ts";
import { CachedDimension } from "./cached-dimension.ts";
import { guard } from "./guard.ts";
import { decode, encode, setAside } from "./saved.ts";
import type { Scheduler, Task } from "./scheduler.ts";
import { between, isString, where, type Validator } from "./validators.ts";

export interface Place extends Point {
  readonly dimension: string;
}

/** Another pack's dimension is gone while that pack is. */
function isDimension(id: string): boolean {
  return CachedDimension.vanilla().some((dimension) => dimension.id === id) || DimensionTypes.get(id) !== undefined;
}

const isCoordinate = between(-(2 ** 31), 2 ** 31);
export const POINT_FIELDS = { x: isCoordinate, y: isCoordinate, z: isCoordinate } as const;
export const PLACE_FIELDS = { dimension: where(isString, isDimension), ...POINT_FIELDS } as const;

/** Whether a block could be there. */
export function isCell(place: Place): boolean {
  return (
    [place.x, place.y, place.z].every(Number.isInteger) && CachedDimension.byId(place.dimension).isInHeightRange(place)
  );
}

const REGION_BLOCKS = 128;
/** A character takes up to three bytes. */
const PAGE_CHARACTERS = 10_000;

export function placeAt(dimension: string, { x, y, z }: Point): Place {
  return { dimension, x, y, z };
}

export function placeOf(block: Block): Place {
  return placeAt(block.dimension.id, block.location);
}

export function placeKey(place: Place): string {
  return `${place.dimension} ${cellKey(place)}`;
}

function paginate(records: readonly unknown[]): string[] {
  const whole = encode(records);
  if (whole.length <= PAGE_CHARACTERS) return records.length > 0 ? [whole] : [];
  const pages: unknown[][] = [];
  let room = 0;
  for (const record of records) {
    const size = JSON.stringify(record).length + 1;
    if (size > room) {
      pages.push([]);
      room = PAGE_CHARACTERS;
    }
    pages[pages.length - 1]?.push(record);
    room -= size;
  }
  return pages.map(encode);
}

interface StoreOptions<Entry> {
  readonly keyOf?: (entry: Entry) => string;
  readonly regionBlocks?: number;
  /** For a store of too many regions to read in one tick: it holds only what `readSome` and `readAround` have read. */
  readonly onRead?: (entry: Entry) => void;
}

export class Store<Entry extends Place> {
  private readonly entries = new Map<string, Entry>();
  private readonly regions = new Map<string, Set<Entry>>();
  /** What each region's properties hold now. */
  private readonly written = new Map<string, Map<string, unknown>>();
  private readonly dirty = new Set<string>();
  /** By region, the properties that have yet to be read. */
  private readonly unread = new Map<string, string[]>();
  private readonly saving: Task;
  private readonly keyOf: (entry: Entry) => string;

  constructor(
    private readonly name: string,
    private readonly shape: Validator<Entry>,
    private readonly scheduler: Scheduler,
    private readonly options: StoreOptions<Entry> = {},
  ) {
    this.keyOf = options.keyOf ?? placeKey;
    this.saving = { name: `saving ${name}`, run: () => this.flush() };
    for (const property of world.getDynamicPropertyIds()) {
      if (!property.startsWith(`${name}/`)) continue;
      const region = property.slice(0, property.lastIndexOf("/"));
      this.unread.set(region, [...(this.unread.get(region) ?? []), property]);
    }
    if (!options.onRead) this.readSome(Infinity);
  }

  get size(): number {
    return this.entries.size;
  }

  get isFullyRead(): boolean {
    return this.unread.size === 0;
  }

  readSome(regions: number): void {
    let left = regions;
    for (const region of this.unread.keys()) {
      if (left-- === 0) return;
      this.readRegion(region);
    }
  }

  readAround(place: Place): void {
    if (!this.isFullyRead) this.readRegion(this.regionOf(place));
  }

  get(key: string): Entry | undefined {
    return this.entries.get(key);
  }

  all(): Iterable<Entry> {
    return this.entries.values();
  }

  put(entry: Entry): void {
    this.delete(this.keyOf(entry));
    this.touch(this.insert(entry));
  }

  delete(key: string): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    const region = this.regionOf(entry);
    this.entries.delete(key);
    this.regions.get(region)?.delete(entry);
    this.touch(region);
  }

  private touch(region: string): void {
    this.dirty.add(region);
    this.scheduler.queueSave(this.saving);
  }

  private regionOf({ dimension, x, z }: Place): string {
    const side = this.options.regionBlocks ?? REGION_BLOCKS;
    return `${this.name}/${dimension}/${Math.floor(x / side)},${Math.floor(z / side)}`;
  }

  private insert(entry: Entry): string {
    const region = this.regionOf(entry);
    this.entries.set(this.keyOf(entry), entry);
    this.regions.set(region, (this.regions.get(region) ?? new Set<Entry>()).add(entry));
    return region;
  }

  private readRegion(region: string): void {
    const properties = this.unread.get(region) ?? [];
    this.unread.delete(region);
    for (const property of properties) this.readPage(region, property);
  }

  private readPage(region: string, property: string): void {
    const stored = world.getDynamicProperty(property);
    this.written.set(region, (this.written.get(region) ?? new Map<string, unknown>()).set(property, stored));

    const page = decode(stored);
    const readable = Array.isArray(page) ? page.filter(this.shape).filter(isCell) : [];
    for (const entry of readable) {
      // Left on another region's page, it would come back at each start, however often it was deleted.
      if (this.regionOf(entry) !== region) for (const moved of [region, this.regionOf(entry)]) this.touch(moved);
      if (this.entries.has(this.keyOf(entry))) continue;
      this.insert(entry);
      this.options.onRead?.(entry);
    }
    if (!Array.isArray(page) || readable.length < page.length) {
      setAside(world, property, stored);
      this.touch(region);
    }
  }

  /** A region that cannot be written does not hold up the others. */
  flush(): void {
    for (const region of this.dirty) {
      guard(this.saving.name, () => this.write(region));
      this.dirty.delete(region);
    }
  }

  private write(region: string): void {
    this.readRegion(region);
    const before = this.written.get(region) ?? new Map<string, unknown>();
    const pages = new Map(
      paginate([...(this.regions.get(region) ?? [])]).map((text, page) => [`${region}/${page}`, text]),
    );
    for (const [property, text] of pages) if (before.get(property) !== text) world.setDynamicProperty(property, text);
    for (const property of before.keys()) if (!pages.has(property)) world.setDynamicProperty(property);
    if (pages.size > 0) this.written.set(region, pages);
    else for (const index of [this.written, this.regions]) index.delete(region);
  }
}
