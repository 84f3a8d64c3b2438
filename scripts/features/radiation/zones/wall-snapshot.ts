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
  private readonly materials = new Map<string, Material>();
  /** By chunk. It is absent if the whole volume was loaded. */
  private readonly loaded: Map<string, boolean> | undefined;
  /** The box round all its shield blocks, if the whole volume was loaded and holds any. */
  private readonly bounds: Box | undefined;

  constructor(
    private readonly dimension: CachedDimension,
    volume: BlockVolumeBase,
  ) {
    const search = (includeTypes: string[], allowUnloaded = true): Point[] =>
      cellsOf(dimension.native.getBlocks(volume, { includeTypes }, allowUnloaded));
    const whole = ifLoaded(() => search(ANY_SHIELD, false));
    this.loaded = whole ? undefined : new Map();
    this.bounds = whole && whole.length > 0 ? boxAround(whole) : undefined;
    for (const cell of whole ?? search(ANY_SHIELD)) this.materials.set(cellKey(cell), "teltnite");
    if (this.materials.size > 0)
      for (const cell of search(SHIELDS.tIridium)) this.materials.set(cellKey(cell), "tIridium");
  }

  /** The cells of a line that may matter: those among the shield blocks, or all of them if a chunk was not loaded. */
  crossings(from: Point, to: Point): Crossing[] {
    if (this.loaded) return crossings(from, to);
    return this.bounds ? crossingsWithin(from, to, this.bounds.from, this.bounds.to) : [];
  }

  materialAt(cell: Point): Material | "none" | "unloaded" {
    const material = this.materials.size > 0 ? this.materials.get(cellKey(cell)) : undefined;
    if (material || !this.loaded) return material ?? "none";
    const key = cellKey(chunkAt(placeAt(this.dimension.id, cell)));
    const isLoaded = this.loaded.get(key) ?? this.dimension.isLoaded(cell);
    this.loaded.set(key, isLoaded);
    return isLoaded ? "none" : "unloaded";
  }
}
