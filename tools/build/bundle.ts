import { createHash } from "node:crypto";
import { build } from "esbuild";
import { BUILD_PREFIX, LOG_PREFIX } from "../../scripts/rules/log-line.ts";
import { InputError, messageOf } from "../shared/io/input-error.ts";
import { PROJECT_ROOT } from "../shared/io/project.ts";
import { textFile, type PackFile } from "./files.ts";

export const SOURCE_MAP = "scripts/main.js.map";
/** Leads from the map in `dist/behavior_pack/scripts`, or in Regolith's `build`, to the project. */
export const PATH_TO_PROJECT = "../../../";

interface EsbuildMap {
  readonly sources: readonly string[];
  readonly sourcesContent: readonly string[];
  readonly names: readonly string[];
  readonly mappings: string;
}

/** esbuild names each source by its path, and a dependency's path differs between a clone and an installed copy. */
function portablePath(source: string): string {
  return source.replace(/^(?:.*node_modules\/|(?:\.\.\/)+)/, "node_modules/");
}

/** Builds with one id have the same code on each line. A constant takes one line whatever it holds, so it is left out. */
function buildIdOf(script: string, { sources, sourcesContent }: EsbuildMap): string {
  const code = sources.map((source, index) => [portablePath(source), !source.startsWith("<") && sourcesContent[index]]);
  const lines = script.split("\n").length;
  return createHash("sha256")
    .update(JSON.stringify([code, lines]))
    .digest("hex")
    .slice(0, 12);
}

/** The script's first line logs the id, so that `logs` knows which map fits even an error at start-up. */
function withBuildId(script: string, map: EsbuildMap): PackFile[] {
  const id = buildIdOf(script, map);
  const sources = map.sources.map((source) => PATH_TO_PROJECT + portablePath(source));
  const shifted = { version: 3, file: "main.js", x_build: id, sources, names: map.names, mappings: `;${map.mappings}` };
  return [
    textFile("scripts/main.js", `console.info("${LOG_PREFIX}${BUILD_PREFIX}${id}");\n${script}`),
    textFile(SOURCE_MAP, JSON.stringify(shifted)),
  ];
}

/** The script and its source map. It is not minified, since the game's stack traces have no columns. It declares the `constants`. */
export async function bundleScript(entry: string, constants: Readonly<Record<string, unknown>>): Promise<PackFile[]> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: PROJECT_ROOT,
      entryPoints: [entry],
      bundle: true,
      write: false,
      outfile: "main.js",
      sourcemap: "external",
      format: "esm",
      target: "es2020",
      charset: "utf8",
      external: ["@minecraft/server", "@minecraft/server-ui"],
      define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
      // esbuild ignores a tsconfig under node_modules, and an installed copy must build the same bytes.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      logLevel: "silent",
    });
    const textOf = (name: string): string => outputFiles.find(({ path }) => path.endsWith(name))?.text ?? "";
    const script = textOf("main.js").replace(/(?<=^\/\/ ).*/gm, portablePath);
    return withBuildId(script, JSON.parse(textOf("main.js.map")) as EsbuildMap);
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}
