import { scaleLinear, scaleUtc } from "d3-scale";
import { line } from "d3-shape";
import { formatClock } from "./format.ts";
import { html, type Markup } from "./html.ts";
import { downsample, type Point } from "./downsample.ts";

// Rows that stack over one time axis. Only the curves are stretched to the page's width;
// labels are placed by percentage, so they keep their size on a phone.

/** In seconds. */
export type Period = readonly [start: number, end: number];

export interface Band {
  readonly label: string;
  readonly from: number;
  readonly to: number;
  readonly colour: string;
}

interface StepChart {
  /** For screen readers. */
  readonly description: string;
  readonly period: Period;
  readonly max: number;
  readonly ticks: readonly number[];
  readonly formatTick?: (tick: number) => string;
  /** In pixels. */
  readonly height: number;
  readonly colour: string;
  /** Each value holds until the next point. */
  readonly points: readonly Point[];
  /** How finely the curve is kept. */
  readonly columns: number;
  readonly label?: string;
  readonly bands?: readonly Band[];
}

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly hint: string;
  readonly className: string;
}

const CANVAS = 1000;

export function lengthOf([start, end]: Period): number {
  return end - start;
}

export function percentAlong(domain: readonly [number, number]): (value: number) => string {
  const scale = scaleLinear(domain, [0, 100]).clamp(true);
  return (value) => `${Number(scale(value).toFixed(2))}%`;
}

export function stepChart(chart: StepChart): Markup {
  const { period, max, bands = [], formatTick = String } = chart;
  const x = scaleLinear(period, [0, CANVAS]);
  const y = scaleLinear([0, max], [CANVAS, 0]);
  const up = percentAlong([0, max]);
  const curve = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  ).digits(1);
  // The corners are made before thinning, so that a thinned slope is a slope and a plateau stays level.
  const corners = chart.points.flatMap((point, index): Point[] => [
    [point[0], (chart.points[index - 1] ?? point)[1]],
    point,
  ]);
  const path = curve(downsample(corners, lengthOf(period) / chart.columns)) ?? "";
  return html`<div class="chart" style="height:${chart.height}px">
    ${bands.map(
      ({ label, from, to, colour }) =>
        html`<div class="band" style="bottom:${up(from)};height:${up(to - from)};--tone:${colour}">
          <span class="name">${label}</span>
        </div>`,
    )}
    ${chart.ticks.map((tick) => html`<span class="tick" style="bottom:${up(tick)}">${formatTick(tick)}</span>`)}
    <svg viewBox="0 0 ${CANVAS} ${CANVAS}" preserveAspectRatio="none" role="img" aria-label="${chart.description}">
      <path d="${path}" stroke="${chart.colour}" />
    </svg>
    ${chart.label !== undefined && html`<span class="name">${chart.label}</span>`}
  </div>`;
}

export function lane(label: string, period: Period, spans: readonly Span[]): Markup {
  const along = percentAlong(period);
  const bars = spans.map(
    ({ from, to, text, hint, className }) =>
      html`<b class="${className}" style="left:${along(from)};width:${along(period[0] + to - from)}" title="${hint}"
        >${text}</b
      >`,
  );
  return html`<div class="lane">${bars}<span class="name">${label}</span></div>`;
}

export function timeAxis(period: Period): Markup {
  const along = percentAlong(period);
  // A time scale ticks at 15 s, 5 min and 3 h, where a linear one would tick at 200 s.
  const ticks = scaleUtc([period[0] * 1000, period[1] * 1000], [0, 1])
    .ticks(7)
    .map((date) => date.getTime() / 1000);
  const decimals = ticks.every(Number.isInteger) ? 0 : 2;
  const labels = ticks.map((tick) => html`<span style="left:${along(tick)}">${formatClock(tick, decimals)}</span>`);
  return html`<div class="axis">${labels}</div>`;
}
