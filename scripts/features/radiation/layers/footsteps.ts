/**
 * The second source: layers underfoot. A thin block raises no step event, so feet are followed instead, a player's on
 * every tick while dust is near. The entity property `footing` keeps the cell and the cooldowns over a restart.
 */
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { ACTIVE_LAYERS, type Activity } from "../../../content/matter.ts";
import { isRefreshDue } from "../../../platform/cache.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { placeAt } from "../../../platform/store.ts";
import { isString, isTick, maybe, objectOf, recordOf } from "../../../platform/validators.ts";
import { cellKey, crossings, horizontalDistance, isSamePoint, type Point } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { contactSource, layerJump } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import {
  PerSubject,
  type Events,
  type Origin,
  type Subject,
  type Subjects,
  type TracedSource,
} from "../../core/index.ts";
import type { Fallout } from "../fallout/fallout.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import { APPROACH, type DustMap } from "./dust-map.ts";
import { cellUnderfoot, layerIn, raised } from "./layer.ts";
import type { LayerOwners } from "./owners.ts";

interface Footing {
  /** The layer that it stands in, as its cell and class. */
  readonly standingIn?: string;
  /** By class, the tick from which a layer gives its jump again. */
  readonly jumpsAt: Readonly<Record<string, number>>;
}

const FOOTING = objectOf<Footing>({ standingIn: maybe(isString), jumpsAt: recordOf(isTick) });

interface Footfall extends Activity {
  readonly origin: Origin;
}

interface Trail {
  readonly footing: Saved<Footing>;
  last: { readonly feet: Point; readonly cell: Point; readonly dimension: CachedDimension } | undefined;
  /** The dust map's revision when the cell underfoot was last read. */
  revision: number;
  underfoot: Footfall | undefined;
  /** The layers entered since the last call of `takeSources`. */
  entered: Footfall[];
}

/** A longer move between two checks is a teleport, which touches nothing on the way. */
const PLAYER_STRIDE = 1.9;
const MOB_STRIDE = 16;
const MAX_DROP = 16;

const NO_SOURCES: readonly TracedSource[] = [];

/** Returns the cells entered since the last check. */
function pathOf(subject: Subject, cell: Point, last: Trail["last"]): Point[] {
  if (last?.dimension !== subject.dimension) return [cell];
  const steps = Math.abs(cell.x - last.cell.x) + Math.abs(cell.y - last.cell.y) + Math.abs(cell.z - last.cell.z);
  if (steps <= 1) return steps === 0 ? [] : [cell];
  const feet = subject.position;
  const stride = subject.player ? PLAYER_STRIDE : MOB_STRIDE;
  if (horizontalDistance(last.feet, feet) > stride || Math.abs(last.feet.y - feet.y) > MAX_DROP) return [cell];
  const cells = crossings(raised(last.feet), raised(feet)).map((crossing) => crossing.cell);
  return cells.filter((crossed) => !isSamePoint(crossed, last.cell));
}

