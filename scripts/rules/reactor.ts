/** The reactor's physics, one step at a time. */
import type { Balance } from "./balance/schema.ts";
import { isEfClass } from "./source.ts";

export type ReactorRules = Balance["reactor"];

export const STEP_SECONDS = 0.25;
/** The maximum of both the Singularity State and integrity. */
export const FULL = 100;

const AMBIENT = 20;
/** Pressure settles at the temperature divided by this. */
const DEGREES_PER_BAR = 40;
const SETTLING_SECONDS = 10;
/** The pressure at which the Singularity State climbs at its stated rate. */
const NOMINAL_PRESSURE = 60;
/** Cooling never quite reaches the ambient values, so a core that is this close to them counts as cold. */
const COLD_TOLERANCE = 0.5;

export interface Core {
  readonly temperature: number;
  readonly pressure: number;
  readonly singularity: number;
  readonly integrity: number;
}

/** `feed` and `cooling` run from 0 to 1. */
export interface Drive {
  readonly feed: number;
  readonly cooling: number;
  readonly overdrive: boolean;
}

export type Rupture = "pressure" | "integrity";

/** `cooling` is too weak for the feed, `heat` is left from before, and `leak` is a missing pipe. */
export type Hazard = "cooling" | "heat" | "leak";

export const COLD: Core = {
  temperature: AMBIENT,
  pressure: AMBIENT / DEGREES_PER_BAR,
  singularity: 0,
  integrity: FULL,
};

export function isOverdriven({ feed, overdrive }: Drive, rules: ReactorRules): boolean {
  return overdrive && feed > 0 && feed >= rules.overdrive.least_feed;
}

export function isAtPeak({ singularity }: Core): boolean {
  return singularity >= FULL;
}

export function isCold({ temperature, pressure, singularity }: Core): boolean {
  return temperature === COLD.temperature && pressure === COLD.pressure && singularity === 0;
}

function heatingOf(drive: Drive, rules: ReactorRules): number {
  return rules.heating * drive.feed * (isOverdriven(drive, rules) ? rules.overdrive.heating : 1);
}

function lossOf({ cooling }: Drive, rules: ReactorRules): number {
  return rules.idle_cooling + rules.loop_cooling * cooling;
}

/** Where temperature and pressure settle if nothing changes and nothing bursts. */
export function steadyState(drive: Drive, rules: ReactorRules): Core {
  const heating = heatingOf(drive, rules);
  const temperature = AMBIENT + (heating === 0 ? 0 : heating / lossOf(drive, rules));
  return { ...COLD, temperature, pressure: temperature / DEGREES_PER_BAR };
}

/** Whether a fed core at this temperature wears out, or comes to the pressure at which it bursts. */
export function isTooHot(temperature: number, rules: ReactorRules): boolean {
  return (
    (temperature > rules.overheat && rules.overheat_wear > 0) || temperature / DEGREES_PER_BAR >= rules.rupture_pressure
  );
}

/**
 * Why it cannot be left to run in normal mode; empty if it can. The temperature only moves towards the steady one, so
 * the two ends decide. Overdrive is hot on purpose, and somebody has started it.
 */
export function hazardsOf(core: Core, drive: Drive, isSealed: boolean, rules: ReactorRules): Hazard[] {
  const hazards: Hazard[] = [];
  if (isTooHot(steadyState({ ...drive, overdrive: false }, rules).temperature, rules)) hazards.push("cooling");
  else if (!drive.overdrive && isTooHot(core.temperature, rules)) hazards.push("heat");
  if (!isSealed && isEfClass(rules.leak.class)) hazards.push("leak");
  return hazards;
}

/** The core after `STEP_SECONDS`. */
export function stepCore(core: Core, drive: Drive, rules: ReactorRules): Core {
  const { temperature, pressure, singularity, integrity } = core;
  const [isOver, { overdrive }] = [isOverdriven(drive, rules), rules];
  if (
    drive.feed === 0 &&
    singularity === 0 &&
    temperature - AMBIENT < COLD_TOLERANCE &&
    pressure - COLD.pressure < COLD_TOLERANCE
  )
    return { ...COLD, integrity };

  const warming = heatingOf(drive, rules) - lossOf(drive, rules) * (temperature - AMBIENT);
  const surge = isOver && isAtPeak(core) ? overdrive.peak_pressure : 0;
  const pressureRise = (temperature / DEGREES_PER_BAR - pressure) / SETTLING_SECONDS + surge;
  const climb = isOver ? (overdrive.singularity_rise * pressure) / NOMINAL_PRESSURE : -overdrive.singularity_fall;
  const wear =
    (isOver ? overdrive.wear : 0) + (temperature > rules.overheat && drive.feed > 0 ? rules.overheat_wear : 0);
  return {
    temperature: temperature + warming * STEP_SECONDS,
    pressure: pressure + pressureRise * STEP_SECONDS,
    singularity: Math.min(FULL, Math.max(0, singularity + climb * STEP_SECONDS)),
    integrity: Math.max(0, integrity - wear * STEP_SECONDS),
  };
}

export function ruptureOf({ pressure, integrity }: Core, rules: ReactorRules): Rupture | undefined {
  if (pressure >= rules.rupture_pressure) return "pressure";
  return integrity <= 0 ? "integrity" : undefined;
}

/** HE a second, with every turbine in place. */
export function powerOf(core: Core, drive: Drive, rules: ReactorRules): number {
  const { power, peak_power: peakPower } = rules.overdrive;
  const boost = isAtPeak(core) ? peakPower : power;
  return rules.power * drive.feed * (isOverdriven(drive, rules) ? boost : 1);
}

/** The share of one unit of fuel that a step burns. */
export function burnOf({ feed }: Drive, rules: ReactorRules): number {
  return (feed * STEP_SECONDS) / rules.fuel_seconds;
}

/** `sinceWaste` counts the units of fuel burnt since the last one that became waste. */
export function isWasteNext(sinceWaste: number, rules: ReactorRules): boolean {
  return sinceWaste + 1 >= rules.waste_every;
}

export function ventCore(core: Core, rules: ReactorRules): Core {
  return { ...core, pressure: Math.max(0, core.pressure - rules.vent_relief), singularity: 0 };
}

/** The Ricenite that venting now would make. */
export function ventYield(core: Core, pressed: number, cryostatRoom: number, rules: ReactorRules): number {
  return isAtPeak(core) ? Math.min(rules.vent_yield, pressed, cryostatRoom) : 0;
}

export function repairCore(core: Core, rules: ReactorRules): Core {
  return { ...core, integrity: Math.min(FULL, core.integrity + rules.repair) };
}

/**
 * What the core's windows show. 0 is cold, 1 to 3 grow brighter with heat, and 4 is overheated. In overdrive, 5 to 8
 * are the quarters of the Singularity State, and 9 is the peak.
 */
export function reactorGlow(
  core: Core,
  { isFed, overdrive }: { isFed: boolean; overdrive: boolean },
  rules: ReactorRules,
): number {
  if (overdrive || isAtPeak(core)) return 5 + Math.floor((4 * core.singularity) / FULL);
  const heat = [0.03, 0.17, 0.5, 1].filter(
    (share) => core.temperature > AMBIENT + share * (rules.overheat - AMBIENT),
  ).length;
  return Math.max(heat, Number(isFed));
}
