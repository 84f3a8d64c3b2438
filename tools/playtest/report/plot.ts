import { max } from "d3-array";
import type { Phase, PhaseBand } from "../../../scripts/rules/phases.ts";
import { FULL_HEALTH, MAX_DOSE, toSeconds } from "../../../scripts/rules/units.ts";
import { lane, lengthOf, stepChart, timeAxis, type Span } from "../../shared/report/charts.ts";
import { formatClock, formatNumber } from "../../shared/report/format.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { changesOf, downsample, type Point } from "../../shared/report/downsample.ts";
import type { PlayedStep } from "../play.ts";
import { ENERGY_COLOUR, gaugeChart } from "./gauge-chart.ts";
import type { History, State } from "./history.ts";
import { clipped, describeBriefly, effectName, numeral } from "./wording.ts";

const BRIGHTEST_LEVEL = 4;
const MAX_STEP_MARKS = 30;
/** A bar of a lane costs about this many times the bytes of a point of a curve. */
const COLUMNS_PER_BAR = 6;

const CHARGES = [
  ["suitCharge", "suit's HE"],
  ["rayGunCharge", "ray gun's HE"],
] as const;

const PHASE_COLOURS: Readonly<Record<Phase, string>> = {
  none: "#849795",
  mild: "#66dd7a",
  moderate: "#35e0d0",
  severe: "#62a8ff",
  coma: "#b98cff",
  lethal: "#ff7a7a",
};

function pointsOf({ states, period }: History, valueOf: (state: State) => number): Point[] {
  const points = changesOf(states, valueOf).map((state): Point => [state.seconds, valueOf(state)]);
  return [...points, [period[1], points.at(-1)?.[1] ?? 0]];
}

/** The stretches in which a level is above zero. */
function spansOf(points: readonly Point[], name: (level: number) => Pick<Span, "text" | "className">): Span[] {
  const end = points.at(-1)?.[0] ?? 0;
  const starts = changesOf(points, ([, level]) => level);
  return starts.flatMap(([from, level], index) => {
    const to = starts[index + 1]?.[0] ?? end;
    const style = name(level);
    return level > 0 ? [{ from, to, ...style, hint: `${style.text}, ${formatClock(from)} to ${formatClock(to)}` }] : [];
  });
}

function effectLanes(history: History, barWidth: number): Markup[] {
  const ids = new Set(history.states.flatMap(({ effects }) => Object.keys(effects)));
  return [...ids].sort().map((id) => {
    const levels = downsample(
      pointsOf(history, ({ effects }) => effects[id] ?? 0),
      barWidth,
    );
    const spans = spansOf(levels, (level) => ({
      text: numeral(level),
      className: `level${Math.min(level, BRIGHTEST_LEVEL)}`,
    }));
    return lane(effectName(id), history.period, spans);
  });
}

function absenceLanes(history: History, barWidth: number): Markup[] {
  const visits = history.steps.flatMap(({ tick, instruction }): Point[] =>
    "join" in instruction || "leave" in instruction ? [[toSeconds(tick), Number("leave" in instruction)]] : [],
  );
  const absences: Record<string, Point[]> = {
    dead: pointsOf(history, ({ alive }) => Number(!alive)),
    offline: [...visits, [history.period[1], visits.at(-1)?.[1] ?? 0]],
  };
  return Object.entries(absences).flatMap(([text, points]) => {
    const spans = spansOf(downsample(points, barWidth), () => ({ text, className: "absent" }));
    return spans.length > 0 ? [lane(text, history.period, spans)] : [];
  });
}

/** Steps too close to tell apart share one mark. */
function stepLane({ steps, period }: History): Markup {
  const clusters: { from: number; steps: PlayedStep[] }[] = [];
  for (const step of steps.filter(({ instruction, failures }) => !("expect" in instruction) || failures.length > 0)) {
    const from = toSeconds(step.tick);
    const last = clusters.at(-1);
    if (last && from - last.from < lengthOf(period) / MAX_STEP_MARKS) last.steps.push(step);
    else clusters.push({ from, steps: [step] });
  }
  const spans = clusters.map(({ from, steps: members }, index): Span => {
    const failed = members.some(({ failures }) => failures.length > 0);
    const names = new Set(members.map(({ instruction }) => describeBriefly(instruction)));
    const text = `${failed ? "✗ " : ""}${clipped([...names].join(", "))}`;
    const hint = `from line ${members[0]?.line ?? ""}: ${text}`;
    return { from, to: clusters[index + 1]?.from ?? period[1], text, hint, className: failed ? "step bad" : "step" };
  });
  return lane("steps", period, spans);
}

/** Dose, health, charge, effects and steps over one time axis. `overlay` is laid over all of them. */
export function plot(history: History, bands: readonly PhaseBand[], columns: number, overlay: Content): Markup {
  const { states, period } = history;
  const fullHealth = Math.ceil(max(states, ({ health }) => health) ?? 0) || FULL_HEALTH;
  const barWidth = (lengthOf(period) / columns) * COLUMNS_PER_BAR;
  const dose = stepChart({
    description: `Dose over time, at most ${formatNumber(max(states, (state) => state.dose) ?? 0)}`,
    period,
    columns,
    max: MAX_DOSE,
    ticks: [...bands.map(({ from }) => from), MAX_DOSE],
    bands: bands.map(({ phase, from, to }) => ({ label: phase, from, to, colour: PHASE_COLOURS[phase] })),
    height: 240,
    colour: "#d8fffa",
    points: pointsOf(history, (state) => state.dose),
  });
  const health = stepChart({
    description: "Health over time",
    label: "health",
    period,
    columns,
    max: fullHealth,
    ticks: [0, fullHealth],
    height: 40,
    colour: "#ff7a7a",
    points: pointsOf(history, (state) => state.health),
  });
  const charges = CHARGES.map(([field, label]) =>
    gaugeChart(
      label,
      ENERGY_COLOUR,
      pointsOf(history, (state) => state[field] ?? 0),
      period,
      columns,
    ),
  );
  return html`<div class="plot">
    ${[dose, health, charges, effectLanes(history, barWidth), absenceLanes(history, barWidth), stepLane(history)]}
    ${timeAxis(period)}${overlay}
  </div>`;
}
