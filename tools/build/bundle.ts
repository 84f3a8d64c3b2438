import { build } from "esbuild";
import { InputError, messageOf } from "../shared/io/input-error.ts";
import { PROJECT_ROOT } from "../shared/io/project.ts";
import { textFile } from "./files.ts";
import type { PackFile } from "./files.ts";

/** Left unminified, so that a line number in a server's log means something. The script declares the `constants`. */
export async function bundleScript(entry: string, constants: Readonly<Record<string, unknown>>): Promise<PackFile> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: PROJECT_ROOT,
      entryPoints: [entry],
      bundle: true,
      write: false,
      format: "esm",
      target: "es2020",
      charset: "utf8",
      external: ["@minecraft/server", "@minecraft/server-ui"],
      define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
      // esbuild ignores a tsconfig under node_modules, and an installed copy must build the same bytes.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      logLevel: "silent",
    });
    const script = outputFiles.map(({ text }) => text).join("");
    // esbuild names each source by its path, and a dependency's path differs between a clone and an installed copy.
    return textFile("scripts/main.js", script.replace(/^\/\/ (?:.*node_modules\/|(?:\.\.\/)+)/gm, "// "));
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}
