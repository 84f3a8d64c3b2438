import { MAX_DOSE } from "../units.ts";
import { BES_SCHEMA } from "./bes-schema.ts";
import { GEAR_SCHEMA } from "./gear-schema.ts";
import {
  EQUIPMENT_SCHEMA,
  HEAT_SCHEMA,
  MACHINES_SCHEMA,
  PROCESSES_SCHEMA,
  REACTOR_SCHEMA,
  type COST_SETTINGS,
} from "./production-schema.ts";
import {
  choice,
  ids,
  integer,
  number,
  toggle,
  type NumberSetting,
  type Origin,
  type Range,
  type ValueOf,
} from "./setting.ts";
import { SITES_SCHEMA } from "./sites-schema.ts";
import { WEAPONS_SCHEMA } from "./weapons-schema.ts";

export const DOSE_RANGE: Range = [0, MAX_DOSE];
export const ZONE_RADIUS_RANGE: Range = [1, 128];
export const ZONE_MINUTES_RANGE: Range = [0.05, 1440];
const SPEED_RANGE: Range = [0.01, 1000];
const UP_TO_AN_HOUR: Range = [0, 3600];

function cappedElement(holdOrigin: Origin): Record<"speed" | "cap" | "jump" | "hold", NumberSetting> {
  return {
    speed: number("dose/s", SPEED_RANGE, "invented", "How fast one unit raises the dose"),
    cap: number("dose", [1, MAX_DOSE], "spec", "The highest dose that it can give"),
    jump: number("dose", DOSE_RANGE, "invented", "Added on stepping into its layer"),
    hold: number("s", UP_TO_AN_HOUR, holdOrigin, "How long effects are held after reaching its cap"),
  };
}

