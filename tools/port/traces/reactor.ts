/** A cold reactor with fuel and every turbine, one step of its model to a row. */
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import {
  burnOf,
  COLD,
  hazardsOf,
  isAtPeak,
  isOverdriven,
  powerOf,
  ruptureOf,
  STEP_SECONDS,
  stepCore,
  ventCore,
  ventYield,
} from "../../../scripts/rules/reactor.ts";
import type { Drive, ReactorRules } from "../../../scripts/rules/reactor.ts";
import { toTicks } from "../../../scripts/rules/units.ts";
import type { Case, Row } from "./trace.ts";

interface Stage extends Drive {
  readonly seconds: number;
  /** At the first whole second of each peak. */
  readonly vents?: true;
}

const NORMAL = { feed: 1, cooling: 1, overdrive: false };
const WARM_UP: Stage = { ...NORMAL, seconds: 60 };

const SCRIPTS: Readonly<Record<string, readonly Stage[]>> = {
  normal_then_shut_down: [WARM_UP, { ...NORMAL, feed: 0, seconds: 180 }],
  half_cooling: [{ ...NORMAL, cooling: 0.5, seconds: 200 }],
  cooling_lost: [WARM_UP, { ...NORMAL, cooling: 0, seconds: 200 }],
  cooling_lost_and_feed_cut: [
    WARM_UP,
    { ...NORMAL, cooling: 0, seconds: 80 },
    { ...NORMAL, cooling: 0, feed: 0, seconds: 40 },
  ],
  overdrive_vented: [WARM_UP, { ...NORMAL, overdrive: true, vents: true, seconds: 420 }],
  overdrive_not_vented: [WARM_UP, { ...NORMAL, overdrive: true, seconds: 120 }],
  overdrive_short_of_feed: [{ ...NORMAL, feed: 0.25, overdrive: true, seconds: 20 }],
};

/** Ends with the step in which it ruptures, if it does. */
function play(stages: readonly Stage[], rules: ReactorRules): Row[] {
  const rows: Row[] = [];
  let core = COLD;
  for (const { seconds, vents, ...drive } of stages) {
    for (let time = 0; time < seconds && !ruptureOf(core, rules); time += STEP_SECONDS) {
      const vent = vents === true && isAtPeak(core) && Number.isInteger(time);
      const ricenite = vent ? ventYield(core, Infinity, Infinity, rules) : 0;
      if (vent) core = ventCore(core, rules);
      const energy = powerOf(core, drive, rules) * STEP_SECONDS;
      core = stepCore(core, drive, rules);
      rows.push({
        tick: (rows.length + 1) * toTicks(STEP_SECONDS),
        ...drive,
        vent,
        overdriven: isOverdriven(drive, rules),
        ...core,
        energy,
        fuel: burnOf(drive, rules),
        ricenite,
        hazard: hazardsOf(core, drive, true, rules)[0] ?? null,
        rupture: ruptureOf(core, rules) ?? null,
      });
    }
  }
  return rows;
}

export function reactorCases({ reactor }: Balance): Case[] {
  return Object.entries(SCRIPTS).map(([name, stages]) => ({
    name,
    given: { core: COLD, step_ticks: toTicks(STEP_SECONDS) },
    inputs: ["tick", "feed", "cooling", "overdrive", "vent"],
    rows: play(stages, reactor),
  }));
}
