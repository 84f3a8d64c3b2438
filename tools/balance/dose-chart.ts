import { max, range } from "d3-array";
import type { DoseBalance } from "../../scripts/rules/balance/schema.ts";
import { phaseBands } from "../../scripts/rules/phases.ts";
import type { EfClass } from "../../scripts/rules/source.ts";
import { MAX_DOSE } from "../../scripts/rules/units.ts";
import { elementName } from "../shared/report/element-name.ts";
import type { LineChart, Series } from "../shared/report/line-chart.ts";
import type { Point } from "../shared/report/downsample.ts";

const COLOURS: Readonly<Record<EfClass, string>> = {
  1: "#66dd7a",
  2: "#35e0d0",
  3: "#62a8ff",
  4: "#c79bff",
  5: "#ff7a7a",
};
const SAMPLES = 400;

export function elementSeries(efClass: EfClass, points: readonly Point[], endsInDeath = false): Series {
  return { label: elementName(efClass), colour: COLOURS[efClass], points, endsInDeath };
}

export function sample(end: number, valueAt: (x: number) => number): Point[] {
  return range(SAMPLES + 1).map((index) => [(end * index) / SAMPLES, valueAt((end * index) / SAMPLES)]);
}

/** The dose over its phases. */
export function doseChart(title: string, xLabel: string, series: readonly Series[], rules: DoseBalance): LineChart {
  const bands = phaseBands(rules).map(({ phase, from, to }) => {
    return { label: phase, from, to, colour: phase === "lethal" ? "#ff7a7a" : "#7d908e" };
  });
  const xMax = Math.max(1, max(series, ({ points }) => points.at(-1)?.[0]) ?? 0);
  return { title, xLabel, xMax, yMax: MAX_DOSE, series, bands };
}
