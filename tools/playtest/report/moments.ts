import { bisector, greatest } from "d3-array";
import type { PhaseBand } from "../../../scripts/rules/phases.ts";
import { toSeconds } from "../../../scripts/rules/units.ts";
import { sampleEvenly } from "../../shared/report/downsample.ts";
import type { History, State } from "./history.ts";
import { phaseAt } from "./setting.ts";
import { describeBriefly } from "./wording.ts";

interface Moment {
  readonly caption: string;
  readonly state: State;
}

/** The action bar is redrawn only now and then, so it shows a change this many seconds later at most. */
const HUD_DELAY_SECONDS = 0.5;

const byTime = bisector((state: State) => state.seconds);

function stateAt({ states, period }: History, seconds: number): State[] {
  const state = states[byTime.right(states, seconds) - 1];
  return state ? [{ ...state, seconds: Math.min(seconds, period[1]) }] : [];
}

/** Once the bar has caught up with the highest dose, if the player lasts that long. */
export function peakOf(history: History): State | undefined {
  const peak = greatest(history.states, ({ dose }) => dose);
  const [shown] = peak ? stateAt(history, peak.seconds + HUD_DELAY_SECONDS) : [];
  return shown?.alive && shown.dose === peak?.dose ? shown : peak;
}

/** The first time in each phase. */
function phaseMoments(history: History, bands: readonly PhaseBand[]): Moment[] {
  return bands.slice(1).flatMap(({ phase }) => {
    const entry = history.states.find(({ dose }) => phaseAt(dose, bands) === phase);
    if (!entry) return [];
    const [shown = entry] = stateAt(history, entry.seconds + HUD_DELAY_SECONDS);
    return [{ caption: `${phase} phase begins`, state: phaseAt(shown.dose, bands) === phase ? shown : entry }];
  });
}

function expectationMoments(history: History): Moment[] {
  return history.steps.flatMap(({ tick, line, instruction, failures }) => {
    const caption = `${failures.length > 0 ? "✗" : "✓"} expect, line ${line}`;
    return "expect" in instruction ? stateAt(history, toSeconds(tick)).map((state) => ({ caption, state })) : [];
  });
}

function actionMoments(history: History): Moment[] {
  return history.steps.flatMap(({ tick, instruction }) => {
    if ("expect" in instruction || "join" in instruction) return [];
    const caption = `after ${describeBriefly(instruction)}`;
    return stateAt(history, toSeconds(tick) + HUD_DELAY_SECONDS).map((state) => ({ caption, state }));
  });
}

/** Up to `limit` different action bars, in order of time. Moments of higher priority are chosen first. */
export function keyMoments(history: History, bands: readonly PhaseBand[], limit: number): Moment[] {
  const peak = peakOf(history);
  const first = history.states.find(({ actionBar }) => actionBar !== "");
  const ranks: Moment[][] = [
    peak && peak.dose > 0 ? [{ caption: "highest dose", state: peak }] : [],
    first ? [{ caption: "first shown", state: first }] : [],
    phaseMoments(history, bands),
    expectationMoments(history),
    actionMoments(history),
  ];
  const seen = new Set([""]);
  const chosen: Moment[] = [];
  for (const rank of ranks) {
    const fresh = rank.filter(({ state }) => !seen.has(state.actionBar) && seen.add(state.actionBar));
    chosen.push(...sampleEvenly(fresh, Math.max(0, limit - chosen.length)));
  }
  return chosen.sort((a, b) => a.state.seconds - b.state.seconds);
}
