/** Searches the loaded chunks round a player, a few in each tick, for the nearest meteorite and the nearest entrance. */
import type { Player } from "@minecraft/server";
import { SITE_BLOCKS } from "../../../content/sites.ts";
import { tierOfPiece } from "../../../content/suits.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { DESIGN } from "../../../platform/design.ts";
import { say, toRaw, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { cellOf, horizontalDistance, type Point } from "../../../rules/geometry.ts";
import { jamsNavigator } from "../../../rules/suits.ts";
import type { PlayerSubject } from "../../core/index.ts";
import { anchorIn } from "../../sites/index.ts";

/** A meteorite is known by its ore, so one that is mined out no longer hides the next. */
const ORE = "energatives:teltnite_ore";
/** The longest simulation distance. */
const REACH_CHUNKS = 12;
/** For all players together. A chunk is about 100,000 cells. */
const CHUNKS_PER_TICK = 8;
const ARRIVED_BLOCKS = 2;

/** Clockwise from north, which is −z. */
const BEARINGS = [
  "energatives.navigator.north",
  "energatives.navigator.north_east",
  "energatives.navigator.east",
  "energatives.navigator.south_east",
  "energatives.navigator.south",
  "energatives.navigator.south_west",
  "energatives.navigator.west",
  "energatives.navigator.north_west",
] as const;

interface Landmark {
  readonly name: Phrase;
  readonly cell: Point;
}

interface Search {
  readonly subject: PlayerSubject;
  readonly dimension: CachedDimension;
  readonly origin: Point;
  /** The north-west corners of the chunks still to be searched. */
  readonly chunks: Point[];
  readonly meteorites: Landmark[];
  readonly sites: Landmark[];
}

function isJammed(player: Player): boolean {
  return jamsNavigator(
    playerSlots(player).armour.map((slot, part) => tierOfPiece(slot.read()?.typeId, part)),
    DESIGN.suits,
  );
}

function chunksAround({ x, z }: Point, y: number): Point[] {
  const corners: Point[] = [];
  for (let east = -REACH_CHUNKS; east <= REACH_CHUNKS; east++) {
    for (let south = -REACH_CHUNKS; south <= REACH_CHUNKS; south++) {
      if (east * east + south * south > REACH_CHUNKS * REACH_CHUNKS) continue;
      corners.push({ x: (Math.floor(x / CHUNK) + east) * CHUNK, y, z: (Math.floor(z / CHUNK) + south) * CHUNK });
    }
  }
  return corners;
}

function searchChunk({ dimension, origin, meteorites, sites }: Search, corner: Point): void {
  const far = { x: corner.x + CHUNK - 1, y: dimension.top, z: corner.z + CHUNK - 1 };
  if (!dimension.isLoaded(corner) || !dimension.contains(corner, far, [ORE, SITE_BLOCKS.anchor])) return;
  for (const cell of dimension.find(corner, far, { includeTypes: [ORE], closest: 1, location: origin }))
    meteorites.push({ name: say("energatives.site.meteorite"), cell });
  for (const cell of dimension.find(corner, far, { includeTypes: [SITE_BLOCKS.anchor] })) {
    const role = anchorIn(dimension.blockAt(cell))?.role;
    if (role === "bunker_entrance") sites.push({ name: say("energatives.site.bunker"), cell });
    if (role === "mine_entrance") sites.push({ name: say("energatives.site.mine"), cell });
  }
}

function pointTo(landmarks: readonly Landmark[], from: Point): Phrase | undefined {
  const [find] = [...landmarks].sort((a, b) => horizontalDistance(a.cell, from) - horizontalDistance(b.cell, from));
  if (!find) return undefined;
  const { name, cell } = find;
  const away = Math.round(horizontalDistance(cell, from));
  if (away <= ARRIVED_BLOCKS) return say("energatives.navigator.here", name, String(cell.y));
  const revolutions = Math.atan2(cell.x - from.x, from.z - cell.z) / (2 * Math.PI);
  const bearing = BEARINGS[Math.round((revolutions + 1) * BEARINGS.length) % BEARINGS.length] ?? BEARINGS[0];
  return say("energatives.navigator.found", name, away, say(bearing), String(cell.x), String(cell.z));
}

function sendResult({ subject, dimension, meteorites, sites }: Search): void {
  if (!subject.player.isValid || subject.dimension !== dimension) return;
  const lines = [meteorites, sites].flatMap((landmarks) => pointTo(landmarks, cellOf(subject.position)) ?? []);
  for (const line of lines.length > 0 ? lines : [say("energatives.navigator.nothing")])
    subject.player.sendMessage(toRaw(line));
}

export class Navigator {
  /** By player, in the order of asking. */
  private readonly searches = new Map<string, Search>();

  constructor(private readonly platform: Platform) {
    platform.scheduler.every(1, "work", "navigators", () => this.advance());
  }

  use(subject: PlayerSubject): void {
    const { id, player, dimension, position } = subject;
    if (isJammed(player)) {
      this.platform.hints.show(player, say("energatives.navigator.jammed"));
      return;
    }
    if (this.searches.has(id)) return;
    const chunks = chunksAround(position, dimension.bottom);
    this.searches.set(id, { subject, dimension, origin: cellOf(position), chunks, meteorites: [], sites: [] });
    player.sendMessage(toRaw(["§7", say("energatives.navigator.searching")]));
  }

  private advance(): void {
    const [search] = this.searches.values();
    if (!search) return;
    for (const corner of search.chunks.splice(0, CHUNKS_PER_TICK)) searchChunk(search, corner);
    if (search.chunks.length > 0) return;
    this.searches.delete(search.subject.id);
    sendResult(search);
  }
}
