import { max, min } from "d3-array";
import type { PhaseBand } from "../../../scripts/rules/phases.ts";
import { toSeconds } from "../../../scripts/rules/units.ts";
import { countOf, formatClock, formatNumber } from "../../shared/report/format.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import type { Playthrough } from "../play.ts";
import { describeRun } from "../summary.ts";
import { historiesOf, type History } from "./history.ts";
import { messageLog, stepLog } from "./logs.ts";
import { chartedMachines, machinePlots } from "./machine-plots.ts";
import { screenGallery, type Pictures } from "./screens.ts";
import { phaseAt } from "./setting.ts";
import { filmStrip, viewer, type Detail } from "./viewer.ts";

/** Further entities start folded, so that a crowd reads as a list. */
const OPEN_ENTITIES = 8;
const MAX_ROWS = 400;

export function verdictMark(ok: boolean): Markup {
  return ok ? html`<span class="good">✓ Passed</span>` : html`<span class="bad">✗ Failed</span>`;
}

function describeOutcome({ type, states }: History, bands: readonly PhaseBand[]): string {
  const peak = max(states, ({ dose }) => dose) ?? 0;
  const death = states.find(({ alive }) => !alive);
  return [
    type ?? "player",
    peak > 0 ? `highest dose ${formatNumber(peak)} (${phaseAt(peak, bands)})` : "no dose",
    death
      ? `died at ${formatClock(death.seconds, 2)}`
      : `lowest health ${formatNumber(min(states, ({ health }) => health) ?? 0)}`,
  ].join(" · ");
}

function panel(title: string, note: string, isOpen: boolean, body: Content): Markup {
  return html`<details class="panel" ${isOpen && "open"}>
    <summary>
      <h3>${title}</h3>
      <span class="dim">${note}</span>
    </summary>
    ${body}
  </details>`;
}

function entityPanel(
  history: History,
  bands: readonly PhaseBand[],
  detail: Detail,
  pictures: Pictures,
  isOpen: boolean,
): Markup {
  const strip = filmStrip(history, bands, detail);
  return panel(history.who, describeOutcome(history, bands), isOpen, [
    viewer(history, bands, detail),
    strip.length > 0 &&
      html`<h4>The HUD at key moments</h4>
        <div class="strip">${strip}</div>`,
    history.screens.length > 0 && screenGallery(history.screens, detail.screens, pictures),
    history.notices.length > 0 &&
      html`<h4>Messages</h4>
        ${messageLog(history.notices, detail.messages)}`,
  ]);
}

export function scenarioSection(
  run: Playthrough,
  id: string,
  bands: readonly PhaseBand[],
  detail: Detail,
  pictures: Pictures,
): Markup {
  const { scenario, steps, timeline } = run;
  const machines = chartedMachines(run.machines);
  const consoleLines = timeline.notices.filter(({ channel }) => channel === "console");
  return html`<section id="${id}">
    <h2>${scenario.name} <small>${verdictMark(run.ok)}</small></h2>
    <p class="dim">${scenario.file}, seed ${scenario.seed}: ${describeRun(run)}</p>
    ${historiesOf(run).map((history, index) => entityPanel(history, bands, detail, pictures, index < OPEN_ENTITIES))}
    ${machines.length > 0 && panel("Power and reactors", countOf(machines.length, "machine"), true, machinePlots(machines, [0, toSeconds(run.cost.ticks)], detail.columns))}
    ${consoleLines.length > 0 && panel("Server console", countOf(consoleLines.length, "line"), true, messageLog(consoleLines, MAX_ROWS))}
    ${panel("Steps", countOf(steps.length, "step"), true, stepLog(steps, MAX_ROWS))}
  </section>`;
}
