import { readFileSync } from "node:fs";
import { sum } from "d3-array";
import { countOf } from "../../shared/report/format.ts";
import { glyphStyles } from "../../shared/report/glyph-styles.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { renderPage } from "../../shared/report/page.ts";
import { table } from "../../shared/report/table.ts";
import type { Playthrough } from "../play.ts";
import { describeRun } from "../summary.ts";
import { scenarioSection, verdictMark } from "./scenario-section.ts";
import { Pictures } from "./screens.ts";
import type { Setting } from "./setting.ts";
import type { Detail } from "./viewer.ts";
import { clipped } from "./wording.ts";

/** With more entities than this, each gets less detail, so that the page does not grow. */
const FULL_DETAIL_ENTITIES = 8;
const MAX_ERRORS = 100;

function detailFor(runs: readonly Playthrough[]): Detail {
  const share = Math.min(1, FULL_DETAIL_ENTITIES / sum(runs, ({ scenario }) => scenario.extent.entities));
  const part = (full: number, least: number): number => Math.max(least, Math.round(full * share));
  return {
    columns: part(900, 120),
    frames: part(1500, 40),
    moments: part(12, 2),
    messages: part(200, 10),
    screens: part(60, 3),
  };
}

function anchor(index: number): string {
  return `scenario-${index + 1}`;
}

function overview(runs: readonly Playthrough[]): Markup {
  const rows = runs.map((run, index) => ({
    flagged: !run.ok,
    cells: [verdictMark(run.ok), html`<a href="#${anchor(index)}">${run.scenario.name}</a>`, describeRun(run)],
  }));
  return html`<div class="panel">
    ${table({ className: "overview", headings: ["Verdict", "Scenario", "Run"], rows })}
  </div>`;
}

function errorList(runs: readonly Playthrough[]): Content {
  const rows = runs.flatMap(({ scenario, errors }) =>
    errors.map((error) => ({
      cells: [[runs.length > 1 && html`<p class="dim">${scenario.name}</p>`, html`<code>${clipped(error)}</code>`]],
    })),
  );
  const list = table({ className: "errors", headings: ["Error"], rows, limit: MAX_ERRORS });
  return (
    rows.length > 0 &&
    html`<div class="panel alarm">
      <h4>${countOf(rows.length, "error")}</h4>
      ${list}
    </div>`
  );
}

function switchesNote({ switchesFile }: Setting): Content {
  return switchesFile !== undefined && html`<p class="dim">Played with the switches in ${switchesFile}.</p>`;
}

function balanceNote({ changes, preset, packsFolder }: Setting): Markup {
  if (packsFolder !== undefined) {
    return html`<p class="dim">
      Played the packs in ${packsFolder}. The phase bands are those of the default balance.
    </p>`;
  }
  if (changes.length === 0) return html`<p class="dim">Played with the default balance.</p>`;
  const rows = changes.map((change) => ({
    cells: [html`<code>${change.key}</code>`, String(change.default), html`<b>${String(change.value)}</b>`],
  }));
  return html`<div class="panel">
    <h4>Balance changes</h4>
    ${preset !== undefined && html`<p>With the preset <code>${preset}</code></p>`}
    ${table({ className: "changes", headings: ["Key", "Default", "In force"], rows })}
  </div>`;
}

export function renderReport(runs: readonly Playthrough[], setting: Setting): string {
  const failed = runs.filter(({ ok }) => !ok).length;
  const total = countOf(runs.length, "scenario");
  const verdict =
    failed === 0 ? `✓ ${total} passed` : `✗ ${failed < runs.length ? `${failed} of ` : ""}${total} failed`;
  const detail = detailFor(runs);
  const pictures = new Pictures(setting.resourcePack);
  const sections = runs.map((run, index) => scenarioSection(run, anchor(index), setting.bands, detail, pictures));
  return renderPage({
    title: `Energatives playtest: ${verdict}`,
    styles: [
      readFileSync(new URL("playtest.css", import.meta.url), "utf8"),
      glyphStyles(setting.resourcePack),
      pictures.styles(),
    ],
    script: new URL("scrubber.ts", import.meta.url),
    body: html`<header>
        <p class="eyebrow">Energatives playtest</p>
        <h1 class="${failed === 0 ? "good" : "bad"}">${verdict}</h1>
        ${[errorList(runs), balanceNote(setting), switchesNote(setting), runs.length > 1 && overview(runs)]}
      </header>
      ${sections}`,
    footer: html`Played on the headless engine (${setting.vm}), not in the game. The HUD is drawn from the text that the
    add-on sent and the pack's own glyph sheet; its letters are the browser's, not Minecraft's font. Screens have the
    add-on's text, pictures and order; their frames and sizes are only an imitation.`,
  });
}
