/** Reads Molang far enough to check its form and list its names. It evaluates nothing. */
import { suggest } from "../../shared/io/suggest.ts";
import type { ArgumentCount } from "../vanilla/samples.ts";
import { words } from "../vanilla/words.ts";

const TOKEN = /'[^']*'|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?f?|[a-z_][\w.]*|->|[=!<>]=|&&|\|\||\?\?|\S/gi;
const ALIASES: Readonly<Record<string, string>> = { q: "query", v: "variable", t: "temp", c: "context" };
const NAMESPACES = words("query math variable temp context geometry material texture array");
const KEYWORDS = words("true false this return loop for_each break continue");
const INFIX = words("+ * / < > <= >= == != && || ?? ? : = -> ,");
const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

/** Names come out in lower case with their namespace in full; strings keep their quotes. */
export function tokensOf(expression: string): string[] {
  return (expression.match(TOKEN) ?? []).map((token) =>
    token.startsWith("'") ? token : token.toLowerCase().replace(/^[qvtc](?=\.)/, (alias) => ALIASES[alias] ?? alias),
  );
}

function isOperand(token: string): boolean {
  return /^(\w|\.\d|'.*')/s.test(token) && token !== "return";
}

function endsValue(token: string): boolean {
  return isOperand(token) || token === ")" || token === "]" || token === "}";
}

function awaitsValue(token: string): boolean {
  return INFIX.includes(token) || token === "-" || token === "!";
}

export function formFault(tokens: readonly string[]): string | undefined {
  const open: string[] = [];
  let previous = "";
  for (const token of tokens) {
    const isCloser = [...CLOSERS.values()].includes(token);
    if (token === "'") return "a string is never closed";
    if (isCloser && CLOSERS.get(open.pop() ?? "") !== token) return `"${token}" closes nothing`;
    if (CLOSERS.has(token)) open.push(token);
    if (isOperand(token) && endsValue(previous)) return `an operator is missing before ${token}`;
    if (INFIX.includes(token) && !endsValue(previous)) return `a value is missing before "${token}"`;
    if ((isCloser || token === ";") && awaitsValue(previous)) return `a value is missing after "${previous}"`;
    const isKnown = endsValue(token) || awaitsValue(token) || CLOSERS.has(token) || [";", "return"].includes(token);
    if (!isKnown) return `"${token}" is not Molang`;
    previous = token;
  }
  if (open.length > 0) return `"${open.join("")}" is never closed`;
  if (awaitsValue(previous)) return `a value is missing after "${previous}"`;
  if ((tokens.includes("=") || tokens.includes(";")) && previous !== ";") return 'with "=" or ";" it must end in ";"';
  return undefined;
}

function countArguments(tokens: readonly string[], nameAt: number): number {
  if (tokens[nameAt + 1] !== "(" || tokens[nameAt + 2] === ")") return 0;
  let [depth, count] = [0, 1];
  for (const token of tokens.slice(nameAt + 1)) {
    if (CLOSERS.has(token)) depth++;
    if ([...CLOSERS.values()].includes(token) && --depth === 0) break;
    if (token === "," && depth === 1) count++;
  }
  return count;
}

export function* nameFaults(
  tokens: readonly string[],
  functions: ReadonlyMap<string, ArgumentCount>,
): Iterable<string> {
  for (const [at, token] of tokens.entries()) {
    if (!/^[a-z_]/.test(token) || KEYWORDS.includes(token)) continue;
    const [namespace = "", member] = token.split(".");
    if (!member || !NAMESPACES.includes(namespace)) {
      yield `Unknown Molang name "${token}".${suggest(namespace, [...NAMESPACES, ...KEYWORDS])}`;
    } else if (namespace === "query" || namespace === "math") {
      const name = `${namespace}.${member}`;
      const [takes, given] = [functions.get(name), countArguments(tokens, at)];
      if (!takes) yield `Unknown Molang function "${name}".${suggest(name, [...functions.keys()])}`;
      else if (given < takes.min) yield `${name} takes at least ${takes.min} arguments, not ${given}.`;
      else if (given > takes.max) yield `${name} takes at most ${takes.max} arguments, not ${given}.`;
    }
  }
}
