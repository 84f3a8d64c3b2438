/** Text that each client shows in its own language, and the server console in plain words. */
import type { RawMessage } from "@minecraft/server";
import { LANGUAGES } from "../content/languages.ts";
import { TEXT, type ArgumentsOf, type TextKey } from "../content/text/index.ts";

export interface Phrase {
  /** The open forms are for lines that come from a table: balance keys, and the names of items and blocks. */
  readonly key: TextKey | `${"energatives.key" | "item" | "tile"}.${string}`;
  readonly with: readonly Argument[];
}

type Argument = string | number | Phrase;

/** Strings are shown as they are, colour codes and all; pass what a user typed through `quoted` first. */
export type Line = string | Phrase | readonly Line[];

const MAX_QUOTED_LENGTH = 64;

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

function rawOf(part: Argument): RawMessage {
  if (typeof part === "number") return { text: formatNumber(part) };
  if (typeof part === "string") return { text: part };
  if (part.with.length === 0) return { translate: part.key };
  return { translate: part.key, with: { rawtext: part.with.map(rawOf) } };
}

function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}

function partsOf(line: Line): (string | Phrase)[] {
  return typeof line === "string" || "key" in line ? [line] : line.flatMap(partsOf);
}

export function toRaw(line: Line): RawMessage {
  return { rawtext: partsOf(line).map(rawOf) };
}

export function toPlain(line: Line, language: string): string {
  const column = LANGUAGES.find(({ code }) => code === language)?.column ?? 0;
  const render = (part: Argument): string => {
    if (typeof part !== "object") return typeof part === "number" ? formatNumber(part) : part;
    let next = 0;
    // The names of items and blocks are only in the .lang files, so the console gets their ids.
    return (TEXT[part.key]?.[column] ?? part.key.replace(/^\w+\.|\.name$/g, "")).replace(/%s/g, () =>
      render(part.with[next++] ?? ""),
    );
  };
  return partsOf(line).map(render).join("").replace(/§./g, "");
}
