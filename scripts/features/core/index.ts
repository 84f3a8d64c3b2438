/** Who is in the world, the events that travel upward, and helpers that several groups use. */
import type { Group } from "../../platform/groups.ts";
import type { Platform } from "../../platform/platform.ts";
import { Damage } from "./damage.ts";
import { Events } from "./events.ts";
import { MobFinder } from "./subjects/mob-finder.ts";
import { Subjects } from "./subjects/subjects.ts";

export { occupiedCells } from "./bodies.ts";
export { GRACE_TICKS, type Damage } from "./damage.ts";
export type { Events } from "./events.ts";
export {
  addToInventory,
  findStacks,
  handOf,
  inHand,
  movableStacks,
  stockOf,
  takeFrom,
  type Held,
} from "./inventories.ts";
export { isAnyoneNear, MAX_SIMULATION_CHUNKS, SIMULATION_REACH } from "./nearby.ts";
export { ORIGIN, outfitOf, traced, withOutfit, type Origin, type TracedSource } from "./origin.ts";
export { sweepOrphans } from "./orphans.ts";
export { chunkBox, chunkStart, isBoxLoaded, neighboursOf, placeName } from "./places.ts";
export { directionOf, drawRay } from "./rays.ts";
export { mayBeMob, MOBS, type MobFinder } from "./subjects/mob-finder.ts";
export { isPlayer, PerSubject, reportIfValid, type PlayerSubject, type Subject } from "./subjects/subject.ts";
export type { Subjects } from "./subjects/subjects.ts";

export interface CoreServices extends Platform {
  readonly subjects: Subjects;
  readonly mobFinder: MobFinder;
  readonly events: Events;
  readonly damage: Damage;
}

function install(below: Platform): CoreServices {
  const subjects = new Subjects(below);
  const mobFinder = new MobFinder(below, subjects);
  return { ...below, subjects, mobFinder, events: new Events(), damage: new Damage(below, subjects) };
}

export const CORE: Group<Platform, CoreServices> = {
  install,
};
