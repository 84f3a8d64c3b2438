import { readFileSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULT_SWITCHES } from "../engine/switches.ts";
import { countOf } from "../shared/report/format.ts";
import { html, jsonElement, type Content, type Markup } from "../shared/report/html.ts";
import { renderPage } from "../shared/report/page.ts";
import { table } from "../shared/report/table.ts";
import type { Failure, Outcome, Status, Verification } from "./results.ts";

export const STATUS_WORDS: Readonly<Record<Status, string>> = { passed: "PASS", failed: "FAIL", skipped: "SKIP" };
const COLOURS: Readonly<Record<Status, string>> = { passed: "good", failed: "bad", skipped: "dim" };

export function headlineOf({ ok, gameVersion }: Verification): string {
  return `${ok ? "Passed" : "Failed"} on ${gameVersion ? `Minecraft ${gameVersion}` : "a server that gave no version"}`;
}

function panel(title: string, content: Content): Markup {
  return html`<div class="panel">
    <h4>${title}</h4>
    ${content}
  </div>`;
}

function fold(summary: string, content: Content): Markup {
  return html`<details>
    <summary>${summary}</summary>
    ${content}
  </details>`;
}

function outcomeTable(heading: string, outcomes: readonly Outcome[]): Content {
  const rows = outcomes.map(({ name, status, detail }) => ({
    flagged: status === "failed",
    cells: [html`<b class="${COLOURS[status]}">${STATUS_WORDS[status]}</b>`, name, html`<code>${detail}</code>`],
  }));
  return rows.length > 0 && table({ className: "outcomes", headings: ["Result", heading, "Seen"], rows });
}

function failurePanel(failures: readonly Failure[]): Markup {
  return html`<div class="panel alarm">
    <h4>What went wrong</h4>
    ${failures.map(({ reason, line }) => html`<p class="failure">${reason}<code>${line}</code></p>`)}
  </div>`;
}

function checkPanel(checks: readonly Outcome[]): Markup {
  const having = (wanted: Status): Outcome[] => checks.filter(({ status }) => status === wanted);
  const passed = having("passed");
  return panel("Checks", [
    outcomeTable("Check", [...having("failed"), ...having("skipped")]),
    passed.length > 0 && fold(`${countOf(passed.length, "check")} passed`, outcomeTable("Check", passed)),
  ]);
}

function switchPanel(switches: Verification["switches"]): Markup {
  const word = (value: boolean | undefined): string => (value === undefined ? "unknown" : value ? "on" : "off");
  const assumed = new Map(Object.entries<boolean>({ ...DEFAULT_SWITCHES }));
  const rows = Object.entries(switches).map(([name, value]) => ({
    cells: [name, word(value), [word(assumed.get(name)), value !== assumed.get(name) && html` <b>(differs)</b>`]],
  }));
  const unseen = [...assumed.keys()].filter((name) => !(name in switches));
  return panel("Switches", [
    table({ className: "switches", headings: ["Switch", "This server", "The headless engine"], rows }),
    html`<p class="dim">
      The add-on is made to work with either value. To play with these, give this file to
      <code>energatives playtest --switches</code>.
      ${unseen.length > 0 && `Not seen in this run: ${unseen.join(", ")}.`}
    </p>`,
  ]);
}

export function renderVerification(verification: Verification): string {
  const { ok, gameVersion, failures, steps, checks, switches, log } = verification;
  const headline = headlineOf(verification);
  return renderPage({
    title: `Energatives verify: ${headline}`,
    styles: [readFileSync(new URL("verify.css", import.meta.url), "utf8")],
    body: [
      html`<header>
        <p class="eyebrow">Energatives verify</p>
        <h1 class="${ok ? "good" : "bad"}">${headline}</h1>
        <p class="dim">To share the result, send this one file.</p>
      </header>`,
      failures.length > 0 && failurePanel(failures),
      panel("Steps", outcomeTable("Step", steps)),
      checks.length > 0 && checkPanel(checks),
      Object.keys(switches).length > 0 && switchPanel(switches),
      panel("Log", fold(countOf(log.length, "line"), html`<code class="log">${log.join("\n")}</code>`)),
      jsonElement({ gameVersion, switches }),
    ],
    footer: `Energatives ${manifest.version}, on ${process.platform} ${process.arch}, at ${new Date().toISOString()}.`,
  });
}
