import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { lineChart, type LineChart, type Series } from "../../shared/report/line-chart.ts";
import { table } from "../../shared/report/table.ts";
import { differs, pairTable, type PairedTable } from "../compare.ts";
import type { StudyResult } from "../results.ts";
import { cell, inLanguage, mark, type View } from "./view.ts";

export function pairedTables(study: StudyResult, { other }: View): PairedTable[] {
  const others = other?.studies.find(({ id }) => id === study.id)?.tables;
  return study.tables.map((each) => pairTable(each, others));
}

function figureTable({ title, note, headings, rows }: PairedTable, { say, onlyDifferences }: View): Content {
  const lines = rows
    .filter(([, pairs]) => !onlyDifferences || pairs.some(differs))
    .map(([name, pairs]) => ({ cells: [name, ...pairs.map((pair) => cell(say, pair))] }));
  return (
    lines.length > 0 &&
    html`<div class="block">
      <h4>${title}</h4>
      ${table({ className: "figures", headings, rows: lines })}
      ${note !== undefined && html`<p class="dim">${note}</p>`}
    </div>`
  );
}

/** A curve that has levelled off is extended to the edge. */
function curvesTo(xMax: number, { series }: LineChart): Series[] {
  return series.map((curve) => {
    const level = curve.points.at(-1)?.[1];
    return curve.endsInDeath || level === undefined ? curve : { ...curve, points: [...curve.points, [xMax, level]] };
  });
}

/** A comparison draws both charts over the same axes. The start is drawn faintly behind the chart of now. */
function chartFigures(chart: LineChart, twin: LineChart | undefined, view: View): Markup[] {
  const hasMoved = twin !== undefined && JSON.stringify(chart) !== JSON.stringify(twin);
  if (view.onlyDifferences && !hasMoved) return [];
  const [xMax, yMax] = [Math.max(chart.xMax, twin?.xMax ?? 0), Math.max(chart.yMax, twin?.yMax ?? 0)];
  const figure = (drawn: LineChart, caption: Content, behind: readonly Series[] = []): Markup =>
    html`<figure>
      <h4>${drawn.title} ${caption}</h4>
      ${lineChart({ ...drawn, xMax, yMax, series: [...behind, ...curvesTo(xMax, drawn)] }, (tick) => inLanguage(view.say, tick))}
    </figure>`;
  if (view.isComparison && view.other && twin) {
    return [figure(chart, mark("own", view.own.name)), figure(twin, mark("other", view.other.name))];
  }
  const start = hasMoved ? curvesTo(xMax, twin) : [];
  const faint = start.map((curve) => ({
    ...curve,
    label: "",
    colour: `color-mix(in srgb, ${curve.colour} 35%, transparent)`,
  }));
  return [figure(chart, false, faint)];
}

export function studyView(study: StudyResult, view: View): Content {
  const twin = view.other?.studies.find(({ id }) => id === study.id);
  const figures = study.charts.flatMap((chart, index) => chartFigures(chart, twin?.charts[index], view));
  const tables = pairedTables(study, view).map((each) => figureTable(each, view));
  return (
    (figures.length > 0 || tables.some(Boolean)) &&
    html`<h2>${study.title}</h2>
      <div class="panel">
        <div class="figures-row">${figures}</div>
        ${tables}
      </div>`
  );
}
