import { Player, world, type Entity } from "@minecraft/server";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isSimulated, withoutSimulated } from "../../../platform/simulated-players.ts";
import type { Point } from "../../../rules/geometry.ts";
import { MOBS, type Subject, type Subjects } from "../../core/index.ts";
import { isImmune } from "../../radiation/index.ts";

/** A query measures to the feet, and a tall or wide body can be in reach when they are not. */
const BODY_MARGIN = 4;
const LIVING = { ...MOBS, excludeTypes: MOBS.excludeTypes?.filter((type) => type !== "minecraft:player") };

/** The one place that decides whom a weapon may touch. */
export class Targets {
  constructor(
    private readonly settings: Settings,
    private readonly subjects: Subjects,
  ) {}

  /** All that may be in reach of the point; the weapon tests its own shape. */
  around(dimension: CachedDimension, location: Point, reach: number): Entity[] {
    return withoutSimulated(dimension.native.getEntities({ ...LIVING, location, maxDistance: reach + BODY_MARGIN }));
  }

  /** `undefined` for whoever is spared. */
  victim(entity: Entity): Subject | undefined {
    if (isSimulated(entity) || !entity.isValid || !entity.matches(LIVING)) return undefined;
    if (entity instanceof Player && !world.gameRules.pvp) return undefined;
    const subject = entity instanceof Player ? this.subjects.ofPlayer(entity) : this.subjects.watchMob(entity);
    if (!subject?.isAlive() || subject.isCreativeOrSpectator() || isImmune(subject, this.settings.balance))
      return undefined;
    subject.locate();
    return subject;
  }
}
