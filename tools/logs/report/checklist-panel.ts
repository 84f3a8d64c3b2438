import { html, type Content } from "../../shared/report/html.ts";
import { table } from "../../shared/report/table.ts";
import { describeAnswer, describeChecklist, type ChecklistAnswer, type ChecklistSummary } from "../checklist.ts";
import { typed, when, who } from "./parts.ts";

function stepCell({ step, action, question }: ChecklistAnswer): Content {
  if (action === undefined) return typed(step);
  const parts = action.split("`").map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
  return html`${question}<br /><span class="dim">${parts}</span>`;
}

export function checklistPanel(checklist: ChecklistSummary): Content {
  const rows = checklist.answers.map((answer) => ({
    flagged: answer.failed,
    cells: [
      answer.number,
      stepCell(answer),
      answer.failed ? html`<b class="bad">${describeAnswer(answer)}</b>` : describeAnswer(answer),
      typed(answer.remark ?? ""),
      html`${who(answer.player)}<br />${when(answer)}`,
    ],
  }));
  return (
    rows.length > 0 &&
    html`<div class="panel">
      <h4>${describeChecklist(checklist)}</h4>
      ${table({ className: "checklist", headings: ["No.", "Step", "Answer", "Remark", "By"], rows })}
      ${checklist.open.length > 0 && html`<p class="dim">Still open: ${checklist.open.join(", ")}.</p>`}
    </div>`
  );
}
