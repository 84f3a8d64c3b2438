/** What a script may import, and the globals that the game's JavaScript lacks. */
import path from "node:path";
import type { AnyNode } from "acorn";
import { finding, mention, unknownAmong, type Findings } from "../finding.ts";
import { BP, type PackIndex } from "../index/pack-index.ts";
import { keyOf, placeIn, stringOf, type Script } from "../index/script.ts";
import { words } from "../vanilla/words.ts";

const MISSING_GLOBALS = new Set(
  words(`setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask structuredClone Intl TextEncoder
    TextDecoder performance atob btoa fetch eval Iterator URL URLSearchParams crypto require process Buffer window
    document`),
);

function* checkImport(index: PackIndex, script: Script, node: AnyNode): Findings {
  const source = "source" in node ? stringOf(node.source ?? undefined) : undefined;
  if (source === undefined) return;
  const place = placeIn(script, node);
  if (source.startsWith(".")) {
    const file = path.posix.join(path.posix.dirname(script.file), source);
    if (index.files.has(file) || index.files.has(`${file}.js`)) return;
    yield finding("script-import", place, `It imports "${source}", which is not in the pack.`, source);
    return;
  }
  const dependencies = index.json(`${BP}manifest.json`).get("dependencies").children;
  if (!dependencies.some((dependency) => dependency.get("module_name").text === source)) {
    yield finding("script-import", place, `It imports "${source}", which the manifest does not depend on.`, source);
  }
  const names = index.vanilla.modules.get(source)?.exports;
  if (!names || node.type !== "ImportDeclaration") return;
  const imported = node.specifiers
    .filter((specifier) => specifier.type === "ImportSpecifier")
    .map((specifier) => mention(placeIn(script, specifier), keyOf(specifier.imported, false) ?? ""));
  yield* unknownAmong({ rule: "script-import", kind: `export of ${source}:`, names }, imported);
}

/** A name that the file declares anywhere, or tests with `typeof`, is taken to be handled. */
function handledNames({ nodes, declared }: Script): Set<string> {
  const tested = nodes.flatMap((node) =>
    node.type === "UnaryExpression" && node.operator === "typeof" ? (keyOf(node.argument, false) ?? []) : [],
  );
  return new Set([...declared, ...tested]);
}

export function* checkScriptPlatform(index: PackIndex): Findings {
  for (const script of index.scripts) {
    const handled = handledNames(script);
    for (const node of script.nodes) {
      yield* checkImport(index, script, node);
      if (node.type !== "Identifier" || !MISSING_GLOBALS.has(node.name) || handled.has(node.name)) continue;
      yield finding("script-global", placeIn(script, node), `The game's JavaScript has no ${node.name}.`, node.name);
    }
  }
}
