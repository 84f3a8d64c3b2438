/** Measures the shield blocks on a line, whether or not the chunks that it crosses are loaded. */
import { ListBlockVolume, world } from "@minecraft/server";
import { SITE_BLOCKS } from "../../../content/sites.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Quota } from "../../../platform/quota.ts";
import { placeAt, placeOf, type Place } from "../../../platform/store.ts";
import { cellOf, crossings, isSamePoint, type Crossing, type Point } from "../../../rules/geometry.ts";
import { blocksCrossed, NO_COVER, UNKNOWN_COVER, type Cover } from "../../../rules/shielding.ts";
import { boxAround, volumeOf, type Box } from "../../../rules/site-boxes.ts";
import type { Subjects } from "../../core/index.ts";
import { SavedWalls } from "./saved-walls.ts";
import { ANY_SHIELD, ifLoaded, WallSnapshot } from "./wall-snapshot.ts";
import type { Zones } from "./zones.ts";

/** Up to this size, the game searches a box faster than a script lists the cells of a line. */
const SMALL_BOX_CELLS = 8192;
/** Only a command or a structure changes more shield blocks than this in one tick. */
const LOCATED_CHANGES_PER_TICK = 32;

function isSurelyOpen(dimension: CachedDimension, from: Point, to: Point): boolean {
  const cells = (Math.abs(from.x - to.x) + 1) * (Math.abs(from.y - to.y) + 1) * (Math.abs(from.z - to.z) + 1);
  return cells <= SMALL_BOX_CELLS && ifLoaded(() => dimension.containsBetween(from, to, ANY_SHIELD, false)) === false;
}

/** The source's own cell is no cover. */
function lineBetween(dimension: CachedDimension, source: Point, chest: Point, walls?: WallSnapshot): Crossing[] {
  const line = walls ? walls.crossings(chest, source) : crossings(chest, source);
  const last = line.at(-1);
  if (last && isSamePoint(last.cell, cellOf(source))) line.pop();
  const isInWorld = dimension.isInHeightRange(source) && dimension.isInHeightRange(chest);
  return isInWorld ? line : line.filter(({ cell }) => dimension.isInHeightRange(cell));
}

function snapshotOf(dimension: CachedDimension, cells: readonly Crossing[]): WallSnapshot | undefined {
  return cells.length > 0
    ? new WallSnapshot(dimension, new ListBlockVolume(cells.map((crossing) => crossing.cell)))
    : undefined;
}

/** Every way to measure cover is safe in restricted execution. */
export class Walls {
  /** Goes up whenever a shield block comes or goes, so that whoever keeps a cover knows to measure it again. */
  version = 0;
  private readonly saved: SavedWalls;
  private readonly located: Quota;

  constructor(
    platform: Platform,
    private readonly subjects: Subjects,
    zones: Zones,
  ) {
    this.located = new Quota(platform.clock, LOCATED_CHANGES_PER_TICK);
    this.saved = new SavedWalls(platform, zones);
    // A site sets thousands of cladding blocks, so cladding has no hook, and only what players do to it is reported.
    const cladding = { blockTypes: [SITE_BLOCKS.cladding] };
    world.afterEvents.playerPlaceBlock.subscribe(({ block }) => this.onShieldChanged(placeOf(block)), cladding);
    world.afterEvents.playerBreakBlock.subscribe(({ block }) => this.onShieldChanged(placeOf(block)), cladding);
  }

  onShieldChanged(place: Place): void {
    this.noteChange();
    this.saved.invalidate(place);
  }

  /** Counts a change at no cost, and returns whether to ask where it was. After many, every chunk is scanned instead. */
  countChange(): boolean {
    this.noteChange();
    if (this.located.take()) return true;
    this.saved.rescanAll();
    return false;
  }

  coverBetween(dimension: CachedDimension, source: Point, chest: Point): Cover {
    if (isSurelyOpen(dimension, cellOf(source), cellOf(chest))) return NO_COVER;
    const line = lineBetween(dimension, source, chest);
    return this.coverAlong(dimension, source, chest, line, snapshotOf(dimension, line));
  }

  /** One search for all the lines. */
  coversBetween(dimension: CachedDimension, sources: readonly Point[], chest: Point): Cover[] {
    const { from, to } = boxAround([chest, ...sources]);
    const box = { from: cellOf(from), to: cellOf(to) };
    if (volumeOf(box) <= SMALL_BOX_CELLS) {
      const measure = this.freeze(dimension, box);
      return sources.map((source) => measure(source, chest));
    }
    const lines = sources.map((source) => lineBetween(dimension, source, chest));
    const snapshot = snapshotOf(dimension, lines.flat());
    return sources.map((source, index) => this.coverAlong(dimension, source, chest, lines[index] ?? [], snapshot));
  }

  /** Keeps the walls of a box as they stand now. The result gives the cover between two points in that box. */
  freeze(dimension: CachedDimension, { from, to }: Box): (source: Point, chest: Point) => Cover {
    const box = dimension.box(from, to);
    const snapshot = box && new WallSnapshot(dimension, box);
    return (source, chest) =>
      this.coverAlong(dimension, source, chest, lineBetween(dimension, source, chest, snapshot), snapshot);
  }

  private noteChange(): void {
    this.version++;
    this.subjects.noteChange();
  }

  private coverAlong(
    dimension: CachedDimension,
    source: Point,
    chest: Point,
    line: readonly Crossing[],
    snapshot: WallSnapshot | undefined,
  ): Cover {
    if (!snapshot || line.length === 0 || snapshot.isOpen) return NO_COVER;
    let teltniteShare = 0;
    let tIridiumShare = 0;
    let isUnknown = false;
    // The whole line is read, so that every unknown chunk on it gets loaded.
    for (const crossing of line) {
      const seen = snapshot.materialAt(crossing.cell);
      const material = seen === "unloaded" ? this.saved.materialAt(placeAt(dimension.id, crossing.cell)) : seen;
      if (material === "teltnite") teltniteShare += crossing.share;
      else if (material === "tIridium") tIridiumShare += crossing.share;
      else isUnknown ||= material === "unknown";
    }
    if (isUnknown) return UNKNOWN_COVER;
    const both = blocksCrossed(source, chest, teltniteShare + tIridiumShare);
    const tIridium = blocksCrossed(source, chest, tIridiumShare);
    return both === 0 ? NO_COVER : { teltnite: both - tIridium, tIridium };
  }
}
