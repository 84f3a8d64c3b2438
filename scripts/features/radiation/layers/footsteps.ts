/**
 * The second source: layers underfoot. A thin block raises no step event, so feet are followed instead, a player's on
 * every tick while dust is near. The entity property `footing` keeps the cell and the cooldowns over a restart.
 */
import type { Block } from "@minecraft/server";
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { ACTIVE_LAYERS, POWDER_OF_LAYER, type Activity } from "../../../content/matter.ts";
import { typeIdOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { isString, isTick, maybe, objectOf, recordOf } from "../../../platform/validators.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import { cellKey, crossings, distance, horizontalDistance, isSamePoint, type Point } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { capOf, contactSource, layerJump, type EfClass } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import {
  PerSubject,
  reportIfValid,
  traced,
  type Events,
  type Origin,
  type Subject,
  type Subjects,
  type TracedSource,
} from "../../core/index.ts";
import type { Fallout } from "../fallout/fallout.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import { APPROACH, type DustMap } from "./dust-map.ts";
import { cellUnderfoot, depthOf, layerIn, raised } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

interface Footing {
  /** The layer that it stands in, as its cell and class. */
  readonly standingIn?: string;
  /** By class, the tick from which a layer gives its jump again. */
  readonly jumpsAt: Readonly<Record<string, number>>;
}

const FOOTING = objectOf<Footing>({ standingIn: maybe(isString), jumpsAt: recordOf(isTick) });

interface Footfall extends Activity {
  readonly typeId: string;
  readonly origin: Origin;
}

export interface Trail {
  readonly subject: Subject;
  readonly footing: Saved<Footing>;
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
  underfoot: Footfall | undefined;
  /** The source of the layer underfoot, and the rules by which it was worked out. */
  standing: { readonly sources: readonly TracedSource[]; readonly rules: DoseBalance } | undefined;
  /** The layers entered since the last call of `takeSources`. */
  entered: Footfall[] | undefined;
}

/** A longer move between two checks is a teleport, which touches nothing on the way. */
const PLAYER_STRIDE = 1.9;
const MOB_STRIDE = 16;
const MAX_DROP = 16;

const UNDERFOOT = [...ACTIVE_LAYERS, FALLOUT_FILM];
const NO_SOURCES: readonly TracedSource[] = [];

function isTeleport(subject: Subject, from: Point): boolean {
  const stride = subject.player ? PLAYER_STRIDE : MOB_STRIDE;
  return horizontalDistance(from, subject.position) > stride || Math.abs(from.y - subject.position.y) > MAX_DROP;
}

function originAt(place: Place, kind: Origin["kind"], efClass: EfClass, by: string | undefined): Origin {
  return { dimension: place.dimension, x: place.x, y: place.y, z: place.z, kind, efClass, by };
}

function sourceOf(footfall: Footfall, rules: DoseBalance): TracedSource {
  return traced(contactSource("layer", footfall.efClass, footfall.units, rules), footfall.origin);
}