/** Describes every key of `data/balance.json`. Its type, validation, JSON schema and docs table all come from here. */
export const BALANCE_SCHEMA = {
  dose: {
    energite: cappedElement("spec"),
    aigerite: cappedElement("invented"),
    viercite: cappedElement("spec"),
    allenite: cappedElement("spec"),
    ricenite: {
      speed: number("dose/s", SPEED_RANGE, "invented", "How fast a weakened class 5 field raises the dose"),
      hold: number("s", UP_TO_AN_HOUR, "ruling", "How long effects are held after a class 5 field"),
      death_delay: number("s", [0, 60], "spec", "From direct contact to death"),
      lifetime: number("s", [1, 3600], "spec", "From its creation until it is cooled mixture"),
    },
    phases: {
      mild: number("dose", [1, MAX_DOSE], "spec", "Phase 1 starts at this dose"),
      moderate: number("dose", DOSE_RANGE, "spec", "Phase 2 starts above this dose"),
      severe: number("dose", DOSE_RANGE, "spec", "Phase 3 starts above this dose"),
      coma: number("dose", DOSE_RANGE, "spec", "The coma starts above this dose"),
      lethal: number("dose", DOSE_RANGE, "ruling", "Damage starts above this dose"),
    },
    damage: {
      lethal: number("HP/s", [0, 100], "spec", "Damage in the lethal phase"),
      full_scale: number("HP/s", [0, 100], "spec", "Damage at a dose of 1000"),
    },
    stacking: {
      per_doubling: number("× speed", [0, 2], "invented", "Added each time the units of an element double"),
      limit: number("× speed", [1, 10], "invented", "The most that quantity can do"),
    },
    decay: {
      delay: number("s", UP_TO_AN_HOUR, "ruling", "How long the dose stays put before it falls"),
      fast: number("dose/s", SPEED_RANGE, "ruling", "The fall above the knee"),
      knee: number("dose", DOSE_RANGE, "ruling", "Where the fall slows"),
      slow: number("dose/s", SPEED_RANGE, "invented", "The fall below the knee"),
    },
    hold: {
      minimum: number("s", UP_TO_AN_HOUR, "spec", "The shortest hold"),
      carried_keeps_all: toggle("ruling", "A carried source holds all its phase's effects, blindness too"),
    },
    milk_limit: number("dose", DOSE_RANGE, "ruling", "Milk lowers the dose to this"),
    respawn_grace: number("s", UP_TO_AN_HOUR, "invented", "Freedom from all EF after a respawn"),
  },
  layers: {
    settle_time: number("s", [0, 60], "invented", "How long thrown dust rests before it is a layer"),
    spill_radius: integer("blocks", [0, 4], "invented", "How far a full pile spills"),
    jump_cooldown: number("s", UP_TO_AN_HOUR, "invented", "Between two jumps from one element's layers"),
    fumble_class: integer("class", [1, 5], "spec", "From this class a layer makes a player drop the held item"),
    fumble_cooldown: number("s", UP_TO_AN_HOUR, "invented", "Between two such drops"),
  },
  zones: {
    edge_cap: number("dose", DOSE_RANGE, "invented", "The cap at a zone's edge, and the least dose in its core"),
    edge_speed: number("× speed", [0.01, 1], "invented", "The least that the fringe does"),
    marker: {
      radius: number("blocks", ZONE_RADIUS_RANGE, "spec", "The reach of a marker's zone"),
      core_share: number("× radius", [0, 1], "invented", "The reach of its core"),
      minutes: number("min", ZONE_MINUTES_RANGE, "spec", "Its life"),
      full_minutes: number("min", [0, 1440], "spec", "How much of that life is at full strength"),
    },
    block: {
      radius: number("blocks", [1, 16], "invented", "The reach of a placed block of an element"),
      core: number("blocks", [0, 16], "invented", "The reach of its core"),
    },
  },
  shielding: {
    classes_per_block: integer("classes", [0, 5], "invented", "What each Teltnite block takes off a field"),
    blocks_to_stop: integer("blocks", [1, 16], "invented", "This much Teltnite, or one T-Iridium, stops everything"),
  },
  bes: BES_SCHEMA,
  sites: SITES_SCHEMA,
  processes: PROCESSES_SCHEMA,
  machines: MACHINES_SCHEMA,
  reactor: REACTOR_SCHEMA,
  equipment: EQUIPMENT_SCHEMA,
  gear: GEAR_SCHEMA,
  weapons: WEAPONS_SCHEMA,
  heat: HEAT_SCHEMA,
  work: {
    blocks_per_tick: integer(
      "blocks",
      [50, 32_000],
      "invented",
      "The most that craters, fallout and sites change in a tick",
    ),
    milliseconds_per_tick: number("ms", [1, 50], "invented", "The script time that they may take in a tick"),
  },
  achievements: {
    cotton_legs_dose: number("dose", [1, MAX_DOSE], "spec", "The dose to recover from for «Ватные ноги»"),
    sapper_counts_old: toggle("ruling", "An old device's roll also earns «Сапёр ошибается один раз»"),
    subject_17_range: number("blocks", [1, 128], "spec", "How near to stand for «Опыт номер 17»"),
    subject_17_seconds: number("s", [0, 60], "ruling", "How long to stay alive after it"),
  },
  ef_radiation_whitelist: ids("spec", "Entity types that EF does not touch"),
  give_guide: toggle("invented", "Each new player is given the guide book"),
  console_language: choice(["ru", "en"], "invented", "The language of replies on the server console"),
} as const;

export type Cost = ValueOf<typeof COST_SETTINGS>;
/** A process that a designer adds brings its own keys. */
export type Balance = ValueOf<typeof BALANCE_SCHEMA> & { readonly processes: Readonly<Partial<Record<string, Cost>>> };
export type DoseBalance = Balance["dose"];

/** The first key of each pair may not exceed the second. */
export const ORDERED_KEYS: readonly (readonly [string, string])[] = [
  ["dose.phases.mild", "dose.phases.moderate"],
  ["dose.phases.moderate", "dose.phases.severe"],
  ["dose.phases.severe", "dose.phases.coma"],
  ["dose.phases.coma", "dose.phases.lethal"],
  ["zones.marker.full_minutes", "zones.marker.minutes"],
  ["zones.block.core", "zones.block.radius"],
  ["machines.press.coolest", "machines.press.hottest"],
  ["reactor.leak.core", "reactor.leak.radius"],
  ["bes.crater.radius", "bes.crater.max_radius"],
  ["bes.leak.core", "bes.leak.radius"],
  ["bes.epicentre.core", "bes.epicentre.radius"],
  ["bes.misfire.core", "bes.misfire.radius"],
  ["sites.mine.fewest_devices", "sites.mine.most_devices"],
];
