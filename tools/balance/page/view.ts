/** What the parts of the report share. They are pure, and run both in Node and in the browser. */
import type { Values } from "../../../scripts/rules/balance/keys.ts";
import { html, type Markup } from "../../shared/report/html.ts";
import type { Pair } from "../compare.ts";
import type { StudyResult } from "../results.ts";
import { exact } from "../sweep/describe.ts";
import type { Say } from "../text.ts";

export interface Side {
  readonly name: string;
  readonly values: Values;
  readonly studies: readonly StudyResult[];
}

export interface View {
  readonly say: Say;
  readonly own: Side;
  /** The balance of `--compare`. Without that option, it is the start, once a key has been changed. */
  readonly other: Side | undefined;
  readonly isComparison: boolean;
  readonly defaults: Values;
  readonly onlyDifferences: boolean;
}

export function inLanguage(say: Say, value: number | string): string {
  return typeof value === "number" ? say(exact(value)) : value;
}

export function mark(side: "own" | "other", content: string): Markup {
  return html`<mark class="${side}">${content}</mark>`;
}

export function cell(say: Say, [own, other]: Pair): Markup {
  const first = inLanguage(say, own);
  if (other !== undefined) return html`${mark("own", first)} ${mark("other", inLanguage(say, other))}`;
  const isFatal = /^dies|^too late|смерть|поздно/.test(first);
  return html`<span class="${first === "-" ? "dim" : isFatal && "bad"}">${first}</span>`;
}
