/** One reactor with fuel and turbines, stepped through the game's model from a steady normal run. */
import {
  burnOf,
  COLD,
  isAtPeak,
  powerOf,
  ruptureOf,
  steadyState,
  STEP_SECONDS,
  stepCore,
  ventCore,
  ventYield,
} from "../../scripts/rules/reactor.ts";
import type { Core, Drive, ReactorRules, Rupture } from "../../scripts/rules/reactor.ts";
import { NORMAL } from "../shared/economy/reactor-steps.ts";

const HORIZON = 60 * 60;
const GAUGES = ["temperature", "pressure", "singularity", "integrity"] as const;

export const OVERDRIVE: Drive = { ...NORMAL, overdrive: true };
/** How long an attentive player takes to click. */
export const REACTION = 2;

/** What the operator does. */
interface Handling {
  readonly drive: Drive;
  /** The second at which the feed is cut. */
  readonly cutsAt?: number;
  /** Seconds from a peak to its venting. */
  readonly ventsAfter?: number;
}

export interface Run {
  /** One for each step, from the start until the end or until nothing changes any more. */
  readonly cores: readonly Core[];
  readonly seconds: number;
  readonly rupture: Rupture | undefined;
  /** The second at which each began. */
  readonly peaks: readonly number[];
  readonly energy: number;
  readonly fuel: number;
  /** With pressed Allenite and cryostat room to spare. */
  readonly ricenite: number;
}

export function runReactor({ drive, cutsAt = Infinity, ventsAfter = Infinity }: Handling, rules: ReactorRules): Run {
  const warm = steadyState(NORMAL, rules);
  // With no cooling at all there is no steady state to start from.
  let core = Number.isFinite(warm.temperature) ? warm : COLD;
  const [cores, peaks]: [Core[], number[]] = [[core], []];
  let [seconds, energy, fuel, ricenite] = [0, 0, 0, 0];
  while (seconds < HORIZON && !ruptureOf(core, rules)) {
    if (isAtPeak(core) && seconds >= (peaks.at(-1) ?? 0) + ventsAfter) {
      ricenite += ventYield(core, Infinity, Infinity, rules);
      core = ventCore(core, rules);
    }
    const now = seconds < cutsAt ? drive : { ...drive, feed: 0 };
    const next = stepCore(core, now, rules);
    seconds += STEP_SECONDS;
    energy += powerOf(core, now, rules) * STEP_SECONDS;
    fuel += burnOf(now, rules);
    if (isAtPeak(next) && !isAtPeak(core)) peaks.push(seconds);
    const isSettled = GAUGES.every((gauge) => next[gauge] === core[gauge]);
    core = next;
    cores.push(core);
    if (isSettled && !isAtPeak(core) && (now.feed === 0 || cutsAt === Infinity)) {
      energy += powerOf(core, now, rules) * (HORIZON - seconds);
      fuel += (burnOf(now, rules) * (HORIZON - seconds)) / STEP_SECONDS;
      seconds = HORIZON;
    }
  }
  return { cores, seconds, rupture: ruptureOf(core, rules), peaks, energy, fuel, ricenite };
}

/** Vented at every peak. */
export function runTendedOverdrive(rules: ReactorRules): Run {
  return runReactor({ drive: OVERDRIVE, ventsAfter: REACTION }, rules);
}
