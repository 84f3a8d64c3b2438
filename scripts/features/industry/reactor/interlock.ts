/** Keeps the feed shut while the reactor cannot be left alone, unless a player has accepted the risk. */
import { joined, say, type Line, type Phrase } from "../../../platform/messages.ts";
import { hazardsOf, type Hazard, type ReactorRules } from "../../../rules/reactor.ts";
import type { ReactorState } from "./state.ts";
import type { StructureStats } from "./structures.ts";

export const HAZARD_TEXT: Readonly<Record<Hazard, Phrase>> = {
  cooling: say("energatives.reactor.hazard_cooling"),
  heat: say("energatives.reactor.hazard_heat"),
  leak: say("energatives.reactor.hazard_leak"),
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

/** Why the interlock holds the feed, if it does. */
export function whyLocked(state: ReactorState, stats: StructureStats, rules: ReactorRules): Line | undefined {
  const hazards = hazardsIn(state, stats, rules).filter((hazard) => !isAccepted(hazard, state));
  if (hazards.length === 0) return undefined;
  return joined([say("energatives.reactor.locked"), ...hazards.map((hazard) => HAZARD_TEXT[hazard])], " ");
}
