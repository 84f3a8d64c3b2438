/** Signs' text, as plain lines. Nothing in it can become a command or a click. */
import { parse, type ParseError } from "jsonc-parser";
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";
import { VERSIONS } from "../blocks/renames.ts";
import type { Contents } from "../build.ts";
import type { Dialect } from "./dialect.ts";
import { fieldsOf, listOf, numberOf, otherFields, textOf } from "./plain.ts";

const LINE_FIELDS = ["Text1", "Text2", "Text3", "Text4"];
export const SIGN_FIELDS = [
  ...LINE_FIELDS,
  "Text",
  "front_text",
  "back_text",
  "FrontText",
  "BackText",
  "Color",
  "SignTextColor",
];
const BLACK = -16_777_216;
/** Far more than a sign can show, and little enough for an NBT string once it is escaped. */
const MAX_LENGTH = 2000;

/** The `§` styles that are in force after these lines in Bedrock. In Java each line starts plain. */
const stylesAfter = (lines: readonly string[]): string =>
  (lines.join("").split("§r").at(-1)?.match(/§./g) ?? []).join("");

function withoutRepeatedStyles(lines: readonly string[]): string[] {
  const result: string[] = [];
  for (const line of lines) {
    const styles = stylesAfter(result);
    result.push(line.startsWith(styles) ? line.slice(styles.length) : line);
  }
  return result;
}

export function readSign(
  tag: PlainTag,
  { edition, version }: Dialect,
): Pick<Contents, "front" | "back"> & { lost: string[] } {
  const lost = new Set<string>();
  const flatten = (part: unknown): string => {
    if (typeof part === "string" || typeof part === "number") return String(part);
    if (Array.isArray(part)) return part.map(flatten).join("");
    const fields = fieldsOf(part);
    for (const field of otherFields(fields, ["text", "", "extra"])) lost.add(field);
    return textOf(fields.text ?? fields[""]) + listOf(fields.extra).map(flatten).join("");
  };
  // Lines are JSON from 1.8 to 1.21.4, and bare before and after.
  const line = (value: unknown): string => {
    if (typeof value !== "string" || version >= VERSIONS.plainText) return flatten(value);
    if (!/^(["[{]|null$)/.test(value) || value.length > MAX_LENGTH) return value;
    const errors: ParseError[] = [];
    const parsed: unknown = parse(value, errors);
    return errors.length > 0 ? value : flatten(parsed);
  };
  const side = (fields: PlainTag, messages: readonly unknown[]): string[] => {
    const whole =
      edition === "bedrock"
        ? textOf(fields.Text)
        : withoutRepeatedStyles(messages.slice(0, MAX_LENGTH).map(line)).join("\n");
    const lines = whole.slice(0, MAX_LENGTH).split("\n");
    if (whole.length > MAX_LENGTH) lost.add(`text past ${MAX_LENGTH} characters`);
    const dye = textOf(fields.color ?? fields.Color);
    if ((dye && dye !== "black") || (numberOf(fields.SignTextColor) ?? BLACK) !== BLACK) lost.add("dye");
    if (fields.has_glowing_text ?? fields.IgnoreLighting) lost.add("glow");
    if (whole.includes("\uFFFD")) lost.add("characters that cannot be decoded");
    return lines.slice(0, lines.findLastIndex(Boolean) + 1);
  };
  const [front, back] = [fieldsOf(tag.front_text ?? tag.FrontText ?? tag), fieldsOf(tag.back_text ?? tag.BackText)];
  return {
    front: side(front, front === tag ? LINE_FIELDS.map((field) => tag[field]) : listOf(front.messages)),
    back: side(back, listOf(back.messages)),
    lost: [...lost],
  };
}

/** Four lines of JSON. Further lines join the fourth, and a `§` style runs on to the next line as it does in Bedrock. */
export function javaLines(lines: readonly string[], separator: string): string[] {
  const last = LINE_FIELDS.length - 1;
  const four = [...lines.slice(0, last), lines.slice(last).join(separator)];
  return LINE_FIELDS.map((_, index) => {
    const text = four[index] ? stylesAfter(four.slice(0, index)) + four[index] : "";
    // Java's NBT cannot hold an emoji as UTF-8, but JSON can spell one.
    return JSON.stringify({ text }).replace(/[\uD800-\uDFFF]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
  });
}

/** `Text1` to `Text4`. */
export function classicLines(lines: readonly string[]): (readonly [field: string, json: string])[] {
  return javaLines(lines, " ").map((json, index) => [`Text${index + 1}`, json]);
}
