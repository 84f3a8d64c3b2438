import type { ChecklistStep } from "../../../scripts/content/checklist/step.ts";

/** A step's English, with each command in backticks. */
export function stepText(step: ChecklistStep, part: "action" | "question"): string {
  return step[part][1].replace(/§[er]/g, "`").replace("%s", () => step.argument ?? "");
}
