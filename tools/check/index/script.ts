import { parse, type AnyNode, type CallExpression, type NewExpression, type Node, type Position } from "acorn";
import { full, simple } from "acorn-walk";
import { messageOf } from "../../shared/io/input-error.ts";
import { finding, mention, type Finding, type Mention, type Place } from "../finding.ts";

/** The game's QuickJS. Anything newer, such as the regex flag `v`, fails the whole file. */
const ECMA_VERSION = 2023;

export interface Script {
  readonly file: string;
  readonly nodes: readonly AnyNode[];
  /** The variables, parameters and functions of every scope. */
  readonly declared: readonly string[];
  readonly problem?: Finding;
}

interface Call {
  readonly script: Script;
  readonly args: readonly AnyNode[];
}

export function parseScript(file: string, bytes: Uint8Array): Script {
  const nodes: AnyNode[] = [];
  const declared: string[] = [];
  try {
    const source = new TextDecoder().decode(bytes);
    const program = parse(source, { ecmaVersion: ECMA_VERSION, sourceType: "module", locations: true });
    simple(program, { Pattern: (node) => node.type === "Identifier" && declared.push(node.name) });
    full(program, (node) => {
      nodes.push(node);
      // The walk leaves out keys that are not computed, and tables are often keyed by id.
      if (node.type === "Property" && !node.computed && node.key.type === "Literal") nodes.push(node.key);
    });
    return { file, nodes, declared };
  } catch (error) {
    const place = { file, line: (error as { loc?: Position }).loc?.line };
    const message = `The game runs ES${ECMA_VERSION} and cannot parse this: ${messageOf(error)}.`;
    return { file, nodes: [], declared: [], problem: finding("script-syntax", place, message) };
  }
}

export function placeIn({ file }: Script, node: Node): Place {
  return { file, line: node.loc?.start.line };
}

export function stringOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === "Literal" && typeof node.value === "string") return node.value;
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0) return node.quasis[0]?.value.cooked ?? "";
  return undefined;
}

/** The whole strings among these nodes. */
export function stringsIn(script: Script, nodes: readonly AnyNode[] = script.nodes): Mention[] {
  return nodes.flatMap((node) => {
    const text = stringOf(node);
    return text === undefined ? [] : [mention(placeIn(script, node), text)];
  });
}

/** A property's name, whether it is written bare or quoted. */
export function keyOf(key: AnyNode, computed: boolean): string | undefined {
  return key.type === "Identifier" && !computed ? key.name : stringOf(key);
}

function calleeOf({ callee }: CallExpression | NewExpression): string | undefined {
  return callee.type === "MemberExpression" ? keyOf(callee.property, callee.computed) : keyOf(callee, false);
}

/** Calls of a method, function or constructor with one of these names. */
export function callsTo(scripts: readonly Script[], ...names: readonly string[]): Call[] {
  return scripts.flatMap((script) =>
    script.nodes
      .filter((node) => node.type === "CallExpression" || node.type === "NewExpression")
      .filter((call) => names.includes(calleeOf(call) ?? ""))
      .map((call) => ({ script, args: call.arguments })),
  );
}

export function firstArguments(scripts: readonly Script[], ...names: readonly string[]): Mention[] {
  return callsTo(scripts, ...names).flatMap(({ script, args }) => stringsIn(script, args.slice(0, 1)));
}
