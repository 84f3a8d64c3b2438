/** The bomb and its blast: a fuse burns down, the blast is recorded, and jobs dig the crater and lay the fallout. */
import type { Group } from "../../platform/groups.ts";
import { Throttle } from "../../platform/throttle.ts";
import type { SiteServices } from "../sites/index.ts";
import { BlastRecords } from "./blast/blast-records.ts";
import { Blasts } from "./blast/blasts.ts";
import { FILM_HOOKS, watchFilmGathering } from "./blast/film.ts";
import { Shelter } from "./blast/shelter.ts";
import { beepWhileMined } from "./bomb/beeping.ts";
import { DETONATE_COMMAND, ROLL_COMMAND } from "./bomb/commands.ts";
import { DETONATOR_HOOKS, Detonators } from "./bomb/detonator.ts";
import { DEVICE_HOOKS } from "./bomb/hooks.ts";
import { Ignition } from "./bomb/ignition.ts";
import { Mining } from "./bomb/mining.ts";

export type { BlastRecords } from "./blast/blast-records.ts";
export type { Work } from "./blast/carving.ts";
export type { Shelter } from "./blast/shelter.ts";
export { firstStages } from "./blast/stages.ts";
export { toolClassOf } from "./bomb/mining.ts";

export interface ExplosiveServices extends SiteServices {
  readonly blastRecords: BlastRecords;
  readonly shelter: Shelter;
  readonly mining: Mining;
  readonly detonators: Detonators;
  readonly deviceHooks: Throttle;
  readonly filmHooks: Throttle;
}

const DEVICE_HOOKS_PER_TICK = 12;
/** Enough for the film of two blasts. A random tick that is dropped only delays the clearing of film that has no blast. */
const FILM_HOOKS_PER_TICK = 8;

function install(below: SiteServices): ExplosiveServices {
  const blastRecords = new BlastRecords(below.scheduler, below.fallout);
  const shelter = new Shelter();
  const blasts = new Blasts({ ...below, blastRecords, shelter });
  watchFilmGathering(below, blastRecords);

  const ignition = new Ignition(below, blasts);
  const mining = new Mining(below, ignition);
  beepWhileMined(below);
  const deviceHooks = new Throttle(below, "devices", DEVICE_HOOKS_PER_TICK);
  const filmHooks = new Throttle(below, "film", FILM_HOOKS_PER_TICK, FILM_HOOKS_PER_TICK);
  const detonators = new Detonators(below, below.fuses);
  return { ...below, blastRecords, shelter, mining, deviceHooks, filmHooks, detonators };
}

export const EXPLOSIVES: Group<SiteServices, ExplosiveServices> = {
  install,
  commands: [DETONATE_COMMAND, ROLL_COMMAND],
  blockHooks: [DEVICE_HOOKS, FILM_HOOKS],
  itemHooks: [DETONATOR_HOOKS],
};
