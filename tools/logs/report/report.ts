import { readFileSync } from "node:fs";
import { countOf } from "../../shared/report/format.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { renderPage } from "../../shared/report/page.ts";
import { table } from "../../shared/report/table.ts";
import type { Counter } from "../capped.ts";
import { countFailedSteps } from "../checklist.ts";
import type { ComplaintKind } from "../complaint.ts";
import type { FaultKind, Warning } from "../read-log.ts";
import { countComplaints, isNotable, type GroupSummary, type Summary } from "../summary.ts";
import { describeReading } from "../terminal.ts";
import { COMPLAINT_TITLES, FAULT_TITLES } from "../wording.ts";
import { checklistPanel } from "./checklist-panel.ts";
import { groupSection } from "./group-section.ts";
import { badges, counterTable, listingTable, place, typed, when } from "./parts.ts";
import { testerSection } from "./tester-section.ts";

function anchor(index: number): string {
  return `balance-${index + 1}`;
}

function overview(groups: readonly GroupSummary[]): Markup {
  const headings = ["Balance", "First seen", "Exposures", "Deaths", "Milk", "Rolls", "Awards", "Notes"];
  const rows = groups.map((group, index) => {
    const { exposures, deaths, milk, rolls, forcedRolls, achievements, notes } = group.tally;
    const allRolls = rolls.total + forcedRolls.count;
    const counts = [exposures.total, deaths.total, milk.count, allRolls, achievements.total, notes.total];
    const link = html`<a href="#${anchor(index)}">${typed(group.title)}</a>${badges(group)}`;
    return { flagged: group.breaksCanon, cells: [link, when(group.first), ...counts] };
  });
  return table({ className: "overview", headings, rows });
}

function unplayedList(groups: readonly GroupSummary[]): Content {
  const rows = groups.map((group) => ({
    flagged: group.breaksCanon,
    cells: [
      [typed(group.title), badges(group)],
      when(group.first),
      group.tally.tuning.items.map(({ change }) => html`<p><code>${change}</code></p>`),
    ],
  }));
  return (
    rows.length > 0 &&
    html`<details>
      <summary class="dim">${countOf(rows.length, "more balance")} in force but never played</summary>
      ${table({ className: "overview", headings: ["Balance", "First seen", "Last tuning before a stop"], rows })}
    </details>`
  );
}

function warningPanel(title: string, warnings: Counter<Warning>): Content {
  const list = counterTable(warnings, ["First at", "Level", "Message", "Lines"], (warning) => ({
    cells: [
      html`<span class="dim when">${place(warning)}</span>`,
      warning.level,
      html`<code>${[warning.text, ...warning.stack].join("\n    ")}</code>`,
      warning.count,
    ],
  }));
  return (
    list &&
    html`<div class="panel alarm">
      <h4>${title}</h4>
      ${list}
    </div>`
  );
}

function readingPanel({ faults, notices }: Summary): Content {
  const lists = Object.entries(faults)
    .filter(([, { total }]) => total > 0)
    .map(
      ([kind, listing]) =>
        html`<details>
          <summary>${FAULT_TITLES[kind as FaultKind]}: ${listing.total}</summary>
          ${listingTable(listing, ["Line", "What is there"], (fault) => [place(fault), typed(fault.detail)])}
        </details>`,
    );
  const content = [...notices.map((notice) => html`<p>${typed(notice)}</p>`), ...lists];
  return (
    content.length > 0 &&
    html`<div class="panel">
      <h4>About this reading</h4>
      ${content}
    </div>`
  );
}

export function renderLogs(summary: Summary): string {
  const { groups, counts, files, dropped } = summary;
  const notable = groups.filter(isNotable);
  const played = countOf(groups.filter((group) => group.played).length, "balance");
  const complaints = countComplaints(summary);
  const failedSteps = countFailedSteps(summary.checklist);
  const stalled = summary.testers.filter(({ next }) => next?.isStalled).length;
  const headline = [
    ...(complaints > 0 ? [`${countOf(complaints, "complaint")} from the game`] : []),
    ...(failedSteps > 0 ? [countOf(failedSteps, "failed checklist step")] : []),
    ...(stalled > 0 ? [countOf(stalled, "stalled tester")] : []),
    countOf(counts.death ?? 0, "death"),
    countOf(counts.exposure ?? 0, "exposure"),
    `${played} ${dropped.groups > 0 ? "listed" : "played"}`,
  ].join(", ");
  const unplayed = unplayedList(groups.filter((group) => !isNotable(group)));
  return renderPage({
    title: `Energatives logs: ${headline}`,
    styles: [readFileSync(new URL("logs.css", import.meta.url), "utf8")],
    body: html`<header>
        <p class="eyebrow">Energatives logs</p>
        <h1>${headline}</h1>
        <p class="dim">${describeReading(summary)}</p>
        ${Object.entries(summary.complaints).map(([kind, found]) => warningPanel(COMPLAINT_TITLES[kind as ComplaintKind], found))}
        ${checklistPanel(summary.checklist)}
        ${groups.length > 0 && html`<div class="panel">${overview(notable)}${unplayed}</div>`}
        ${[warningPanel("Warnings and errors from the add-on", summary.warnings), readingPanel(summary)]}
      </header>
      ${testerSection(summary.testers)} ${notable.map((group, index) => groupSection(group, anchor(index)))}`,
    footer: html`Read from ${files.map(({ file, lines }) => `${file} (${countOf(lines, "line")})`).join(", ")}. Long
    lists are cut short here; logs.csv has every event.`,
  });
}
