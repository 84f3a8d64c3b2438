import { readFileSync } from "node:fs";
import { html } from "../shared/report/html.ts";
import type { Content, Markup } from "../shared/report/html.ts";
import { lineChart } from "../shared/report/line-chart.ts";
import type { LineChart } from "../shared/report/line-chart.ts";
import { renderPage } from "../shared/report/page.ts";
import { table } from "../shared/report/table.ts";
import type { CheckResult } from "./results.ts";
import { differingKeys, pairTable } from "./compare.ts";
import type { Pair, PairedTable } from "./compare.ts";
import { describeFailure, describeKeys, describeVerdict } from "./verdict.ts";
import type { Verdict } from "./verdict.ts";

const SIDES = ["own", "other"] as const;

function sideName({ name }: Verdict, side: number): Markup {
  return html`<mark class="${SIDES[side]}">${name}</mark>`;
}

function cell([own, other]: Pair): Content {
  if (other !== undefined) return html`<mark class="own">${own}</mark> <mark class="other">${other}</mark>`;
  return html`<span class="${own === "-" ? "dim" : /^(dies|too late)/.test(own) && "bad"}">${own}</span>`;
}

function figureTable({ title, note, headings, rows }: PairedTable): Markup {
  return html`<div class="block">
    <h4>${title}</h4>
    ${table({ className: "figures", headings, rows: rows.map((row) => ({ cells: row.map(cell) })) })}
    ${note !== undefined && html`<p class="dim">${note}</p>`}
  </div>`;
}

/** One chart for each balance, over the same axes. A curve that has levelled off is extended to the edge. */
function chartRow(charts: readonly LineChart[], verdicts: readonly Verdict[]): Markup[] {
  const xMax = Math.max(...charts.map((chart) => chart.xMax));
  return charts.map((chart, side) => {
    const series = chart.series.map((curve) => {
      const level = curve.points.at(-1)?.[1] ?? 0;
      return curve.endsInDeath ? curve : { ...curve, points: [...curve.points, [xMax, level] as const] };
    });
    const verdict = verdicts.length > 1 && verdicts[side];
    return html`<figure>
      <h4>${chart.title} ${verdict && sideName(verdict, side)}</h4>
      ${lineChart({ ...chart, xMax, series })}
    </figure>`;
  });
}

function failurePanel(verdict: Verdict): Content {
  const rows = verdict.failures.map(
    (check) =>
      html`<p class="failure">
        ✗ ${describeFailure(check)}<br /><code class="dim">${describeKeys(check, verdict).join(", ")}</code>
      </p>`,
  );
  return (
    rows.length > 0 &&
    html`<div class="panel alarm">
      <h4>${verdict.name}</h4>
      ${rows}
    </div>`
  );
}

function keyPanel(own: Verdict, other: Verdict | undefined): Content {
  const changes = other
    ? differingKeys(own, other).map(([key, ...values]) => [html`<code>${key}</code>`, cell(values)])
    : own.changes.map(({ key, value, default: original }) => [
        html`<code>${key}</code>`,
        String(original),
        String(value),
      ]);
  const headings = other ? ["Key", "Values"] : ["Key", "Default", "In force"];
  const list =
    changes.length > 0 && table({ className: "changes", headings, rows: changes.map((cells) => ({ cells })) });
  if (!other)
    return (
      list &&
      html`<div class="panel">
        <h4>Balance changes</h4>
        ${list}
      </div>`
    );
  return html`<div class="panel">
    <p>A figure that differs is shown twice: ${sideName(own, 0)} ${sideName(other, 1)}</p>
    ${list || html`<p class="dim">The two have the same value for every key.</p>`}
  </div>`;
}

function checkPanel(verdicts: readonly [Verdict, ...Verdict[]]): Markup {
  const mark = ({ ok, found }: CheckResult): Markup =>
    html`<span class="${ok ? "good" : "bad"}">${ok ? "✓" : "✗"}</span> ${found}`;
  const rows = verdicts[0].checks.map(({ kind, figure, wanted }, index) => {
    const results = verdicts.flatMap(({ checks }) => checks[index] ?? []);
    return {
      flagged: results.some(({ ok }) => !ok),
      cells: [html`<span class="dim">${kind}</span>`, figure, wanted, ...results.map(mark)],
    };
  });
  const headings = ["Kind", "Figure", "Should be", ...verdicts.map(({ name }) => name)];
  return html`<section>
    <h2>Checks</h2>
    <div class="panel">${table({ className: "checks", headings, rows })}</div>
  </section>`;
}

export function renderBalance(own: Verdict, other: Verdict | undefined): string {
  const verdicts: [Verdict, ...Verdict[]] = other ? [own, other] : [own];
  const sections = own.studies.map(({ title, tables, charts }, study) => {
    const figures = charts.map((_, index) =>
      chartRow(
        verdicts.flatMap(({ studies }) => studies[study]?.charts[index] ?? []),
        verdicts,
      ),
    );
    return (
      tables.length + charts.length > 0 &&
      html`<section>
        <h2>${title}</h2>
        <div class="panel">
          <div class="figures-row">${figures}</div>
          ${tables.map((each) => figureTable(pairTable(each, other)))}
        </div>
      </section>`
    );
  });
  const headlines = verdicts.map((verdict) => {
    const ok = verdict.failures.length === 0;
    return html`<div class="${ok ? "good" : "bad"}">${ok ? "✓" : "✗"} ${describeVerdict(verdict)}</div>`;
  });
  return renderPage({
    title: `Energatives balance: ${verdicts.map(describeVerdict).join("; ")}`,
    styles: [readFileSync(new URL("balance.css", import.meta.url), "utf8")],
    body: html`<header>
        <p class="eyebrow">Energatives balance</p>
        <h1>${headlines}</h1>
        ${[verdicts.map(failurePanel), keyPanel(own, other)]}
      </header>
      ${[sections, checkPanel(verdicts)]}`,
    footer: "Computed by stepping the add-on's own rules, not measured in the game. A cross is a death or a rupture.",
  });
}
