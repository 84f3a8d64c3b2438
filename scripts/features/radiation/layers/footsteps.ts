/**
 * The second source: layers underfoot. A thin block raises no step event, so feet are followed instead, a player's on
 * every tick while dust is near.
 */
import type { Block } from "@minecraft/server";
import { ACTIVE_LAYERS, type Activity } from "../../../content/matter.ts";
import { typeIdOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt } from "../../../platform/store.ts";
import { crossings, distance, horizontalDistance, isSamePoint, type Point } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { PerSubject, reportIfValid, type Events, type Subject, type Subjects } from "../../core/index.ts";
import type { Fallout } from "../fallout/fallout.ts";
import { APPROACH, type DustMap } from "./dust-map.ts";
import { isUnchanged, mayBeActive, type Footfalls } from "./footfalls.ts";
import { Footing } from "./footing.ts";
import { cellUnderfoot, raised } from "./layer.ts";

export interface Trail {
  readonly subject: Subject;
  readonly footing: Footing;
  /** Where its feet were at the last check, if it has been followed since. */
  feet: Point | undefined;
  cell: Point;
  dimension: CachedDimension;
  /** The block in that cell, if it was worth reading. */
  block: Block | undefined;
  /** Film falls with no event, so what lies underfoot there must be read on every update. */
  isInFallout: boolean;
  /** Only a player can be. */
  isNearDust: boolean;
}

/** A longer move between two checks is a teleport, which touches nothing on the way. */
const PLAYER_STRIDE = 1.9;
const MOB_STRIDE = 16;
const MAX_DROP = 16;

function isTeleport(subject: Subject, from: Point): boolean {
  const stride = subject.player ? PLAYER_STRIDE : MOB_STRIDE;
  return horizontalDistance(from, subject.position) > stride || Math.abs(from.y - subject.position.y) > MAX_DROP;
}

export class Footsteps {
  private readonly nearDust = new Set<Trail>();
  readonly trails = new PerSubject<Trail>((subject) => ({
    subject,
    footing: new Footing(subject.entity),
    feet: undefined,
    cell: subject.position,
    dimension: subject.dimension,
    block: undefined,
    isInFallout: false,
    isNearDust: false,
  }));

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly events: Events,
    private readonly footfalls: Footfalls,
    private readonly dustMap: DustMap,
    private readonly fallout: Fallout,
  ) {
    subjects.onUpdate("sense", "footsteps", (subject) => this.update(this.trails.of(subject)));
    platform.scheduler.whileAny(this.nearDust, "sense", "footsteps", () => this.followPlayers());
  }

  isNearDust(subject: Subject): boolean {
    return this.trails.of(subject).isNearDust;
  }

  underfoot(subject: Subject): Activity | undefined {
    return this.trails.of(subject).footing.underfoot;
  }

  private followPlayers(): void {
    for (const trail of this.nearDust) {
      const subject = trail.subject;
      try {
        subject.locate();
        if (trail.feet !== subject.position) this.follow(trail);
        if (trail.footing.entered) this.events.emit({ kind: "contact", subject });
      } catch (error) {
        if (!reportIfValid(subject, "footsteps", error)) this.setNearDust(trail, false);
      }
    }
  }

  private update(trail: Trail): void {
    const subject = trail.subject;
    if (subject.isUnchanged) {
      if (trail.isNearDust || trail.isInFallout) this.read(trail, trail.cell, trail.block);
      return;
    }
    trail.isInFallout = this.fallout.isHotOver(subject.place, APPROACH);
    if (subject.player) this.updateNearDust(trail);
    if (trail.feet === subject.position || !this.follow(trail)) this.read(trail, trail.cell, trail.block);
    if (subject.player && !trail.isNearDust) trail.feet = undefined;
  }

  private updateNearDust(trail: Trail): void {
    const subject = trail.subject;
    const isNear = trail.isInFallout || this.dustMap.isNear(subject.place);
    // A player who has just left the dust is checked at once, because the area ahead has not been searched yet.
    const searches = !isNear && (trail.isNearDust || subject.isPolled);
    this.setNearDust(trail, isNear || (searches && this.findsUnmapped(subject)));
  }

  private setNearDust(trail: Trail, isNear: boolean): void {
    if (isNear === trail.isNearDust) return;
    trail.isNearDust = isNear;
    if (isNear) this.nearDust.add(trail);
    else this.nearDust.delete(trail);
  }

  private findsUnmapped({ dimension, position }: Subject): boolean {
    const feet = cellUnderfoot(position);
    const { from, to } = cubeAround(feet, APPROACH);
    if (!dimension.contains(from, to, ACTIVE_LAYERS)) return false;
    for (const cell of dimension.find(from, to, { includeTypes: [...ACTIVE_LAYERS], closest: 1, location: feet })) {
      this.dustMap.add(placeAt(dimension.id, cell));
    }
    return true;
  }

  /** Reads each cell reached since the last check. Returns whether there was any. */
  private follow(trail: Trail): boolean {
    const subject = trail.subject;
    const from = trail.dimension === subject.dimension ? trail.feet : undefined;
    const last = trail.cell;
    const cell = cellUnderfoot(subject.position);
    const steps = Math.abs(cell.x - last.x) + Math.abs(cell.y - last.y) + Math.abs(cell.z - last.z);
    trail.feet = subject.position;
    trail.dimension = subject.dimension;
    if (from && steps === 0) return false;
    if (!from || steps === 1 || isTeleport(subject, from)) this.read(trail, cell);
    else if (this.isClearBetween(trail, last, cell)) {
      trail.block = undefined;
      trail.footing.standIn(undefined);
    } else
      for (const crossing of crossings(raised(from), raised(subject.position)))
        if (!isSamePoint(crossing.cell, last)) this.read(trail, crossing.cell);
    trail.cell = cell;
    return true;
  }

  /** One search costs less than reading the cells of a path, and most paths cross no layer. */
  private isClearBetween(trail: Trail, from: Point, to: Point): boolean {
    if (trail.isInFallout) return false;
    const place = trail.subject.place;
    const mayHoldDust = trail.isNearDust || this.dustMap.isNear(place) || distance(from, to) > APPROACH;
    return !mayHoldDust || !trail.dimension.containsBetween(from, to, ACTIVE_LAYERS);
  }

  /** `known` is the block in that cell, if it has been looked up before. */
  private read(trail: Trail, cell: Point, known?: Block): void {
    let block = known;
    let typeId = known && typeIdOf(known);
    if (typeId === undefined) {
      block = trail.isNearDust || this.mayHoldDust(trail, cell) ? trail.dimension.blockAt(cell) : undefined;
      typeId = block?.typeId;
    }
    trail.block = block;
    const footing = trail.footing;
    if (!block || !typeId || !mayBeActive(typeId)) footing.standIn(undefined);
    else if (!footing.underfoot || !isUnchanged(footing.underfoot, trail.dimension.id, cell, block, typeId))
      footing.standIn(this.footfalls.read(trail.dimension.id, cell, block, typeId));
  }

  /** It is not asked for a player near dust. Their block is read even where the map has no record, which repairs it. */
  private mayHoldDust(trail: Trail, cell: Point): boolean {
    const place = { dimension: trail.dimension.id, x: cell.x, y: cell.y, z: cell.z };
    return this.dustMap.has(place) || this.fallout.isHotOver(place);
  }
}
