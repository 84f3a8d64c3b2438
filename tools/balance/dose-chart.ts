import { max, range } from "d3-array";
import type { DoseBalance } from "../../scripts/rules/balance/schema.ts";
import { phaseBands } from "../../scripts/rules/phases.ts";
import type { EfClass } from "../../scripts/rules/source.ts";
import { MAX_DOSE } from "../../scripts/rules/units.ts";
import type { LineChart, Series } from "../shared/report/line-chart.ts";
import type { Point } from "../shared/report/downsample.ts";
import { elementTitle, phaseTitle } from "./names.ts";
import type { Say, Text } from "./text.ts";

const COLOURS: Readonly<Record<EfClass, string>> = {
  1: "#66dd7a",
  2: "#35e0d0",
  3: "#62a8ff",
  4: "#c79bff",
  5: "#ff7a7a",
};
const SAMPLES = 400;

export const SECONDS: Text = ["секунды", "seconds"];

export function elementSeries(say: Say, efClass: EfClass, points: readonly Point[], endsInDeath = false): Series {
  return { label: say(elementTitle(efClass)), colour: COLOURS[efClass], points, endsInDeath };
}

export function sample(end: number, valueAt: (x: number) => number): Point[] {
  return range(SAMPLES + 1).map((index) => [(end * index) / SAMPLES, valueAt((end * index) / SAMPLES)]);
}

/** The dose over its phases. */
export function doseChart(
  say: Say,
  title: Text,
  xLabel: Text,
  series: readonly Series[],
  rules: DoseBalance,
): LineChart {
  const bands = phaseBands(rules).map(({ phase, from, to }) => {
    return { label: say(phaseTitle(phase)), from, to, colour: phase === "lethal" ? "#ff7a7a" : "#7d908e" };
  });
  const xMax = Math.max(1, max(series, ({ points }) => points.at(-1)?.[0]) ?? 0);
  return { title: say(title), xLabel: say(xLabel), xMax, yMax: MAX_DOSE, series, bands };
}
