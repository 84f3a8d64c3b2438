/** Turns the behaviour pack's ES module into a function that the engine can run again after each restart. */
import { parse, type ImportDeclaration } from "acorn";
import { transformSync } from "esbuild";
import { API } from "../api-table.ts";
import { BRIDGE, COMPONENT_OF_FREED_STACK } from "../setup.ts";
import { messageOf } from "../../shared/io/input-error.ts";
import type { Pack } from "../../shared/packs.ts";
import { PackReader } from "./pack-reader.ts";

interface Manifest {
  modules?: { type?: string; entry?: string }[];
  dependencies?: { module_name?: string }[];
}

interface Prepared {
  code: string;
  imports: ImportDeclaration[];
}

/** The game's level of the language, which lacks the regex `v` flag. */
const ECMA_VERSION = 2023;

/** The game frees a stack as soon as nothing holds it. The engine cannot see that happen, so it goes by the source. */
const UNHELD_STACK = /((?:\.get(?:Item|ItemStack|Equipment)|new [\w$.]*ItemStack\d*)\([^()]*\))\??\.getComponent\(/g;

function prepare(source: string): Prepared {
  const { body } = parse(source, { ecmaVersion: ECMA_VERSION, sourceType: "module" });
  const marked = source.replace(UNHELD_STACK, `$1?.[Symbol.for("${COMPONENT_OF_FREED_STACK}")](`);
  const { code } = transformSync(marked, {
    format: "cjs",
    // Lowered to plain promises, whose rejections the engine can follow.
    supported: { "async-await": false, "async-generator": false, "for-await": false },
  });
  return {
    code: `${BRIDGE}.script = function (require, module) { "use strict";\n${code}\n};`,
    imports: body.filter((node) => node.type === "ImportDeclaration"),
  };
}

function link({ source, specifiers }: ImportDeclaration, manifest: Manifest): void {
  const name = String(source.value);
  const module = API[name];
  if (!module) throw new Error(`the engine has no module "${name}"`);
  if (!manifest.dependencies?.some((dependency) => dependency.module_name === name)) {
    throw new Error(`the manifest does not depend on ${name}`);
  }
  for (const specifier of specifiers) {
    if (specifier.type === "ImportNamespaceSpecifier") continue;
    const imported = "imported" in specifier && "name" in specifier.imported ? specifier.imported.name : "default";
    const exists = [module.classes, module.enums, module.constants].some((exported) => imported in exported);
    if (!exists) throw new Error(`${name} does not export "${imported}"`);
  }
}

/** Records a problem and returns nothing when the game would refuse to load the script. */
export function packScript(pack: Pack, problems: string[]): string | undefined {
  const reader = new PackReader(pack, problems);
  const manifest: Manifest = reader.json("manifest.json") ?? {};
  const entry = manifest.modules?.find((module) => module.type === "script")?.entry;
  try {
    if (entry === undefined) throw new Error("the manifest has no script module");
    const source = reader.text(entry);
    if (source === undefined) throw new Error(`${entry} is missing`);
    const { code, imports } = prepare(source);
    for (const declaration of imports) link(declaration, manifest);
    return code;
  } catch (error) {
    problems.push(`The script cannot load: ${messageOf(error)}`);
    return undefined;
  }
}
