/** Text that each client shows in its own language, and the server console in plain words. */
import type { RawMessage } from "@minecraft/server";
import { LANGUAGES } from "../content/languages.ts";
import { TEXT, type ArgumentsOf, type TextKey } from "../content/text/index.ts";

export interface Phrase {
  /** The open forms are for lines that come from a table: balance keys, checklist steps, and names of things. */
  readonly key:
    TextKey | `${"energatives.key" | "energatives.step" | "energatives.effect" | "item" | "name"}.${string}`;
  readonly with: readonly Argument[];
}

/** A number is written as the reader's language writes it. Pass coordinates, ids and values to type back as strings. */
type Argument = string | number | Phrase;

/** Strings are shown as they are, colour codes and all; pass what a user typed through `quoted` first. */
export type Line = string | Phrase | readonly Line[];

const MAX_QUOTED_LENGTH = 64;
/** Both languages write four digits without a separator. */
const MAX_UNGROUPED_DIGITS = 4;

export function say<Key extends TextKey>(key: Key, ...values: ArgumentsOf<Key, Argument>): Phrase {
  return { key, with: values as Argument[] };
}

/** A client would act on `§` and expand `%key`. */
export function quoted(text: string, maxLength = MAX_QUOTED_LENGTH): string {
  return text.replace(/§/g, "¤").replace(/%/g, "％").replace(/\s/g, " ").slice(0, maxLength);
}

export function joined(lines: readonly Line[], separator: string): Line {
  return lines.map((line, index) => (index === 0 ? line : [separator, line]));
}

/** Keeps the old line if the new one says the same, so that `===` tells whether it has changed. */
export function renewed(old: Line | undefined, line: Line | undefined): Line | undefined {
  return line && old && JSON.stringify(line) === JSON.stringify(old) ? old : line;
}

function rawOf(part: Argument): RawMessage {
  if (typeof part === "number") return rawOf(localNumber(part));
  if (typeof part === "string") return { text: part };
  if (part.with.length === 0) return { translate: part.key };
  return { translate: part.key, with: { rawtext: part.with.map(rawOf) } };
}

function plainNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}

function grouped(digits: string): string | Phrase {
  if (!/\d{4}$/.test(digits)) return digits;
  return say("energatives.number.thousands", grouped(digits.slice(0, -3)), digits.slice(-3));
}

/** For a number that stands alone in a line. The separators are translated, so each client picks its own. */
export function localNumber(value: number): string | Phrase {
  if (Number.isInteger(value) && Math.abs(value) < 10 ** MAX_UNGROUPED_DIGITS) return String(value);
  const [whole = "", fraction] = plainNumber(value).split(".");
  const digits = whole.replace("-", "").length > MAX_UNGROUPED_DIGITS ? grouped(whole) : whole;
  return fraction === undefined ? digits : say("energatives.number.fraction", digits, fraction);
}

function partsOf(line: Line, parts: (string | Phrase)[] = []): (string | Phrase)[] {
  if (typeof line === "string" || "key" in line) parts.push(line);
  else for (const inner of line) partsOf(inner, parts);
  return parts;
}

export function toRaw(line: Line): RawMessage {
  return { rawtext: partsOf(line).map(rawOf) };
}

/** Numbers stay plain here, because programs read the console too. */
export function toPlain(line: Line, language: string): string {
  const column = LANGUAGES.find(({ code }) => code === language)?.column ?? 0;
  const render = (part: Argument): string => {
    if (typeof part !== "object") return typeof part === "number" ? plainNumber(part) : part;
    let next = 0;
    // The names of items and blocks are only in the .lang files, so the console gets their ids.
    return (TEXT[part.key]?.[column] ?? part.key.replace(/^\w+\.|\.name$/g, "")).replace(/%s/g, () =>
      render(part.with[next++] ?? ""),
    );
  };
  return partsOf(line).map(render).join("").replace(/§./g, "");
}