export class Footsteps {
  private readonly nearDust = new Set<Trail>();
  readonly trails = new PerSubject<Trail>((subject) => ({
    subject,
    footing: new Saved(subject.entity, "footing", FOOTING, { jumpsAt: {} }),
    feet: undefined,
    cell: subject.position,
    dimension: subject.dimension,
    block: undefined,
    isInFallout: false,
    isNearDust: false,
    underfoot: undefined,
    standing: undefined,
    entered: undefined,
  }));

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly events: Events,
    private readonly ricenite: RicenitePiles,
    private readonly dustMap: DustMap,
    private readonly fallout: Fallout,
    private readonly owners: LayerOwners,
  ) {
    subjects.onUpdate("sense", "footsteps", (subject) => this.update(this.trails.of(subject)));
    platform.scheduler.whileAny(this.nearDust, "sense", "footsteps", () => this.followPlayers());
  }

  isNearDust(subject: Subject): boolean {
    return this.trails.of(subject).isNearDust;
  }

  underfoot(subject: Subject): Activity | undefined {
    return this.trails.of(subject).underfoot;
  }

  /** The layer underfoot, and a jump for each kind entered since the last call. The same list while nothing changes. */
  takeSources(trail: Trail): readonly TracedSource[] {
    if (!trail.underfoot && !trail.entered) return NO_SOURCES;
    const rules = this.platform.settings.balance.dose;
    if (trail.underfoot && trail.standing?.rules !== rules)
      trail.standing = { sources: [sourceOf(trail.underfoot, rules)], rules };
    const standing = trail.standing?.sources ?? NO_SOURCES;
    if (!trail.entered) return standing;
    const jumps = trail.entered.map((footfall) => this.jumpOf(footfall, trail.footing));
    trail.entered = undefined;
    return standing.concat(jumps);
  }

  private jumpOf({ efClass, origin }: Footfall, footing: Saved<Footing>): TracedSource {
    const balance = this.platform.settings.balance;
    const now = this.platform.clock.now;
    const isReady = (footing.value.jumpsAt[efClass] ?? 0) <= now;
    if (isReady)
      footing.patch({ jumpsAt: { ...footing.value.jumpsAt, [efClass]: now + toTicks(balance.layers.jump_cooldown) } });
    const jump = isReady ? layerJump(efClass, balance.dose) : 0;
    return { kind: "layer", efClass, speed: 0, cap: capOf(efClass, balance.dose), direct: efClass === 5, jump, origin };
  }

  private followPlayers(): void {
    for (const trail of this.nearDust) {
      const subject = trail.subject;
      try {
        subject.locate();
        if (trail.feet !== subject.position) this.follow(trail);
        if (trail.entered) this.events.emit({ kind: "contact", subject });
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
    else if (this.isClearBetween(trail, last, cell)) this.stand(trail, cell, undefined, undefined);
    else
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
    return !mayHoldDust || !trail.dimension.containsBetween(from, to, UNDERFOOT);
  }

  /** `known` is the block in that cell, if it has been looked up before. */
  private read(trail: Trail, cell: Point, known?: Block): void {
    let block = known;
    let typeId = known && typeIdOf(known);
    if (typeId === undefined) {
      block = trail.isNearDust || this.mayHoldDust(trail, cell) ? trail.dimension.blockAt(cell) : undefined;
      typeId = block?.typeId;
    }
    const mayBeActive = typeId === FALLOUT_FILM || POWDER_OF_LAYER.has(typeId ?? "");
    this.stand(
      trail,
      cell,
      block,
      mayBeActive && block && typeId ? this.footfallIn(trail, cell, block, typeId) : undefined,
    );
  }

  private stand(trail: Trail, cell: Point, block: Block | undefined, footfall: Footfall | undefined): void {
    trail.block = block;
    if (footfall === trail.underfoot && (footfall || trail.footing.value.standingIn === undefined)) return;
    trail.underfoot = footfall;
    trail.standing = undefined;
    const standingIn = footfall && `${cellKey(cell)} ${footfall.efClass}`;
    if (standingIn === trail.footing.value.standingIn) return;
    if (footfall) (trail.entered ??= []).push(footfall);
    trail.footing.set({ jumpsAt: trail.footing.value.jumpsAt, standingIn });
  }

  /** It is not asked for a player near dust. Their block is read even where the map has no record, which repairs it. */
  private mayHoldDust(trail: Trail, cell: Point): boolean {
    const place = { dimension: trail.dimension.id, x: cell.x, y: cell.y, z: cell.z };
    return this.dustMap.has(place) || this.fallout.isHotOver(place);
  }

  /** Returns the same object for a layer that has not changed. */
  private footfallIn(trail: Trail, cell: Point, block: Block, typeId: string): Footfall | undefined {
    const before = trail.underfoot;
    // Ricenite and film cool with time, so they are worked out afresh.
    const isSameLayer = before?.typeId === typeId && before.efClass !== 5 && isSamePoint(before.origin, cell);
    if (isSameLayer && before.origin.dimension === trail.dimension.id && depthOf(block) === before.units) return before;
    const place = placeAt(trail.dimension.id, cell);
    if (typeId === FALLOUT_FILM) {
      const origin = originAt(place, "film", 5, this.fallout.hotOver(place)[0]?.by);
      return this.fallout.isFilmLive(place) ? { efClass: 5, units: 1, typeId, origin } : undefined;
    }
    let layer = layerIn(block, typeId);
    if (layer?.efClass === 5) {
      this.ricenite.reconcile(block);
      layer = layerIn(block);
    }
    if (!layer?.efClass) return undefined;
    this.dustMap.add(place);
    const origin = originAt(place, "layer", layer.efClass, this.owners.of(place, layer.layer));
    return { efClass: layer.efClass, units: layer.units, typeId, origin };
  }
}