export class Footsteps {
  private readonly nearDust = new Set<Subject>();
  private readonly trails = new PerSubject<Trail>(({ entity }) => ({
    footing: new Saved(entity, "footing", FOOTING, { jumpsAt: {} }),
    last: undefined,
    revision: -1,
    underfoot: undefined,
    entered: [],
  }));

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    events: Events,
    private readonly ricenite: RicenitePiles,
    private readonly dustMap: DustMap,
    private readonly fallout: Fallout,
    private readonly owners: LayerOwners,
  ) {
    subjects.onUpdate("sense", "footsteps", (subject) => this.update(subject));
    const step = (subject: Subject): void => {
      subject.locate();
      if (this.follow(subject, false)) events.emit({ kind: "contact", subject });
    };
    platform.scheduler.every(1, "sense", "footsteps", () => {
      for (const subject of this.nearDust)
        if (!subjects.runIfValid(subject, "footsteps", step)) this.nearDust.delete(subject);
    });
  }

  isNearDust(subject: Subject): boolean {
    return this.nearDust.has(subject);
  }

  underfoot(subject: Subject): Activity | undefined {
    return this.trails.of(subject).underfoot;
  }

  /** The layer underfoot, and a jump for each kind entered since the last call. */
  takeSources(subject: Subject): readonly TracedSource[] {
    const { underfoot, entered, footing } = this.trails.of(subject);
    if (!underfoot && entered.length === 0) return NO_SOURCES;
    const { dose, layers } = this.platform.settings.balance;
    const sourceOf = ({ efClass, units, origin }: Footfall): TracedSource => ({
      ...contactSource("layer", efClass, units, dose),
      origin,
    });
    const sources = underfoot ? [sourceOf(underfoot)] : [];
    for (const footfall of entered.splice(0)) {
      const { efClass } = footfall;
      const now = this.platform.clock.now;
      const isReady = (footing.value.jumpsAt[efClass] ?? 0) <= now;
      if (isReady)
        footing.patch({ jumpsAt: { ...footing.value.jumpsAt, [efClass]: now + toTicks(layers.jump_cooldown) } });
      sources.push({
        ...sourceOf(footfall),
        speed: 0,
        jump: isReady ? layerJump(efClass, dose) : 0,
      });
    }
    return sources;
  }

  private update(subject: Subject): void {
    const isInFallout = this.fallout.isHotOver(subject.place, APPROACH);
    if (subject.player) this.updateNearDust(subject, isInFallout);
    const trail = this.trails.of(subject);
    const mayHaveChanged = subject.isDueForPoll || isInFallout || trail.revision !== this.dustMap.revision;
    trail.revision = this.dustMap.revision;
    this.follow(subject, mayHaveChanged);
    if (subject.player && !this.nearDust.has(subject)) trail.last = undefined;
  }

  private updateNearDust(subject: Subject, isInFallout: boolean): void {
    const wasNear = this.nearDust.has(subject);
    const isNear = isInFallout || this.dustMap.isNear(subject.place);
    if (isNear) this.nearDust.add(subject);
    else this.nearDust.delete(subject);
    // A player who has just left the dust is checked at once, because the area ahead has not been searched yet.
    if (isNear || !(wasNear || isRefreshDue("dustSearch", subject.updates, subject.period))) return;
    if (this.findsUnmapped(subject)) this.nearDust.add(subject);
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

  /** Reads each cell reached since the last check. Returns whether one of them was a layer. */
  private follow(subject: Subject, rereadsOwnCell: boolean): boolean {
    const trail = this.trails.of(subject);
    const { last } = trail;
    if (last?.feet === subject.position && !rereadsOwnCell) return trail.entered.length > 0;
    const own = cellUnderfoot(subject.position);
    trail.last = { feet: subject.position, cell: own, dimension: subject.dimension };
    const reached = pathOf(subject, own, last);
    if (reached.length === 0 && rereadsOwnCell) reached.push(own);

    for (const cell of reached) {
      trail.underfoot = this.activeLayerAt(subject, cell);
      const standingIn = trail.underfoot && `${cellKey(cell)} ${trail.underfoot.efClass}`;
      if (standingIn === trail.footing.value.standingIn) continue;
      if (trail.underfoot) trail.entered.push(trail.underfoot);
      trail.footing.patch({ standingIn });
    }
    return trail.entered.length > 0;
  }

  /** For a player near dust, the block is read even where the map has no record, which repairs the map. */
  private activeLayerAt(subject: Subject, cell: Point): Footfall | undefined {
    const place = placeAt(subject.dimension.id, cell);
    const isWorthReading = this.nearDust.has(subject) || this.dustMap.has(place) || this.fallout.isHotOver(place);
    const block = isWorthReading ? subject.dimension.blockAt(cell) : undefined;
    if (!block) return undefined;
    const typeId = block.typeId;
    if (typeId === FALLOUT_FILM) {
      const origin = { ...place, kind: "film", efClass: 5, by: this.fallout.hotOver(place)[0]?.by } as const;
      return this.fallout.isFilmLive(place) ? { efClass: 5, units: 1, origin } : undefined;
    }
    let layer = layerIn(block, typeId);
    if (layer?.efClass === 5) {
      this.ricenite.reconcile(block);
      layer = layerIn(block);
    }
    if (!layer?.efClass) return undefined;
    this.dustMap.add(place);
    const { efClass, units } = layer;
    return { efClass, units, origin: { ...place, kind: "layer", efClass, by: this.owners.of(place, layer.layer) } };
  }
}
