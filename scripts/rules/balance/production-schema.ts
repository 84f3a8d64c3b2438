import { integer, number, type Range } from "./setting.ts";

const ENERGY: Range = [0, 100_000_000];
const DEGREES: Range = [20, 10_000];

/** The keys of a process, whether it is listed below or brings them from `data/design/processes.jsonc`. */
export const COST_SETTINGS = {
  seconds: number("s", [1, 3600], "invented", "How long one batch takes"),
  energy: number("HE", ENERGY, "invented", "The HE that one batch uses, or for coal gives"),
} as const;

export const PROCESSES_SCHEMA = {
  disassembly: COST_SETTINGS,
  research: COST_SETTINGS,
  coal: COST_SETTINGS,
  gas: COST_SETTINGS,
  cloth: COST_SETTINGS,
  suit: COST_SETTINGS,
  energite: COST_SETTINGS,
  aigerite: COST_SETTINGS,
  viercite: COST_SETTINGS,
  depletion: COST_SETTINGS,
  casting: COST_SETTINGS,
  bath: COST_SETTINGS,
  centrifuge: COST_SETTINGS,
  press: COST_SETTINGS,
  t_iridium: COST_SETTINGS,
  foil: COST_SETTINGS,
  bes: COST_SETTINGS,
  ricenite: COST_SETTINGS,
  settling: COST_SETTINGS,
  mk4: COST_SETTINGS,
  mk5: COST_SETTINGS,
} as const;

export const MACHINES_SCHEMA = {
  time_factor: number("× time", [0.01, 100], "invented", "Multiplies the time of every process"),
  energy_factor: number("× HE", [0, 100], "invented", "Multiplies the HE that every process uses"),
  battery: integer("HE", [1, 1_000_000_000], "invented", "What a battery holds"),
  buffer: integer("HE", [1, 1_000_000_000], "invented", "What a generator or a reactor holds itself"),
  cryostat: number("HE/s", [0, 100_000], "invented", "What a cryostat draws while it holds Ricenite"),
  duct: {
    moves: integer("moves/s", [1, 100], "invented", "How often one duct network moves items"),
    items: integer("items", [1, 64], "invented", "The most that one move carries"),
  },
  press: {
    coolest: number("°C", DEGREES, "spec", "It stamps from this heat"),
    hottest: number("°C", DEGREES, "spec", "And up to this; it aims between the two"),
    heating: number("°C/s", [1, 10_000], "invented", "How fast it heats"),
    cooling: number("°C/s", [0, 10_000], "invented", "How fast it cools when it is not working"),
    heating_power: number("HE/s", [0, 1_000_000], "invented", "What heating draws"),
  },
} as const;

export const REACTOR_SCHEMA = {
  fuel_seconds: number("s", [1, 3600], "invented", "How long one unit of fuel burns at full feed"),
  power: number("HE/s", [0, 10_000_000], "invented", "What it makes at full feed in normal mode"),
  waste_every: integer("units", [1, 1000], "invented", "One unit of fuel in this many becomes waste"),
  heating: number("°C/s", [0, 10_000], "invented", "How fast full feed heats it"),
  idle_cooling: number("per second", [0, 1], "invented", "The share of its heat that it loses with no loop"),
  loop_cooling: number("per second", [0, 1], "invented", "The share that full cooling takes besides"),
  water_cooling: number("share", [0, 1], "invented", "What a water loop gives of a coolant loop's cooling"),
  overheat: number("°C", DEGREES, "invented", "Above this it wears while it is fed"),
  overheat_wear: number("%/s", [0, 100], "invented", "How fast it wears then"),
  rupture_pressure: number("bar", [1, 10_000], "invented", "It bursts at this pressure"),
  vent_relief: number("bar", [0, 10_000], "invented", "The pressure that one venting lets out"),
  vent_yield: integer("units", [0, 16], "invented", "The pressed Allenite that venting at a peak turns to Ricenite"),
  repair: number("per cent", [1, 100], "invented", "The integrity that one Teltnite dust restores"),
  leak: {
    class: integer("class", [1, 4], "invented", "The zone round one that runs without all of its pipes"),
    core: number("blocks", [0, 128], "invented", "Its core"),
    radius: number("blocks", [1, 128], "invented", "Its reach"),
  },
  overdrive: {
    least_feed: number("share", [0, 1], "invented", "Overdrive needs this much feed"),
    heating: number("× heat", [1, 100], "invented", "Multiplies the heating"),
    power: number("× HE", [0, 1000], "invented", "Multiplies the power"),
    peak_power: number("× HE", [0, 1000], "invented", "Multiplies it at a Singularity State of 100"),
    peak_pressure: number("bar/s", [0, 1000], "invented", "How fast pressure climbs at the peak"),
    singularity_rise: number("%/s", [0, 100], "invented", "How fast the Singularity State climbs at 60 bar"),
    singularity_fall: number("%/s", [0, 100], "invented", "How fast it falls in normal mode"),
    wear: number("%/s", [0, 100], "invented", "How fast overdrive wears the reactor"),
  },
} as const;

export const EQUIPMENT_SCHEMA = {
  vacuum_radius: integer("blocks", [1, 8], "invented", "How far the vacuum reaches"),
  sprayer_seconds: number("s", [1, 3600], "invented", "What one spraying cuts off a zone"),
  sprayer_class: integer("class", [1, 5], "invented", "The strongest zone that the sprayer works on"),
  cryostat_charge: integer("HE", [1, 100_000_000], "invented", "What a portable cryostat holds"),
  cryostat_units: integer("units", [1, 64], "invented", "The Ricenite that it takes, with any that has cooled in it"),
  safe_stacks: integer("stacks", [1, 18], "invented", "What a transport safe holds"),
} as const;

const HEAT: Range = [0, 1_000_000];

export const HEAT_SCHEMA = {
  viercite: number("heat", HEAT, "invented", "The heat of one unit of Viercite"),
  allenite: number("heat", HEAT, "invented", "The heat of one unit of Allenite"),
  water: number("heat", HEAT, "invented", "What one water block takes away, against fire"),
  radius: integer("blocks", [1, 6], "invented", "Heat is summed within this distance"),
  melts: number("heat", HEAT, "invented", "From this heat snow and ice melt"),
  ignites: number("heat", HEAT, "invented", "From this heat wooden chests smoke and may ignite"),
  burns: number("heat", HEAT, "invented", "From this heat players burn"),
  ignite_chance: number("per cent", [0, 100], "invented", "The chance in 10 s that a smoking chest ignites"),
} as const;
