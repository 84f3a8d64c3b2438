/**
 * Searches the loaded chunks round a player, a few in each tick, for meteorites and entrances. What it has found is kept
 * in the player's property `landmarks`, so that it can lead back there from any distance.
 */
import type { Player } from "@minecraft/server";
import { SITE_BLOCKS } from "../../../content/sites.ts";
import { tierOfPiece } from "../../../content/suits.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { DESIGN } from "../../../platform/design.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { PLACE_FIELDS, placeAt, type Place } from "../../../platform/store.ts";
import { listOf, objectOf, oneOf } from "../../../platform/validators.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { cellOf, horizontalDistance, type Point } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { jamsNavigator } from "../../../rules/suits.ts";
import { chunkBox, MAX_SIMULATION_CHUNKS, type PlayerSubject } from "../../core/index.ts";
import { anchorIn, directionsTo, layoutOf, type MineFinder } from "../../sites/index.ts";

/** A meteorite is known by its ore, so one that is mined out no longer hides the next. */
const ORE = "energatives:teltnite_ore";
/** For all players together. A chunk is about 100,000 cells. */
const CHUNKS_PER_TICK = 8;
/** Of each kind. The furthest are forgotten first. */
const MAX_REMEMBERED = 32;
/** From its entrance, a bunker's rooms lie within this distance. */
const BUNKER_REACH = 48;
const BUNKER_HEIGHT = layoutOf("bunker").size[1];

const KINDS = ["meteorite", "bunker", "mine"] as const;
const NAMES = { meteorite: "energatives.site.meteorite", bunker: "energatives.site.bunker" } as const;

interface Landmark extends Place {
  readonly kind: (typeof KINDS)[number];
}

const LANDMARKS = listOf(objectOf<Landmark>({ ...PLACE_FIELDS, kind: oneOf(KINDS) }));

interface Search {
  readonly subject: PlayerSubject;
  readonly dimension: CachedDimension;
  readonly origin: Point;
  /** The north-west corners of the chunks still to be searched. */
  readonly chunks: Point[];
  /** The chunks that were loaded. What was remembered in them gives way to what is there now. */
  readonly searched: Box[];
  readonly found: Landmark[];
}

function isJammed(player: Player): boolean {
  return jamsNavigator(
    playerSlots(player).armour.map((slot, part) => tierOfPiece(slot.read()?.typeId, part)),
    DESIGN.suits,
  );
}

function chunksAround({ x, z }: Point, y: number): Point[] {
  const corners: Point[] = [];
  for (let east = -MAX_SIMULATION_CHUNKS; east <= MAX_SIMULATION_CHUNKS; east++) {
    for (let south = -MAX_SIMULATION_CHUNKS; south <= MAX_SIMULATION_CHUNKS; south++) {
      if (east * east + south * south > MAX_SIMULATION_CHUNKS ** 2) continue;
      corners.push({ x: (Math.floor(x / CHUNK) + east) * CHUNK, y, z: (Math.floor(z / CHUNK) + south) * CHUNK });
    }
  }
  return corners;
}

function searchChunk({ dimension, origin, searched, found }: Search, corner: Point): void {
  if (!dimension.isLoaded(corner)) return;
  const far = chunkBox(corner, dimension).to;
  searched.push({ from: corner, to: far });
  if (!dimension.contains(corner, far, [ORE, SITE_BLOCKS.anchor])) return;
  for (const cell of dimension.find(corner, far, { includeTypes: [ORE], closest: 1, location: origin }))
    found.push({ ...placeAt(dimension.id, cell), kind: "meteorite" });
  for (const cell of dimension.find(corner, far, { includeTypes: [SITE_BLOCKS.anchor] })) {
    const role = anchorIn(dimension.blockAt(cell))?.role;
    if (role === "bunker_entrance") found.push({ ...placeAt(dimension.id, cell), kind: "bunker" });
    if (role === "mine_entrance") found.push({ ...placeAt(dimension.id, cell), kind: "mine" });
  }
}

/** Returns all that the player now knows of in this dimension, nearest first. */
function remember({ subject, dimension, searched, found }: Search): Landmark[] {
  const memory = new Saved(subject.player, "landmarks", LANDMARKS, []);
  const isHere = (landmark: Landmark): boolean => landmark.dimension === dimension.id;
  const unseen = memory.value.filter((old) => !isHere(old) || !searched.some((chunk) => encloses(chunk, old)));
  const away = (landmark: Landmark): number => horizontalDistance(landmark, subject.position);
  const all = [...found, ...unseen].sort((a, b) => away(a) - away(b));
  memory.set(KINDS.flatMap((kind) => all.filter((landmark) => landmark.kind === kind).slice(0, MAX_REMEMBERED)));
  return all.filter(isHere);
}

function isInBunker(landmark: Landmark, cell: Point): boolean {
  const depth = landmark.y - cell.y;
  return (
    landmark.kind === "bunker" &&
    depth > 0 &&
    depth < BUNKER_HEIGHT &&
    horizontalDistance(landmark, cell) <= BUNKER_REACH
  );
}

function sendResult(search: Search, mineFinder: MineFinder): void {
  const { subject } = search;
  if (!subject.player.isValid || subject.dimension !== search.dimension) return;
  const [landmarks, from] = [remember(search), cellOf(subject.position)];
  // For a bunker whose papers were taken or lost.
  if (landmarks.some((landmark) => isInBunker(landmark, from))) mineFinder.learnAddress(subject.player);

  const lines = (["meteorite", "bunker"] as const).flatMap((kind) => {
    const nearest = landmarks.find((landmark) => landmark.kind === kind);
    return nearest ? directionsTo(say(NAMES[kind]), nearest, from) : [];
  });
  const mines = landmarks.filter(({ kind }) => kind === "mine");
  const mine = mineFinder.addressFor(subject, mines) ?? mines[0];
  if (mine) lines.push(mineFinder.guide(subject, mine));
  for (const line of lines.length > 0 ? lines : [say("energatives.navigator.nothing")])
    subject.player.sendMessage(toRaw(line));
}

export class Navigator {
  /** By player, in the order of asking. */
  private readonly searches = new Map<string, Search>();

  constructor(
    private readonly platform: Platform,
    private readonly mineFinder: MineFinder,
  ) {
    platform.scheduler.whileAny(this.searches, "work", "navigators", () => this.advance());
  }

  use(subject: PlayerSubject): void {
    const { id, player, dimension, position } = subject;
    if (isJammed(player)) {
      this.platform.hints.show(player, say("energatives.navigator.jammed"));
      return;
    }
    if (this.searches.has(id)) return;
    const chunks = chunksAround(position, dimension.bottom);
    this.searches.set(id, { subject, dimension, origin: cellOf(position), chunks, searched: [], found: [] });
    player.sendMessage(toRaw(["§7", say("energatives.navigator.searching")]));
  }

  private advance(): void {
    const [search] = this.searches.values();
    if (!search) return;
    for (const corner of search.chunks.splice(0, CHUNKS_PER_TICK)) searchChunk(search, corner);
    if (search.chunks.length > 0) return;
    this.searches.delete(search.subject.id);
    sendResult(search, this.mineFinder);
  }
}
