/**
 * Records that belong to a place. They are saved in world properties named `<store>/<dimension>/<region>/<page>`,
 * so that a change rewrites one region and no property outgrows its 32,767 bytes.
 */
import { DimensionTypes, world, type Block } from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";
import { CachedDimension } from "./cached-dimension.ts";
import {
  decode,
  encode,
  formatOf,
  upgrade,
  versionOf,
  type Declaration,
  type Envelope,
  type Format,
} from "./format.ts";
import { guard } from "./guard.ts";
import { PlaceMap } from "./place-map.ts";
import { reportNewer, setAside } from "./saved.ts";
import type { Scheduler, Task } from "./scheduler.ts";
import { between, isString, where } from "./validators.ts";

export interface Place extends Point {
  readonly dimension: string;
}

const foundDimensions = new Set<string>();

/** Another pack's dimension is gone while that pack is. */
function isDimension(id: string): boolean {
  if (foundDimensions.has(id)) return true;
  if (CachedDimension.vanilla().some((dimension) => dimension.id === id) || DimensionTypes.get(id))
    foundDimensions.add(id);
  return foundDimensions.has(id);
}

const isCoordinate = between(-(2 ** 31), 2 ** 31);
export const POINT_FIELDS = { x: isCoordinate, y: isCoordinate, z: isCoordinate } as const;
export const PLACE_FIELDS = { dimension: where(isString, isDimension), ...POINT_FIELDS } as const;

/** Whether a block could be there. */
export function isCell(place: Place): boolean {
  const isWhole = Number.isInteger(place.x) && Number.isInteger(place.y) && Number.isInteger(place.z);
  return isWhole && CachedDimension.byId(place.dimension).isInHeightRange(place);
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
  return `${place.dimension} ${place.x} ${place.y} ${place.z}`;
}

function paginate(format: Format<unknown>, records: readonly unknown[]): string[] {
  const encodePage = (page: readonly unknown[]): string => String(encode(format, page));
  const whole = encodePage(records);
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
  return pages.map(encodePage);
}

interface StoreOptions<Entry> {
  readonly keyOf?: (entry: Entry) => string;
  readonly regionBlocks?: number;
  /** For a store of too many regions to read in one tick: it holds only what `readSome` and `readAround` have read. */
  readonly onRead?: (entry: Entry) => void;
}

interface Page extends Envelope {
  readonly property: string;
  readonly stored: ReturnType<typeof world.getDynamicProperty>;
}

export class Store<Entry extends Place> {
  private readonly entries = new Map<string, Entry>();
  private readonly regions = new Map<string, Set<Entry>>();
  /** What each region's properties hold now. */
  private readonly written = new Map<string, Map<string, unknown>>();
  private readonly dirty = new Set<string>();
  /** By region, the properties that have yet to be read. */
  private readonly unread = new Map<string, string[]>();
  /** While any is unread, the regions that `readAround` has read. Building a region's name each time would be slow. */
  private asked = new PlaceMap<true>();
  /** By region, the properties that a newer release wrote. They are never rewritten or deleted. */
  private readonly newer = new Map<string, string[]>();
  private readonly format: Format<Entry>;
  private readonly saving: Task;
  private readonly keyOf: (entry: Entry) => string;

  constructor(
    private readonly name: string,
    declared: Declaration<Entry>,
    private readonly scheduler: Scheduler,
    private readonly options: StoreOptions<Entry> = {},
  ) {
    this.format = formatOf(declared);
    this.keyOf = options.keyOf ?? placeKey;
    this.saving = { name: `saving ${name}`, run: () => this.flush() };
    const prefix = `${name}/`;
    for (const property of world.getDynamicPropertyIds()) {
      // The pages of a missing dimension stay unread until it is back.
      if (!property.startsWith(prefix) || !isDimension(property.split("/", 2)[1] ?? "")) continue;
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
    if (this.unread.size === 0) return;
    let left = regions;
    for (const region of this.unread.keys()) {
      if (left-- === 0) return;
      this.readRegion(region);
    }
  }

  readAround(place: Place): void {
    if (this.unread.size === 0) return;
    const side = this.options.regionBlocks ?? REGION_BLOCKS;
    const x = Math.floor(place.x / side);
    const z = Math.floor(place.z / side);
    if (this.asked.at(place.dimension, x, 0, z)) return;
    this.asked.set({ dimension: place.dimension, x, y: 0, z }, true);
    this.readRegion(this.regionOf(place));
  }

  /** Whether a page from a newer release may hold a record for this place. */
  hasNewerAround(place: Place): boolean {
    this.readAround(place);
    return this.newer.has(this.regionOf(place));
  }

  get(key: string): Entry | undefined {
    return this.entries.get(key);
  }

  all(): Iterable<Entry> {
    return this.entries.values();
  }

  put(entry: Entry): void {
    const key = this.keyOf(entry);
    const region = this.regionOf(entry);
    this.delete(key);
    this.insert(entry, key, region);
    this.touch(region);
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

  private insert(entry: Entry, key: string, region: string): void {
    this.entries.set(key, entry);
    this.regions.set(region, (this.regions.get(region) ?? new Set<Entry>()).add(entry));
  }

  private readRegion(region: string): void {
    const properties = this.unread.get(region);
    if (!properties) return;
    this.unread.delete(region);
    if (this.isFullyRead) this.asked = new PlaceMap();
    const pages = properties.map((property): Page => {
      const stored = world.getDynamicProperty(property);
      return { property, stored, ...decode(this.format, stored) };
    });
    // An older release may have recorded a block again because it could not read our page. The first record read wins.
    for (const page of pages.sort((a, b) => b.version - a.version)) {
      if (page.version <= versionOf(this.format)) {
        this.readPage(region, page);
        continue;
      }
      this.newer.set(region, [...(this.newer.get(region) ?? []), page.property]);
      reportNewer(this.name);
    }
  }

  private readPage(region: string, { property, stored, version, value: page }: Page): void {
    this.written.set(region, (this.written.get(region) ?? new Map<string, unknown>()).set(property, stored));

    const readable = Array.isArray(page) ? this.validRecords(page, version).filter(isCell) : [];
    for (const entry of readable) {
      const key = this.keyOf(entry);
      const home = this.regionOf(entry);
      // Left on another region's page, it would come back at each start, however often it was deleted.
      if (home !== region) for (const moved of [region, home]) this.touch(moved);
      if (this.entries.has(key)) {
        this.touch(region);
        continue;
      }
      this.insert(entry, key, home);
      this.options.onRead?.(entry);
    }
    if (!Array.isArray(page) || readable.length < page.length) {
      setAside(world, property, stored);
      this.touch(region);
    }
  }

  private validRecords(page: readonly unknown[], version: number): readonly Entry[] {
    const { validator } = this.format;
    // Nearly every page is sound, and so is validated only once.
    if (version === versionOf(this.format) && page.every(validator)) return page;
    return page.map((value) => upgrade(this.format, { version, value })).filter(validator);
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
    const pages = new Map<string, string>();
    let number = 0;
    for (const text of paginate(this.format, [...(this.regions.get(region) ?? [])])) {
      while (this.newer.get(region)?.includes(`${region}/${number}`)) number++;
      pages.set(`${region}/${number++}`, text);
    }
    for (const [property, text] of pages) if (before.get(property) !== text) world.setDynamicProperty(property, text);
    for (const property of before.keys()) if (!pages.has(property)) world.setDynamicProperty(property);
    if (pages.size > 0) this.written.set(region, pages);
    else for (const index of [this.written, this.regions]) index.delete(region);
  }
}
