/** Measures the shield blocks on a line, whether or not the chunks that it crosses are loaded. */
import { BlockVolume, ListBlockVolume, UnloadedChunksError, world } from "@minecraft/server";
import { SITE_BLOCKS } from "../../../content/sites.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, placeOf, type Place } from "../../../platform/store.ts";
import { cellKey, cellOf, crossings, isSamePoint, type Crossing, type Point } from "../../../rules/geometry.ts";
import { blocksCrossed, NO_COVER, UNKNOWN_COVER, type Cover } from "../../../rules/shielding.ts";
import { chunkAt, SavedWalls, SHIELDS, type Material } from "./saved-walls.ts";
import type { Zones } from "./zones.ts";

/** For each material, the share of a line's length that lies in it. */
type Shares = Record<Material, number>;

export const ANY_SHIELD = Object.values(SHIELDS).flat();
/** Up to this size, the game searches a box faster than a script lists the cells of a line. */
const SMALL_BOX_CELLS = 8192;

/** The game's searches throw when they reach an unloaded chunk. That is rare, so it is cheaper than asking first. */
function ifLoaded<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof UnloadedChunksError) return undefined;
    throw error;
  }
}

function isSurelyOpen(dimension: CachedDimension, from: Point, to: Point): boolean {
  const cells = (Math.abs(from.x - to.x) + 1) * (Math.abs(from.y - to.y) + 1) * (Math.abs(from.z - to.z) + 1);
  if (cells > SMALL_BOX_CELLS || !dimension.isInHeightRange(from) || !dimension.isInHeightRange(to)) return false;
  const box = new BlockVolume(from, to);
  return ifLoaded(() => dimension.native.containsBlock(box, { includeTypes: ANY_SHIELD }, false)) === false;
}

/** One search of the whole line, not a read for each cell. */
function searchLine(dimension: CachedDimension, line: readonly Crossing[], allowUnloaded: boolean): Shares {
  if (line.length === 0) return { teltnite: 0, tIridium: 0 };
  const cells = new ListBlockVolume(line.map(({ cell }) => cell));
  const shareOf = (includeTypes: string[]): number => {
    const found = dimension.native.getBlocks(cells, { includeTypes }, allowUnloaded);
    let unmatched = found.getCapacity();
    let share = 0;
    // Asked cell by cell: a command may not iterate a volume, and the game may have searched the list's bounding box.
    for (const crossing of line) {
      if (unmatched === 0) break;
      if (!found.isInside(crossing.cell)) continue;
      share += crossing.share;
      unmatched--;
    }
    return share;
  };
  const both = shareOf(ANY_SHIELD);
  const tIridium = both > 0 ? shareOf(SHIELDS.tIridium) : 0;
  return { teltnite: both - tIridium, tIridium };
}

export class Walls {
  /** Goes up whenever a shield block comes or goes, so that whoever keeps a cover knows to measure it again. */
  version = 0;
  private readonly saved: SavedWalls;

  constructor(platform: Platform, zones: Zones) {
    this.saved = new SavedWalls(platform, zones);
    // A site sets thousands of cladding blocks, so cladding has no hook, and only what players do to it is reported.
    const cladding = { blockTypes: [SITE_BLOCKS.cladding] };
    world.afterEvents.playerPlaceBlock.subscribe(({ block }) => this.onShieldChanged(placeOf(block)), cladding);
    world.afterEvents.playerBreakBlock.subscribe(({ block }) => this.onShieldChanged(placeOf(block)), cladding);
  }

  onShieldChanged(place: Place): void {
    this.version++;
    this.saved.invalidate(place);
  }

  /** Safe in restricted execution. */
  coverBetween(dimension: CachedDimension, source: Point, chest: Point): Cover {
    const origin = cellOf(source);
    if (isSurelyOpen(dimension, origin, cellOf(chest))) return NO_COVER;
    // From the chest outwards, since a wall is usually near whoever it shields.
    const line = crossings(chest, source).filter(
      ({ cell }) => dimension.isInHeightRange(cell) && !isSamePoint(cell, origin),
    );
    const shares = ifLoaded(() => searchLine(dimension, line, false)) ?? this.searchPartlyLoadedLine(dimension, line);
    if (!shares) return UNKNOWN_COVER;
    const both = blocksCrossed(source, chest, shares.teltnite + shares.tIridium);
    const tIridium = blocksCrossed(source, chest, shares.tIridium);
    return both === 0 ? NO_COVER : { teltnite: both - tIridium, tIridium };
  }

  /** `undefined` if the walls of an unloaded chunk on the line are not known. */
  private searchPartlyLoadedLine(dimension: CachedDimension, line: readonly Crossing[]): Shares | undefined {
    const loaded = new Map<string, boolean>();
    const isLoaded = ({ cell }: Crossing): boolean => {
      const key = cellKey(chunkAt(placeAt(dimension.id, cell)));
      if (!loaded.has(key)) loaded.set(key, dimension.isLoaded(cell));
      return loaded.get(key) === true;
    };
    const unloaded = line.filter((crossing) => !isLoaded(crossing));
    const materials = unloaded.map(({ cell }) => this.saved.materialAt(placeAt(dimension.id, cell)));
    if (materials.includes("unknown")) return undefined;
    const shares = searchLine(dimension, line.filter(isLoaded), true);
    unloaded.forEach(({ share }, index) => {
      const material = materials[index];
      if (material === "teltnite" || material === "tIridium") shares[material] += share;
    });
    return shares;
  }
}
