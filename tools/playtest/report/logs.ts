import { toSeconds } from "../../../scripts/rules/units.ts";
import type { Notice } from "../../engine/protocol.ts";
import { formatClock } from "../../shared/report/format.ts";
import { gameMarkup } from "../../shared/report/game-markup.ts";
import { html, type Markup } from "../../shared/report/html.ts";
import { table, type Row } from "../../shared/report/table.ts";
import type { PlayedStep } from "../play.ts";
import { stepName } from "../scenario/survey.ts";
import { clipped, describeFields } from "./wording.ts";

function clock(tick: number): string {
  return formatClock(toSeconds(tick), 2);
}

export function messageLog(notices: readonly Notice[], limit: number): Markup {
  const rows = notices.map(({ tick, channel, text }) => ({ cells: [clock(tick), channel, gameMarkup(clipped(text))] }));
  return table({ className: "log", headings: ["Time", "Where", "Text"], rows, limit });
}

function stepRow({ tick, line, instruction, failures }: PlayedStep): Row {
  const name = stepName(instruction);
  const flagged = failures.length > 0;
  const verdict = flagged ? html`<b class="bad">✗ ${name}</b>` : html`<b class="good">✓ ${name}</b>`;
  const notes = failures.map((failure) => html`<p class="bad">${clipped(failure)}</p>`);
  const fields = html`<code>${describeFields(instruction)}</code>`;
  return {
    flagged,
    cells: [clock(tick), line, ["expect" in instruction ? verdict : html`<b>${name}</b>`, " ", fields, notes]],
  };
}

export function stepLog(steps: readonly PlayedStep[], limit: number): Markup {
  return table({ className: "log", headings: ["Time", "Line", "Step"], rows: steps.map(stepRow), limit });
}
