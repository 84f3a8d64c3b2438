import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { decodeText } from "../../shared/io/read-text.ts";
import { finding, mention, NOT_UTF8, type Finding, type Mention, type Place } from "../finding.ts";

interface Source {
  readonly file: string;
  readonly text: string;
}

/**
 * A value in a pack's JSON that knows its line. A step to something absent gives an empty node on its parent's line,
 * so rules can walk a malformed file without guards and leave its shape to the shape rules.
 */
export class JsonNode implements Place {
  private knownChildren?: JsonNode[];

  constructor(
    private readonly source: Source,
    private readonly node?: Node,
    /** Its property name, or its index in a list. */
    readonly key: string = "",
    readonly parent?: JsonNode,
  ) {}

  get file(): string {
    return this.source.file;
  }

  get line(): number | undefined {
    return this.node ? this.source.text.slice(0, this.node.offset).split("\n").length : this.parent?.line;
  }

  get exists(): boolean {
    return this.node !== undefined;
  }

  get isList(): boolean {
    return this.node?.type === "array";
  }

  get value(): unknown {
    return this.node && (getNodeValue(this.node) as unknown);
  }

  get text(): string | undefined {
    return this.node?.type === "string" ? (this.node.value as string) : undefined;
  }

  get number(): number | undefined {
    return this.node?.type === "number" ? (this.node.value as number) : undefined;
  }

  /** The items of a list, or the values of an object. */
  get children(): readonly JsonNode[] {
    this.knownChildren ??= (this.node?.children ?? []).map((child, index) => {
      if (child.type !== "property") return new JsonNode(this.source, child, String(index), this);
      const [key, value] = child.children ?? [];
      return new JsonNode(this.source, value, String(key?.value), this);
    });
    return this.knownChildren;
  }

  /** For fields that take one value or a list of them. */
  get oneOrMany(): readonly JsonNode[] {
    return this.isList ? this.children : this.exists ? [this] : [];
  }

  get numbers(): number[] {
    return this.children.flatMap(({ number }) => number ?? []);
  }

  get(...path: readonly string[]): JsonNode {
    return path.reduce<JsonNode>(
      (parent, key) =>
        parent.children.findLast((child) => child.key === key) ?? new JsonNode(this.source, undefined, key, parent),
      this,
    );
  }

  /** For fields that take either a string or an object that holds it under `key`. */
  textOr(key: string): JsonNode {
    return this.text === undefined ? this.get(key) : this;
  }

  /** Itself and everything inside it. */
  walk(): JsonNode[] {
    const nodes: JsonNode[] = [this];
    for (const node of nodes) for (const child of node.children) nodes.push(child);
    return nodes;
  }

  /** Every value inside it that stands under one of these keys. */
  findAll(...keys: readonly string[]): JsonNode[] {
    return this.walk().filter(({ key }) => keys.includes(key));
  }
}

/** The strings among these nodes. */
export function mentionsIn(nodes: readonly JsonNode[]): Mention[] {
  return nodes.flatMap((node) => (node.text === undefined ? [] : [mention(node, node.text)]));
}

export function absentFile(file: string): JsonNode {
  return new JsonNode({ file, text: "" });
}

/** A broken file still gives what could be read, so that the ids it defines do not set off other rules. */
export function parseJson(file: string, bytes: Uint8Array): { root: JsonNode; problem?: Finding } {
  const text = decodeText(bytes);
  const errors: ParseError[] = [];
  let root: JsonNode;
  try {
    root = new JsonNode({ file, text }, parseTree(text, errors));
  } catch {
    return { root: absentFile(file), problem: finding("json", { file }, "Brackets are nested too deeply.") };
  }
  if (bytes.includes(0)) return { root, problem: finding("json", { file }, NOT_UTF8) };
  const [error] = errors;
  const garbled = text.includes("\uFFFD") ? root.walk().find((node) => node.text?.includes("\uFFFD")) : undefined;
  if (!error) return garbled ? { root, problem: finding("json", garbled, NOT_UTF8) } : { root };
  const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  const line = text.slice(0, error.offset).split("\n").length;
  return { root, problem: finding("json", { file, line }, `Not valid JSON: ${cause.toLowerCase()}.`) };
}
