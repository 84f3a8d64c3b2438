/**
 * Turrets that an alarm has woken. The state `awake` shows it; the store `turrets` holds each one's deadline, and keeps
 * it past that time until the chunk is loaded and the block can be put to sleep.
 */
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { CachedDimension, permutationOf, stateOf } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeAt, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isTick, objectOf } from "../../../platform/validators.ts";
import { cellKey, centerOf, compassPoint, distance, type Point } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND, toTicks } from "../../../rules/units.ts";
import { drawRay, isAnyoneNear, SIMULATION_REACH, type Damage, type Subject, type Subjects } from "../../core/index.ts";
import { firstObstacle } from "./sight.ts";

interface Turret extends Place {
  readonly sleepsAt: number;
}

const TURRET = objectOf<Turret>({ ...PLACE_FIELDS, sleepsAt: isTick });

const SHOT_VOLUME = 2;

function setAwake(turret: Place, isAwake: boolean): void {
  const permutation = permutationOf(SITE_BLOCKS.turret, { [SITE_STATES.awake]: isAwake });
  CachedDimension.byId(turret.dimension).blockAt(turret)?.setPermutation(permutation);
}

/** Each write makes clients redraw the chunk, so the block is written only when its heading changes. */
function aim(turret: Place, target: Point): void {
  const block = CachedDimension.byId(turret.dimension).blockAt(turret);
  const heading = compassPoint(centerOf(turret), target);
  if (!block || stateOf(block.permutation, SITE_STATES.heading) === heading) return;
  block.setPermutation(
    permutationOf(SITE_BLOCKS.turret, { [SITE_STATES.awake]: true, [SITE_STATES.heading]: heading }),
  );
}

/** Traced from the target, because a ray that starts inside the turret would stop there. */
function isInSight(turret: Point, { dimension, chest }: Subject): boolean {
  const obstacle = firstObstacle(dimension, chest, centerOf(turret));
  if (!obstacle || cellKey(obstacle) === cellKey(turret)) return true;
  // The ray may have slipped past the turret's model and hit the wall behind it.
  return distance(chest, centerOf(obstacle)) > distance(chest, centerOf(turret));
}

export class Turrets {
  private readonly store: Store<Turret>;

  constructor(
    private readonly platform: Platform,
    private readonly subjects: Subjects,
    private readonly damage: Damage,
    private readonly isLive: (place: Place) => boolean,
  ) {
    this.store = new Store("turrets", TURRET, platform.scheduler);
    platform.scheduler.every(TICKS_PER_SECOND, "work", "turrets", () => this.volley());
  }

  wakeAround(sensors: readonly Place[]): void {
    const sleepsAt = this.platform.clock.now + toTicks(this.platform.settings.balance.sites.turret.awake);
    for (const turret of sensors.flatMap((sensor) => this.inRangeOf(sensor))) {
      this.store.put({ ...turret, sleepsAt });
      if (!this.isAwake(turret)) setAwake(turret, true);
    }
  }

  /** A crash can save a turret awake and lose its deadline, and a turret has no tick of its own to notice. */
  reconcileAround(sensor: Place): void {
    for (const turret of this.inRangeOf(sensor)) {
      if (!this.store.get(placeKey(turret)) && this.isAwake(turret)) setAwake(turret, false);
    }
  }

  private inRangeOf(sensor: Place): Place[] {
    const { range } = this.platform.settings.balance.sites.turret;
    const { from, to } = cubeAround(sensor, Math.floor(range));
    return CachedDimension.byId(sensor.dimension)
      .find(from, to, { includeTypes: [SITE_BLOCKS.turret] })
      .map((cell) => placeAt(sensor.dimension, cell))
      .filter((turret) => distance(sensor, turret) <= range && this.isLive(turret));
  }

  /** `undefined` in an unloaded chunk. */
  private isAwake(turret: Place): boolean | undefined {
    const block = CachedDimension.byId(turret.dimension).blockAt(turret);
    return block && block.typeId === SITE_BLOCKS.turret && stateOf(block.permutation, SITE_STATES.awake) === true;
  }

  /** Whether it can shoot now. Forgets one that is broken or whose time is up. */
  private updateAwake(turret: Turret): boolean {
    const isAwake = isAnyoneNear(this.subjects, turret, SIMULATION_REACH) ? this.isAwake(turret) : undefined;
    if (isAwake === undefined) return false;
    if (isAwake && this.platform.clock.now <= turret.sleepsAt && this.isLive(turret)) return true;
    if (isAwake) setAwake(turret, false);
    this.store.delete(placeKey(turret));
    return false;
  }

  private targetOf(turret: Place): Subject | undefined {
    const { range } = this.platform.settings.balance.sites.turret;
    const distanceTo = ({ chest }: Subject): number => distance(centerOf(turret), chest);
    return this.subjects
      .players()
      .filter((subject) => subject.dimension.id === turret.dimension && distanceTo(subject) <= range)
      .sort((a, b) => distanceTo(a) - distanceTo(b))
      .find((subject) => {
        if (!subject.isAlive() || subject.isCreativeOrSpectator()) return false;
        // It may have ducked behind something since its last update.
        subject.locate();
        return distanceTo(subject) <= range && isInSight(turret, subject);
      });
  }

  private volley(): void {
    const hits = new Map<Subject, number>();
    for (const turret of [...this.store.all()]) {
      const target = this.updateAwake(turret) ? this.targetOf(turret) : undefined;
      if (!target) continue;
      aim(turret, target.chest);
      hits.set(target, (hits.get(target) ?? 0) + this.platform.settings.balance.sites.turret.damage);
      drawRay(target.dimension, PARTICLES.turretTracer, centerOf(turret), target.chest);
      target.dimension.native.playSound(SOUNDS.turretShot, centerOf(turret), { volume: SHOT_VOLUME });
    }
    // One hit for all the turrets together: the game ignores a second, equal hit within half a second.
    for (const [subject, amount] of hits) this.damage.hit(subject, amount);
  }
}
