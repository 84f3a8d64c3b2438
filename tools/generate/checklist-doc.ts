/** The table at the end of `docs/checklist.md`. */
import { CHECKLIST } from "../../scripts/content/checklist/index.ts";
import type { ChecklistStep } from "../../scripts/content/checklist/step.ts";
import { stepText } from "../shared/report/checklist-text.ts";
import { markdownTable } from "../shared/report/markdown-table.ts";
import { pageEndingIn } from "./generated-page.ts";

function noteOn(step: ChecklistStep): string {
  if (step.switch === undefined) return step.isEitherWay ? " Either answer is right." : "";
  return step.isEitherWay
    ? ` Either answer is right; yes means that \`${step.switch}\` is on.`
    : ` (\`${step.switch}\`)`;
}

export function checklistDoc(): Map<string, string> {
  const rows = CHECKLIST.map((step, index) => [
    String(index + 1),
    `\`${step.id}\``,
    stepText(step, "action"),
    stepText(step, "question") + noteOn(step),
  ]);
  return pageEndingIn("docs/checklist.md", [markdownTable([["No.", "Id", "Do this", "Question"], ...rows], 4)]);
}
