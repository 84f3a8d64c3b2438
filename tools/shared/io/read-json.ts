import { bisectRight } from "d3-array";
import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from "jsonc-parser";
import { InputError } from "./input-error.ts";
import { assertDecoded, asTyped, readText } from "./read-text.ts";

/** Far below the depth at which code that walks the tree overflows the stack. */
const MAX_DEPTH = 64;
const MAX_QUOTE_LENGTH = 40;

/** Hints, chosen by the text at which the parser stopped. */
const COMMON_MISTAKES: readonly (readonly [found: RegExp, advice: string])[] = [
  [/^(?:True|TRUE|False|FALSE)$/, "Write true and false in small letters."],
  [/^['\p{L}]|^[“„‘«]|[”»][\s,:}\]]*$/u, 'Put keys and text in straight double quotes, ".'],
  [/^#/, "A comment starts with //."],
  [/^".*\\/, "Write a backslash twice."],
];

interface JsonFile {
  readonly root: Node;
  /** `file:line`, for messages. */
  readonly placeOf: (node: { readonly offset: number }) => string;
}

function explain(text: string, { error, offset, length }: ParseError): string {
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  const found = text.slice(offset, offset + length);
  const isDecimalComma = /\d,\d/.test(text.slice(offset - 2, offset + 1));
  const advice = isDecimalComma
    ? "Write a fraction with a point."
    : COMMON_MISTAKES.find(([slip]) => slip.test(found))?.[1];
  return `${cause}${found ? ` at ${found.slice(0, MAX_QUOTE_LENGTH)}` : ""}${advice ? `. ${advice}` : ""}`;
}

/** Allows comments and trailing commas, and keeps each value's line. Gives nothing for a blank text. */
export function parseJsonFile(text: string, file: string): JsonFile | undefined {
  const lineStarts = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
  const placeOf: JsonFile["placeOf"] = ({ offset }) => `${file}:${bisectRight(lineStarts, offset) + 1}`;
  let depth = 0;
  const open = (offset: number): void => {
    if (++depth > MAX_DEPTH) throw new InputError(`${placeOf({ offset })}: brackets are nested too deeply`);
  };
  const close = (): number => depth--;
  const checkToken = (_: unknown, offset: number, length: number): void => {
    assertDecoded(text.slice(offset, offset + length), () => placeOf({ offset }));
  };
  visit(text, {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onObjectProperty: checkToken,
    onLiteralValue: (value, offset, length, _line, _column, pathOf) => {
      // A description is a comment: no command reads it.
      if (String(pathOf()).toLowerCase() !== "description") checkToken(value, offset, length);
    },
    onError: checkToken,
  });

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) throw new InputError(`${placeOf(error)}: not valid JSON: ${explain(text, error)}`);
  return root && { root, placeOf };
}

/** Reads JSON as people type it. */
export function readJson(file: string): JsonFile {
  const json = parseJsonFile(asTyped(readText(file)), file);
  if (!json) throw new InputError(`${file}: the file is empty`);
  return json;
}
