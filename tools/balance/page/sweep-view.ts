import { extent, groups, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { sampleEvenly } from "../../shared/report/downsample.ts";
import { html, type Markup } from "../../shared/report/html.ts";
import { lineChart } from "../../shared/report/line-chart.ts";
import { table } from "../../shared/report/table.ts";
import { shown } from "../results.ts";
import { describeCheck, describeMoves, describeWanted, MAX_COLUMNS } from "../sweep/describe.ts";
import type { Sweep, SweptCheck, SweptFigure, SweptTable } from "../sweep/sweep.ts";
import type { Say } from "../text.ts";
import { cell, inLanguage } from "./view.ts";

const COLOURS = ["#35e0d0", "#ffc15e", "#62a8ff", "#c79bff", "#66dd7a", "#ff7a7a", "#dfe9e7"];

type Axis = "row" | "column";

/** The figures have the same unit, and the same `shared`. */
function chart(figures: readonly SweptFigure[], shared: Axis, { key, values }: Sweep, say: Say): Markup[] {
  const [first] = figures;
  if (!first) return [];
  const [xMin = 0, xMax = 1] = extent(values);
  const [least = 0, most = 0] = extent(figures.flatMap((figure) => figure.values.filter((value) => value !== null)));
  const [yMin = 0, yMax = 1] = scaleLinear(
    [Math.min(0, least), most === 0 && least === 0 ? 1 : Math.max(0, most)],
    [0, 1],
  )
    .nice(5)
    .domain();
  const series = figures.map(({ row, column, values: heights }, index) => ({
    label: shared === "row" ? column : row,
    colour: COLOURS[index] ?? "",
    points: values.map((value, point) => [value, heights[point] ?? NaN] as const),
  }));
  const title = [...new Set([first[shared], first.unit])].filter(Boolean).join(", ");
  return [
    html`<figure>
      <h5>${title}</h5>
      ${lineChart({ title, xLabel: key, xMin, xMax, yMin, yMax, series }, (tick) => inLanguage(say, tick))}
    </figure>`,
  ];
}

/** A chart for each row or for each column, whichever needs fewer. A chart has no more curves than there are colours. */
function charts(figures: readonly SweptFigure[], sweep: Sweep, say: Say): Markup[] {
  const numeric = figures.filter(({ values }) => new Set(values).size > 1);
  const split = (shared: Axis): SweptFigure[][] =>
    groups(numeric, (figure) => `${figure[shared]}\n${figure.unit}`).flatMap(([, members]) =>
      range(0, members.length, COLOURS.length).map((first) => members.slice(first, first + COLOURS.length)),
    );
  const shared = split("column").length < split("row").length ? "column" : "row";
  return split(shared).flatMap((members) => chart(members, shared, sweep, say));
}

function movesPanel({ title, figures }: SweptTable, sweep: Sweep, say: Say, isOpen: boolean): Markup {
  const headings = [sweep.key, ...sampleEvenly(sweep.values, MAX_COLUMNS).map((value) => inLanguage(say, value))];
  const rows = figures.map(({ row, column, shown: cells }) => ({
    cells: [`${row} / ${column}`, ...sampleEvenly(cells, MAX_COLUMNS).map((each) => cell(say, [shown(each)]))],
  }));
  return html`<details class="panel" ${isOpen && "open"}>
    <summary>${title}<span class="dim">${figures.length}</span></summary>
    <div class="figures-row small">${charts(figures, sweep, say)}</div>
    ${table({ className: "figures", headings, rows })}
  </details>`;
}

function checkStrip(check: SweptCheck, { values }: Sweep, say: Say): Markup {
  const points = values.map(
    (value, point) =>
      html`<i
        class="${check.ok[point] ? "good" : "bad"}"
        title="${inLanguage(say, value)}: ${check.found[point]}"
      ></i>`,
  );
  const [first, last] = [values[0], values.at(-1)].map((value) => inLanguage(say, value ?? 0));
  return html`<div class="failure">
    <p>${check.figure} <span class="dim">(${say(describeWanted(check))})</span></p>
    <p class="bad">✗ ${say(describeCheck(check, values))}</p>
    <p class="strip dim"><span>${first}</span>${points}<span>${last}</span></p>
  </div>`;
}

export function sweepView(sweep: Sweep, say: Say): Markup {
  const note = say([
    "Перебор рассчитан для начального баланса и не следует за изменениями на странице.",
    "The sweep is of the starting balance, and does not follow changes on this page.",
  ]);
  const allPass = say(["Все проверки пройдены в каждой точке.", "Every check passes at every point."]);
  return html`<h2>${say(["Перебор", "Sweep of"])} ${sweep.key}</h2>
    <p class="dim">${say(describeMoves(sweep))} ${note}</p>
    <div class="panel">
      ${sweep.checks.length > 0 ? sweep.checks.map((check) => checkStrip(check, sweep, say)) : html`<p class="good">✓ ${allPass}</p>`}
    </div>
    ${sweep.tables.map((each, index) => movesPanel(each, sweep, say, index === 0))}`;
}
