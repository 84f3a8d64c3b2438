import { build } from "esbuild";
import { projectPath } from "../../shared/io/project.ts";

let bundle: Promise<string> | undefined;

/** The engine as one script, built once in a process. */
export function engineBundle(): Promise<string> {
  return (bundle ??= build({
    entryPoints: [projectPath("tools/engine/main.ts")],
    bundle: true,
    write: false,
    format: "iife",
    target: "es2022",
    // esbuild ignores a tsconfig under node_modules, which is where an installed package lives.
    tsconfigRaw: { compilerOptions: { strict: true, verbatimModuleSyntax: true } },
  }).then(({ outputFiles }) => outputFiles.map((file) => file.text).join("")));
}
