import type { z } from "zod";
import { Literal, MAX_QUOTE_LENGTH, type Path } from "./document.ts";

function valueAt(value: unknown, [head, ...rest]: Path): unknown {
  if (head === undefined) return value;
  if (Array.isArray(value)) return valueAt(value[Number(head)], rest);
  if (!(value instanceof Map)) return undefined;
  const key: unknown = [...value.keys()].find(
    (typed) => String(typed).trim().toLowerCase() === String(head).toLowerCase(),
  );
  return valueAt(value.get(key), rest);
}

function quote(value: unknown): string {
  if (value instanceof Literal) return value.text.slice(0, MAX_QUOTE_LENGTH);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value !== "string") return value instanceof Map ? "a mapping" : "nothing";
  return JSON.stringify(value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}…` : value);
}

function nameOf(path: Path): string {
  return path
    .map((part, index) => (typeof part === "number" ? `[${part}]` : `${index ? "." : ""}${String(part)}`))
    .join("");
}

/** One sentence about a mistake in `input`. `subject` names the whole of it. */
export function explain(issue: z.core.$ZodIssue, input: unknown, subject: string): string {
  const value = valueAt(input, issue.path);
  const parent = nameOf(issue.path.slice(0, -1)) || subject;
  const name = nameOf(issue.path) || subject;
  const sentence = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);

  if (issue.code === "custom" && issue.params?.aboutKey) return sentence(`${parent} ${issue.message}`);
  if (value === undefined) return `${parent} needs "${String(issue.path.at(-1))}".`;
  if (issue.message.startsWith("must be")) return `${name} ${issue.message}, but is ${quote(value)}.`;
  return sentence(`${name} ${issue.message}`);
}
