/** The three kinds of source (carried items, layers and zones), and the dose that they give. */
import type { Group } from "../../platform/groups.ts";
import { sweepOrphans, type CoreServices } from "../core/index.ts";
import { AURA_HOOKS, showAmbience } from "./ambience/ambience.ts";
import { Carried } from "./carried/carried.ts";
import { guardShulkerBoxes } from "./carried/shulker-boxes.ts";
import { Dose } from "./dose/dose.ts";
import { DOSE_COMMAND } from "./dose/dose-command.ts";
import { Grace } from "./dose/grace.ts";
import { IMMUNE_COMMAND } from "./dose/immune-command.ts";
import { Outfits } from "./dose/outfits.ts";
import { PROBE_COMMAND } from "./dose/probe-command.ts";
import { Fallout } from "./fallout/fallout.ts";
import { DustMap } from "./layers/dust-map.ts";
import { DustSettling } from "./layers/dust-settling.ts";
import { Footfalls } from "./layers/footfalls.ts";
import { Footsteps } from "./layers/footsteps.ts";
import { reactToLayers } from "./layers/fumbling.ts";
import { LAYER_HOOKS } from "./layers/hooks.ts";
import { LayerPlacer } from "./layers/layer-placer.ts";
import { LayerRemover } from "./layers/layer-remover.ts";
import { LayerOwners } from "./layers/owners.ts";
import { watchSupports } from "./layers/supports.ts";
import { DroppedRicenite } from "./ricenite/dropped.ts";
import { COOLING_HOOKS, RicenitePiles } from "./ricenite/piles.ts";
import { RiceniteStacks } from "./ricenite/stacks.ts";
import { createSourceHooks, type SourceHooks } from "./source-hooks.ts";
import { ZONE_COMMANDS } from "./zones/commands.ts";
import { ZONE_HOOKS } from "./zones/hooks.ts";
import { ZoneSurvey } from "./zones/survey.ts";
import { Walls } from "./zones/walls.ts";
import { Zones } from "./zones/zones.ts";

export type { Carried } from "./carried/carried.ts";
export { phaseName } from "./dose/describe.ts";
export type { Dose } from "./dose/dose.ts";
export type { DoseState } from "./dose/dose-state.ts";
export { isImmune } from "./dose/immunity.ts";
export type { Outfits } from "./dose/outfits.ts";
export { suitNote } from "./dose/suit-notes.ts";
export { takingWarning, undressingWarning, type WarningDependencies } from "./dose/warnings.ts";
export type { Fallout, FalloutArea } from "./fallout/fallout.ts";
export type { DustMap } from "./layers/dust-map.ts";
export type { LayerPlacer } from "./layers/layer-placer.ts";
export { canBearDust, cellUnderfoot, isBare, isNarrow, layerIn } from "./layers/layer.ts";
export type { LayerOwners } from "./layers/owners.ts";
export type { RicenitePiles } from "./ricenite/piles.ts";
export { deadlineOf, hasNewerDeadline, riceniteUntil, type RiceniteStacks } from "./ricenite/stacks.ts";
export type { Reach, ZoneSurvey } from "./zones/survey.ts";
export { ANY_SHIELD } from "./zones/wall-snapshot.ts";
export type { Walls } from "./zones/walls.ts";
export { elementName, zoneName } from "./zones/zone.ts";
export type { Zones } from "./zones/zones.ts";

export interface RadiationServices extends CoreServices {
  readonly riceniteStacks: RiceniteStacks;
  readonly ricenitePiles: RicenitePiles;
  readonly carried: Carried;
  readonly fallout: Fallout;
  readonly dustMap: DustMap;
  readonly layerOwners: LayerOwners;
  readonly layerPlacer: LayerPlacer;
  readonly layerRemover: LayerRemover;
  readonly footsteps: Footsteps;
  readonly sourceHooks: SourceHooks;
  readonly zones: Zones;
  readonly walls: Walls;
  readonly survey: ZoneSurvey;
  readonly outfits: Outfits;
  readonly dose: Dose;
}

function install(below: CoreServices): RadiationServices {
  const { subjects, mobFinder, events } = below;

  const riceniteStacks = new RiceniteStacks(below);
  const ricenitePiles = new RicenitePiles(below, riceniteStacks);
  new DroppedRicenite(below, riceniteStacks);
  const carried = new Carried(subjects, events, riceniteStacks);
  guardShulkerBoxes(below, subjects);

  const fallout = new Fallout(below, mobFinder);
  const dustMap = new DustMap(below, subjects, mobFinder);
  const layerOwners = new LayerOwners(below);
  const layerPlacer = new LayerPlacer(below, subjects, ricenitePiles, dustMap, layerOwners);
  const dustSettling = new DustSettling(below, subjects, riceniteStacks, layerPlacer);
  const layerRemover = new LayerRemover(below, ricenitePiles, dustSettling, layerOwners);
  watchSupports(below, layerRemover);
  const footfalls = new Footfalls(ricenitePiles, dustMap, fallout, layerOwners);
  const footsteps = new Footsteps(below, subjects, events, footfalls, dustMap, fallout);
  reactToLayers(below, events);

  const zones = new Zones(below, mobFinder);
  const walls = new Walls(below, subjects, zones);
  const survey = new ZoneSurvey(below, zones, walls);

  const outfits = new Outfits(below, subjects);
  const dose = new Dose(
    below,
    subjects,
    events,
    { carried, footsteps, survey },
    new Grace(below.settings, survey, fallout),
    outfits,
    below.damage,
  );

  showAmbience({ subjects, carried, footsteps, ricenitePiles, fallout });
  sweepOrphans(below, subjects, { ricenitePiles, dustMap, layerOwners, zones });
  const layers = {
    fallout,
    dustMap,
    layerOwners,
    layerPlacer,
    layerRemover,
    footsteps,
    sourceHooks: createSourceHooks(below),
  };
  return { ...below, ...layers, riceniteStacks, ricenitePiles, carried, zones, walls, survey, outfits, dose };
}

export const RADIATION: Group<CoreServices, RadiationServices> = {
  install,
  commands: [...ZONE_COMMANDS, DOSE_COMMAND, PROBE_COMMAND, IMMUNE_COMMAND],
  blockHooks: [COOLING_HOOKS, LAYER_HOOKS, ...ZONE_HOOKS, AURA_HOOKS],
};
