/** Which hooks each custom component has, as far as the script's text shows. */
import type { AnyNode } from "acorn";
import { callsTo, keyOf, stringOf, type Script } from "./script.ts";

function fieldsOf(node: AnyNode | undefined): Map<string | undefined, AnyNode> {
  const properties = node?.type === "ObjectExpression" ? node.properties : [];
  return new Map(
    properties
      .filter((property) => property.type === "Property")
      .map(({ key, computed, value }) => [keyOf(key, computed), value]),
  );
}

/** Follows `NAME` or `TABLE.name` to what it was declared as. */
function declaredAs(script: Script, node: AnyNode | undefined): AnyNode | undefined {
  if (node?.type === "MemberExpression") {
    return fieldsOf(declaredAs(script, node.object)).get(keyOf(node.property, node.computed));
  }
  if (node?.type !== "Identifier") return node;
  const declarations = script.nodes.filter((other) => other.type === "VariableDeclarator");
  return declarations.find(({ id }) => keyOf(id, false) === node.name)?.init ?? undefined;
}

/** Reads both `registerCustomComponent(name, { onTick })` and a table's row `{ name, onTick }`. */
export function hooksByComponent(script: Script): [component: string, hooks: string[]][] {
  const calls = callsTo([script], "registerCustomComponent").map(({ args }) => args);
  const rows = script.nodes.map((node) => [fieldsOf(node).get("name"), node]);
  return [...calls, ...rows].flatMap(([name, holder]): [string, string[]][] => {
    const component = stringOf(declaredAs(script, name));
    if (component === undefined) return [];
    const hooks = [...fieldsOf(declaredAs(script, holder)).keys()].flatMap((key) => (key?.startsWith("on") ? key : []));
    return hooks.length > 0 ? [[component, hooks]] : [];
  });
}
