import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { percentAlong, type Band } from "./charts.ts";
import { html, type Markup } from "./html.ts";
import { downsample, type Point } from "./downsample.ts";

export interface Series {
  /** Without one, the curve is not in the legend. */
  readonly label: string;
  readonly colour: string;
  /** A height of `NaN` leaves a gap. */
  readonly points: readonly Point[];
  readonly isDashed?: boolean;
  /** Marks its last point with a cross. */
  readonly endsInDeath?: boolean;
}

export interface LineChart {
  readonly title: string;
  readonly xLabel: string;
  readonly xMin?: number;
  readonly xMax: number;
  readonly yMin?: number;
  readonly yMax: number;
  readonly series: readonly Series[];
  readonly bands?: readonly Band[];
}

const CANVAS = 1000;
const COLUMNS = 300;

/** Several curves, in the look of `stepChart`. */
export function lineChart(
  { title, xLabel, xMin = 0, xMax, yMin = 0, yMax, series, bands = [] }: LineChart,
  formatTick: (tick: number) => string,
): Markup {
  const x = scaleLinear([xMin, xMax], [0, CANVAS]);
  const y = scaleLinear([yMin, yMax], [CANVAS, 0]);
  const [along, up] = [percentAlong([xMin, xMax]), percentAlong([yMin, yMax])];
  const curve = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  )
    .defined((point) => !Number.isNaN(point[1]))
    .digits(1);
  const paths = series.map(({ colour, points, isDashed }) => {
    const path = curve(downsample(points, (xMax - xMin) / COLUMNS)) ?? "";
    return html`<path d="${path}" stroke="${colour}" stroke-dasharray="${isDashed ? "5 5" : "none"}" />`;
  });
  const crosses = series.map(({ colour, points, endsInDeath }) => {
    const end = endsInDeath && points.at(-1);
    return end && html`<b class="cross" style="left:${along(end[0])};bottom:${up(end[1])};color:${colour}">✕</b>`;
  });
  const stripes = bands.map(
    ({ label, from, to, colour }) =>
      html`<div class="band" style="bottom:${up(from)};height:${up(yMin + to - from)};--tone:${colour}">
        ${to > from && html`<span class="name">${label}</span>`}
      </div>`,
  );
  const legend = series.map(
    ({ label, colour, isDashed }) =>
      label !== "" &&
      html`<span><i style="border-top:2px ${isDashed ? "dashed" : "solid"} ${colour}"></i>${label}</span>`,
  );
  return html`<div class="plot lines">
      <div class="chart">
        ${stripes}
        ${y.ticks(5).map((tick) => html`<span class="tick" style="bottom:${up(tick)}">${formatTick(tick)}</span>`)}
        <svg viewBox="0 0 ${CANVAS} ${CANVAS}" preserveAspectRatio="none" role="img" aria-label="${title}">
          ${paths}
        </svg>
        ${crosses}
      </div>
      <div class="axis">
        ${x.ticks(7).map((tick) => html`<span style="left:${along(tick)}">${formatTick(tick)}</span>`)}
      </div>
      <p class="axis-label">${xLabel}</p>
    </div>
    <p class="legend">${legend}</p>`;
}
