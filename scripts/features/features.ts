/** Builds the features, lowest first. That is also the order in which they take a subject's turn. */
import type { Platform } from "../platform/platform.ts";
import { watchCottonLegs } from "./achievements/cotton-legs.ts";
import { watchSubject17 } from "./achievements/subject-17.ts";
import { watchTriggers } from "./achievements/triggers.ts";
import { showAmbience } from "./ambience/ambience.ts";
import { Blasts } from "./blast/blasts.ts";
import { watchFilmGathering } from "./blast/film.ts";
import { beepWhileMined } from "./bomb/beeping.ts";
import { Detonators } from "./bomb/detonator.ts";
import { Ignition } from "./bomb/ignition.ts";
import { Mining } from "./bomb/mining.ts";
import { Carried } from "./carried/carried.ts";
import { guardShulkerBoxes } from "./carried/shulker-boxes.ts";
import { Fuses } from "./devices/fuses.ts";
import { Damage } from "./damage/damage.ts";
import { Dose } from "./dose/dose.ts";
import { Grace } from "./dose/grace.ts";
import { Outfits } from "./dose/outfits.ts";
import { Surroundings } from "./dose/surroundings.ts";
import { createEquipment } from "./equipment/index.ts";
import type { Equipment } from "./equipment/index.ts";
import { Journal } from "./evidence/journal.ts";
import { Witness } from "./evidence/witness.ts";
import { Fallout } from "./fallout/fallout.ts";
import { ForceFields } from "./gear/force-fields.ts";
import { Gear } from "./gear/gear.ts";
import { serveSuits } from "./gear/index.ts";
import { giveGuides } from "./guide/guide.ts";
import { watchStorageHeat } from "./heat/index.ts";
import { Hud } from "./hud/hud.ts";
import { DustMap } from "./layers/dust-map.ts";
import { Footsteps } from "./layers/footsteps.ts";
import { Lifting } from "./layers/lifting.ts";
import { LayerOwners } from "./layers/owners.ts";
import { Piling } from "./layers/piling.ts";
import { Settling } from "./layers/settling.ts";
import { Machines } from "./machines/machines.ts";
import { News } from "./news/news.ts";
import { patrol } from "./patrol/patrol.ts";
import { Cables } from "./power/cables.ts";
import { PowerGrid } from "./power/power-grid.ts";
import { createRange } from "./range/index.ts";
import type { Range } from "./range/index.ts";
import { runReactors } from "./reactor/index.ts";
import { DroppedRicenite } from "./ricenite/dropped.ts";
import { RicenitePiles } from "./ricenite/piles.ts";
import { RiceniteStacks } from "./ricenite/stacks.ts";
import { createSelftest } from "./selftest/index.ts";
import type { Selftest } from "./selftest/index.ts";
import { createSites } from "./sites/index.ts";
import type { Sites } from "./sites/index.ts";
import { HotSpots } from "./subjects/hot-spots.ts";
import { Subjects } from "./subjects/subjects.ts";
import { createWeapons } from "./weapons/index.ts";
import type { Weapons } from "./weapons/index.ts";
import { openWorkshop } from "./workshop/index.ts";
import { ZoneSurvey } from "./zones/survey.ts";
import { Walls } from "./zones/walls.ts";
import { Zones } from "./zones/zones.ts";

/** What commands and block hooks can reach. */
export interface Features extends Platform {
  readonly subjects: Subjects;
  readonly ricenitePiles: RicenitePiles;
  readonly carried: Carried;
  readonly dustMap: DustMap;
  readonly lifting: Lifting;
  readonly footsteps: Footsteps;
  readonly zones: Zones;
  readonly walls: Walls;
  readonly survey: ZoneSurvey;
  readonly sites: Sites;
  readonly dose: Dose;
  readonly fallout: Fallout;
  readonly fuses: Fuses;
  readonly mining: Mining;
  readonly detonators: Detonators;
  readonly cables: Cables;
  readonly machines: Machines;
  readonly equipment: Equipment;
  readonly gear: Gear;
  readonly weapons: Weapons;
  readonly hud: Hud;
  readonly news: News;
  readonly layerOwners: LayerOwners;
  readonly range: Range;
  readonly journal: Journal;
  readonly selftest: Selftest;
}

