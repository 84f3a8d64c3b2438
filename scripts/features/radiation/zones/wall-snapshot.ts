import { UnloadedChunksError, type BlockVolumeBase } from "@minecraft/server";
import { cellsOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt } from "../../../platform/store.ts";
import { cellKey, crossings, crossingsWithin, type Crossing, type Point } from "../../../rules/geometry.ts";
import { boxAround, type Box } from "../../../rules/site-boxes.ts";
import { chunkAt, SHIELDS, type Material } from "./saved-walls.ts";

export const ANY_SHIELD = Object.values(SHIELDS).flat();

/** The game's searches throw when they reach an unloaded chunk. That is rare, so it is cheaper than asking first. */
export function ifLoaded<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof UnloadedChunksError) return undefined;
    throw error;
  }
}

/** The shield blocks of a volume at one moment. It costs a few calls, however many lines are then measured in it. */
export class WallSnapshot {
  /** By `indexOf`. */
  private readonly materials: Record<number, Material | undefined> = {};
  /** By chunk. It is absent if the whole volume was loaded. */
  private readonly loaded: Map<string, boolean> | undefined;
  /** The box round all its shield blocks, if it holds any. */
  private readonly bounds: Box | undefined;

  constructor(
    private readonly dimension: CachedDimension,
    volume: BlockVolumeBase,
  ) {
    const search = (includeTypes: string[], allowUnloaded = true): Point[] =>
      cellsOf(dimension.native.getBlocks(volume, { includeTypes }, allowUnloaded));
    const whole = ifLoaded(() => search(ANY_SHIELD, false));
    this.loaded = whole ? undefined : new Map();
    const cells = whole ?? search(ANY_SHIELD);
    this.bounds = cells.length > 0 ? boxAround(cells) : undefined;
    for (const cell of cells) this.materials[this.indexOf(cell)] = "teltnite";
    if (cells.length > 0) for (const cell of search(SHIELDS.tIridium)) this.materials[this.indexOf(cell)] = "tIridium";
  }

  /** Every chunk was loaded, and holds no shield block. */
  get isOpen(): boolean {
    return !this.loaded && !this.bounds;
  }

  /** The cells of a line that may matter: those among the shield blocks, or all of them if a chunk was not loaded. */
  crossings(from: Point, to: Point): Crossing[] {
    if (this.loaded) return crossings(from, to);
    return this.bounds ? crossingsWithin(from, to, this.bounds.from, this.bounds.to) : [];
  }

  materialAt(cell: Point): Material | "none" | "unloaded" {
    const index = this.indexOf(cell);
    const material = index < 0 ? undefined : this.materials[index];
    if (material || !this.loaded) return material ?? "none";
    const key = cellKey(chunkAt(placeAt(this.dimension.id, cell)));
    const isLoaded = this.loaded.get(key) ?? this.dimension.isLoaded(cell);
    this.loaded.set(key, isLoaded);
    return isLoaded ? "none" : "unloaded";
  }

  /** Its position in the bounds, or -1 outside them. */
  private indexOf(cell: Point): number {
    if (!this.bounds) return -1;
    const low = this.bounds.from;
    const high = this.bounds.to;
    if (cell.x < low.x || cell.z < low.z || cell.y < low.y) return -1;
    if (cell.x > high.x || cell.z > high.z || cell.y > high.y) return -1;
    return ((cell.y - low.y) * (high.x - low.x + 1) + cell.x - low.x) * (high.z - low.z + 1) + cell.z - low.z;
  }
}
