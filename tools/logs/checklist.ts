/** Each operator's latest answer to each step of the client checklist. */
import { CHECKLIST } from "../../scripts/content/checklist/index.ts";
import type { Answer, LogLine } from "../../scripts/rules/log-line.ts";
import { stepText } from "../shared/report/checklist-text.ts";
import { isLater } from "./entry-order.ts";
import { plainText } from "./plain-text.ts";
import type { Entry, Origin } from "./read-log.ts";

const MAX_ANSWERS = 2000;

export interface ChecklistAnswer extends Origin {
  readonly step: string;
  /** These three are absent for a step that this version does not have. */
  readonly number?: number;
  readonly action?: string;
  readonly question?: string;
  readonly player: string;
  readonly answer: Answer;
  /** A "no" where only "yes" is right. */
  readonly failed: boolean;
  /** The engine switch that the answer settles. */
  readonly switch?: { readonly name: string; readonly on: boolean };
  readonly remark?: string;
}

export interface ChecklistSummary {
  /** The failures first, and otherwise in the checklist's order. */
  readonly answers: readonly ChecklistAnswer[];
  /** The ids of the steps that nobody answered with yes or no. */
  readonly open: readonly string[];
  /** Lines past the limit, which only the CSV has. */
  readonly unlisted: number;
}

interface AnswerEntry extends Entry {
  readonly data: Extract<LogLine, { event: "checklist" }>;
}

function answerOf({ origin, data: { step: id, player, answer, text } }: AnswerEntry): ChecklistAnswer {
  const step = CHECKLIST.find((candidate) => candidate.id === id);
  const settled = step?.isEitherWay && answer !== "skip" ? step.switch : undefined;
  return {
    ...origin,
    step: id,
    number: step && CHECKLIST.indexOf(step) + 1,
    action: step && stepText(step, "action"),
    question: step && stepText(step, "question"),
    player,
    answer,
    failed: answer === "no" && !step?.isEitherWay,
    switch: settled === undefined ? undefined : { name: settled, on: answer === "yes" },
    remark: text && plainText(text, 1000),
  };
}

export class ChecklistAnswers {
  private readonly latest = new Map<string, AnswerEntry>();
  private unlisted = 0;

  add({ origin, data }: Entry): void {
    if (data.event !== "checklist") return;
    const key = JSON.stringify([data.step, data.player]);
    const [entry, earlier] = [{ origin, data }, this.latest.get(key)];
    if (!earlier && this.latest.size >= MAX_ANSWERS) this.unlisted++;
    else if (!earlier || isLater(entry, earlier)) this.latest.set(key, entry);
  }

  summarise(): ChecklistSummary {
    const place = ({ number }: ChecklistAnswer): number => number ?? CHECKLIST.length + 1;
    const answers = [...this.latest.values()]
      .map(answerOf)
      .sort((a, b) => Number(b.failed) - Number(a.failed) || place(a) - place(b));
    const answered = new Set(answers.filter(({ answer }) => answer !== "skip").map(({ step }) => step));
    return { answers, open: CHECKLIST.map(({ id }) => id).filter((id) => !answered.has(id)), unlisted: this.unlisted };
  }
}

export function countFailedSteps({ answers }: ChecklistSummary): number {
  return new Set(answers.filter(({ failed }) => failed).map(({ step }) => step)).size;
}

export function describeChecklist(checklist: ChecklistSummary): string {
  const { open, unlisted } = checklist;
  const failed = countFailedSteps(checklist);
  const more = unlisted > 0 ? `; ${unlisted} more answers are only in the CSV` : "";
  return `Client checklist: ${CHECKLIST.length - open.length} of ${CHECKLIST.length} steps answered, ${failed} failed${more}`;
}

export function describeAnswer({ answer, failed, switch: settled }: ChecklistAnswer): string {
  if (settled) return `${answer}, so ${settled.name} is ${settled.on ? "on" : "off"}`;
  if (answer === "skip") return "skipped";
  return failed ? "NO" : answer;
}
