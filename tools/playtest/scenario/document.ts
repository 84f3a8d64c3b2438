import { stripComments } from "jsonc-parser";
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from "yaml";
import { InputError, messageOf } from "../../shared/io/input-error.ts";
import { assertDecoded } from "../../shared/io/read-text.ts";
import { LIMITS } from "./limits.ts";

/** An unquoted number or boolean. It keeps its spelling, because `label: 1.10` and `who: 007` are names. */
export class Literal {
  constructor(
    readonly value: unknown,
    readonly text: string,
  ) {}
}

export const MAX_QUOTE_LENGTH = 60;

const COLON_ADVICE = "Check the indentation, and put a text that holds a colon in quotes";
const COMMA_ADVICE = "Put a space after a colon, a point in a fraction, and quotes round a text that holds a comma";
/** YAML would keep them as part of the text. */
const CURLY_QUOTE = /^[“”„‘’]/;

export type Path = readonly PropertyKey[];

interface YamlFile {
  /** Mappings are `Map`s, so that no key is special. */
  readonly content: unknown;
  /** The line of the key or item at `path`, or of its nearest ancestor. */
  readonly lineOf: (path: Path) => number;
}

type Refuse = (offset: number, cause: string) => never;

function offsetOf(node: unknown): number {
  return (isNode(node) ? node.range?.[0] : undefined) ?? 0;
}

function locate(node: unknown, [head, ...rest]: Path): number | undefined {
  if (head === undefined) return undefined;
  if (isSeq(node) && typeof head === "number") return locate(node.items[head], rest) ?? offsetOf(node.items[head]);
  if (!isMap(node)) return undefined;
  const pair =
    node.items.find(({ key }) => String(key) === head) ??
    node.items.find(({ key }) => String(key).toLowerCase() === String(head).toLowerCase());
  return pair && (locate(pair.value, rest) ?? offsetOf(pair.key));
}

function prepare(document: Document, refuse: Refuse): void {
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, (role, node) => {
    if (isAlias(node)) {
      if (!anchors.has(node.source)) refuse(offsetOf(node), `*${node.source} has no &${node.source} above it`);
      if (++aliases > LIMITS.aliases) refuse(offsetOf(node), `more than the limit of ${LIMITS.aliases} aliases`);
    } else if (isNode(node)) {
      anchors.add(node.anchor);
    }
    if (isScalar(node) && node.type === "PLAIN" && CURLY_QUOTE.test(node.source ?? "")) {
      refuse(offsetOf(node), 'this text starts with a curly quote; use straight ones, "');
    }
    if (isScalar(node) && typeof node.value !== "string" && node.source) {
      if (role === "key") node.value = node.source;
      else if (node.value !== null) node.value = new Literal(node.value, node.source);
    }
    // The parser's own search for repeated keys is quadratic.
    const keys = new Set<string>();
    for (const { key, value } of isMap(node) ? node.items : []) {
      if (!isScalar(key)) refuse(offsetOf(key), "a key must be plain text");
      const name = key.source ?? "";
      if (keys.has(name)) refuse(offsetOf(key), `"${name}" is given twice`);
      if (value === null) refuse(offsetOf(key), `"${name}" stands alone. ${COMMA_ADVICE}`);
      keys.add(name);
    }
  });
}

export function parseYaml(text: string, file: string): YamlFile {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const refuse: Refuse = (offset, cause) => {
    throw new InputError(`${file}:${lineAt(offset)}: ${cause}.`);
  };
  const options = { lineCounter, uniqueKeys: false, prettyErrors: false, merge: true };
  const lines = text.split(/\r\n?|\n/);
  // JSON may have comments, as the balance files may. Unindented, a block comment would gain a line when stripped.
  const source = /\.jsonc?$/i.test(file) ? stripComments(lines.join("\n "), " ") : lines.join("\n");
  const document = parseDocument(source, options);
  const checkDecoded = (part: string, offset: number): void => assertDecoded(part, () => `${file}:${lineAt(offset)}`);
  const [error] = [...document.errors, ...document.warnings];
  if (error?.code === "MULTIPLE_DOCS") refuse(error.pos[0], "a second document begins here; a file holds one scenario");
  if (error) {
    const line = (lines[lineAt(error.pos[0]) - 1] ?? "").trim().slice(0, MAX_QUOTE_LENGTH);
    checkDecoded(line.replace(/(#|\/\/).*/, ""), error.pos[0]);
    const advice = error.code === "BLOCK_AS_IMPLICIT_KEY" ? `. ${COLON_ADVICE}` : "";
    refuse(error.pos[0], `not valid YAML or JSON at "${line}": ${error.message.replace(/\.$/, "")}${advice}`);
  }
  if (!document.contents) refuse(0, 'the file is empty; a scenario needs "steps"');

  try {
    visit(document, { Scalar: (_, node) => checkDecoded(node.source ?? "", offsetOf(node)) });
    prepare(document, refuse);
    return {
      content: document.toJS({ mapAsMap: true, maxAliasCount: 10 * LIMITS.aliases }),
      lineOf: (path) => lineAt(locate(document.contents, path) ?? offsetOf(document.contents)),
    };
  } catch (cause) {
    // Aliases that multiply each other, a bad `<<`, or nesting that overflows the stack.
    throw cause instanceof InputError ? cause : new InputError(`${file}: ${messageOf(cause)}.`);
  }
}