export function createFeatures(platform: Platform): Features {
  const subjects = new Subjects(platform);
  const hotSpots = new HotSpots(platform, subjects);
  const news = new News();
  const damage = new Damage(platform, subjects);

  const riceniteStacks = new RiceniteStacks(platform);
  const ricenitePiles = new RicenitePiles(platform, riceniteStacks);
  new DroppedRicenite(platform, riceniteStacks);

  const carried = new Carried(subjects, news, riceniteStacks);
  guardShulkerBoxes(platform, subjects);

  const fallout = new Fallout(platform, hotSpots);

  const dustMap = new DustMap(platform, hotSpots);
  const layerOwners = new LayerOwners(platform.scheduler);
  const piling = new Piling(platform, subjects, ricenitePiles, dustMap, layerOwners);
  const settling = new Settling(platform, subjects, riceniteStacks, piling);
  const lifting = new Lifting(platform, ricenitePiles, settling, layerOwners);
  const footsteps = new Footsteps(platform, subjects, news, ricenitePiles, dustMap, fallout, layerOwners);

  const zones = new Zones(platform, hotSpots);
  const walls = new Walls(platform, zones);
  const survey = new ZoneSurvey(platform, zones, walls);

  const fuses = new Fuses(platform);
  const sites = createSites(platform, subjects, news, damage);

  const outfits = new Outfits(platform, subjects, carried);
  const surroundings = new Surroundings(platform, carried, footsteps, survey);
  const dose = new Dose(
    platform,
    subjects,
    news,
    surroundings,
    new Grace(platform.settings, survey, fallout),
    outfits,
    damage,
  );

  const fields = new ForceFields(platform, subjects, outfits, damage);
  const blasts = new Blasts(platform, {
    subjects,
    news,
    fallout,
    piling,
    zones,
    fuses,
    sites,
    dose,
    fields,
    damage,
    walls,
  });
  watchFilmGathering(platform, fallout);

  const ignition = new Ignition(platform, fuses, sites, blasts);
  const mining = new Mining(platform, { subjects, news, fuses, sites, ignition });
  const detonators = new Detonators(platform, fuses);
  beepWhileMined(platform);

  const powerGrid = new PowerGrid();
  const cables = new Cables(platform, powerGrid);
  const machines = new Machines(platform, powerGrid, news, riceniteStacks);
  openWorkshop(platform, subjects, news, machines, riceniteStacks);

  const below = {
    subjects,
    hotSpots,
    news,
    riceniteStacks,
    ricenitePiles,
    carried,
    fallout,
    dustMap,
    piling,
    settling,
    lifting,
    zones,
    survey,
    sites,
    machines,
  };
  runReactors(platform, below);
  const equipment = createEquipment(platform, below);
  const gear = new Gear(platform, outfits, fields);
  const wearers = serveSuits(platform, { subjects, carried, dose, machines, fields, gear, damage });
  const weapons = createWeapons(platform, { subjects, dose, machines, gear, fields, damage, walls });
  watchStorageHeat(platform, below);
  patrol(platform, subjects, { ricenitePiles, dustMap, layerOwners, zones, silos: sites.silos, cables, machines });

  showAmbience({ ...below, footsteps });
  const hud = new Hud(platform, subjects, carried, dose, wearers);
  watchCottonLegs(news, platform.settings);
  watchSubject17(news, platform.settings, subjects, dose);
  watchTriggers(news, platform.settings);

  giveGuides(platform, subjects);

  const range = createRange(platform, {
    subjects,
    riceniteStacks,
    ricenitePiles,
    dustMap,
    piling,
    layerOwners,
    zones,
    fuses,
    blasts,
    machines,
  });

  const journal = new Journal(platform, news);
  new Witness(platform, subjects, news, dose, journal);

  return {
    ...platform,
    subjects,
    ricenitePiles,
    carried,
    dustMap,
    lifting,
    footsteps,
    zones,
    walls,
    survey,
    sites,
    dose,
    fallout,
    fuses,
    mining,
    detonators,
    cables,
    machines,
    equipment,
    gear,
    weapons,
    hud,
    news,
    layerOwners,
    range,
    journal,
    selftest: createSelftest(platform, { subjects, dustMap, zones, fuses, sites, dose }),
  };
}
