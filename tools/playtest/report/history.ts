import { bisector, group } from "d3-array";
import { toSeconds } from "../../../scripts/rules/units.ts";
import type { Counts, Notice, Sample } from "../../engine/protocol.ts";
import type { Period } from "../../shared/report/charts.ts";
import { changesOf } from "../../shared/report/downsample.ts";
import type { PlayedStep, Playthrough } from "../play.ts";
import { chargesOf, type Charges } from "../saved-readings.ts";
import { commonFields } from "../scenario/survey.ts";
import type { SeenScreen } from "../screens.ts";
import { doseOf } from "../snapshot.ts";

/** It lasts until the next state. */
export interface State extends Charges {
  readonly seconds: number;
  readonly dose: number;
  readonly health: number;
  readonly alive: boolean;
  readonly effects: Counts;
  readonly actionBar: string;
}

/** What happened to one player or mob. */
export interface History {
  readonly who: string;
  /** A mob's type. Players have none. */
  readonly type: string | undefined;
  readonly states: readonly State[];
  readonly notices: readonly Notice[];
  readonly screens: readonly SeenScreen[];
  readonly steps: readonly PlayedStep[];
  /** From its arrival to the end of the scenario. */
  readonly period: Period;
}

function stateOf(sample: Sample): State {
  const { tick, health, alive, effects, actionBar } = sample;
  return {
    seconds: toSeconds(tick),
    dose: doseOf(sample),
    health,
    alive,
    effects,
    actionBar,
    ...chargesOf(sample.items),
  };
}

const byTick = bisector((sample: Sample) => sample.tick);

function statesOf(samples: readonly Sample[], steps: readonly PlayedStep[]): State[] {
  // Nobody is sampled while offline, so the last action bar would seem to stay.
  const departures = steps.flatMap(({ tick, instruction }) => {
    const last = "leave" in instruction ? samples[byTick.right(samples, tick) - 1] : undefined;
    return last ? [{ ...last, tick: tick + 1, actionBar: "" }] : [];
  });
  const states = [...samples, ...departures].sort((a, b) => a.tick - b.tick).map(stateOf);
  return changesOf(states, (state) => JSON.stringify({ ...state, seconds: 0 }));
}

export function historiesOf({ timeline, screens, steps, cost }: Playthrough): History[] {
  const noticesByName = group(timeline.notices, ({ who }) => who);
  const screensByName = group(screens, ({ who }) => who);
  const stepsByName = group(steps, ({ instruction }) => commonFields(instruction).who);
  return [...group(timeline.samples, ({ who }) => who)].map(([who, samples]) => {
    const own = stepsByName.get(who) ?? [];
    const [type] = own.flatMap(({ instruction }) => ("spawn" in instruction ? [instruction.spawn.type] : []));
    const notices = noticesByName.get(who) ?? [];
    const period: Period = [toSeconds(own[0]?.tick ?? 0), toSeconds(cost.ticks)];
    return {
      who,
      type,
      states: statesOf(samples, own),
      notices,
      screens: screensByName.get(who) ?? [],
      steps: own,
      period,
    };
  });
}
