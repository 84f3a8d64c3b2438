/** Keeps the feed shut while the reactor cannot be left alone, unless a player has accepted the risk. */
import { joined, say, type Line, type Phrase } from "../../../platform/messages.ts";
import { hazardsOf, type Hazard, type ReactorRules } from "../../../rules/reactor.ts";
import { stalled, type Status } from "../machines/machine.ts";
import type { ReactorState } from "./state.ts";
import type { StructureStats } from "./structures.ts";

export const HAZARD_TEXT: Readonly<Record<Hazard, readonly [cause: Phrase, advice: Phrase]>> = {
  cooling: [say("energatives.reactor.hazard_cooling"), say("energatives.reactor.hazard_cooling_advice")],
  heat: [say("energatives.reactor.hazard_heat"), say("energatives.reactor.hazard_heat_advice")],
  leak: [say("energatives.reactor.hazard_leak"), say("energatives.reactor.hazard_leak_advice")],
};

export function hazardsIn(state: ReactorState, { cooling, isSealed }: StructureStats, rules: ReactorRules): Hazard[] {
  return hazardsOf(state, { feed: state.throttle, cooling, overdrive: state.overdrive }, isSealed, rules);
}

export function isAccepted(hazard: Hazard, { acceptsHeat, acceptsLeak }: ReactorState): boolean {
  return hazard === "leak" ? acceptsLeak : acceptsHeat;
}

export function accepting(hazards: readonly Hazard[]): Pick<ReactorState, "acceptsHeat" | "acceptsLeak"> {
  return { acceptsHeat: hazards.some((hazard) => hazard !== "leak"), acceptsLeak: hazards.includes("leak") };
}

/** Absent unless the interlock holds the feed. */
export function lockOf(state: ReactorState, stats: StructureStats, rules: ReactorRules): Status | undefined {
  const texts = hazardsIn(state, stats, rules)
    .filter((hazard) => !isAccepted(hazard, state))
    .map((hazard) => HAZARD_TEXT[hazard]);
  if (texts.length === 0) return undefined;
  const [causes, advice] = [texts.map((text) => text[0]), texts.map((text) => text[1])];
  return stalled(joined([say("energatives.reactor.locked"), ...causes], " "), joined(advice, " "));
}

/** For the chat; empty while it works. */
export function obstacleOf(status: Status): Line {
  return status.isWorking ? [] : ["§e", status.reason ?? [], status.advice ? [" §7", status.advice] : []];
}
