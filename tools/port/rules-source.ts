/** `scripts/rules`, and the one package that it imports, so that it can be read and run in the bundle. */
import { createRequire } from "node:module";
import path from "node:path";
import { jsonFile, type PackFile } from "../build/files.ts";
import { projectPath } from "../shared/io/project.ts";
import { readFolder } from "../shared/packs.ts";

const PACKAGE = "fastest-levenshtein";
const PACKAGE_FILES = /^(package\.json|LICENSE\.md|(esm\/)?mod\.(js|d\.ts))$/;

export function rulesSourceFiles(): PackFile[] {
  const packageFolder = path.dirname(createRequire(import.meta.url).resolve(`${PACKAGE}/package.json`));
  return [
    jsonFile("scripts/package.json", { private: true, type: "module" }),
    ...[...readFolder(projectPath("scripts", "rules"))].map(([file, bytes]): PackFile => [
      `scripts/rules/${file}`,
      bytes,
    ]),
    ...[...readFolder(packageFolder)]
      .filter(([file]) => PACKAGE_FILES.test(file))
      .map(([file, bytes]): PackFile => [`scripts/node_modules/${PACKAGE}/${file}`, bytes]),
  ];
}
