/** Rewrites `main.js:52` in stack traces as our source file and line, with the map of the very build that wrote them. */
import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload, type SourceMapping } from "node:module";
import path from "node:path";
import { globSync } from "tinyglobby";
import { PATH_TO_PROJECT, SOURCE_MAP } from "../build/bundle.ts";
import { loadDesign } from "../shared/balance/load-balance.ts";
import type { LogReader, Warning } from "./read-log.ts";

type MapFile = SourceMapPayload & { readonly x_build?: string };

const BUNDLE_LINE = /(?<=\bat (?:[^()]{0,200} \()?)(?:scripts\/)?main\.js:(\d+)(?::\d+)?/g;

/** The game gives no column, and the bundler may join several lines into one, so the answer can be a range. */
function sourceLines(map: SourceMap, line: number): string | undefined {
  const entries: SourceMapping[] = [];
  for (let column = Number.MAX_SAFE_INTEGER; column > 0;) {
    const entry = map.findEntry(line - 1, column);
    if (!("generatedLine" in entry) || entry.generatedLine !== line - 1) break;
    // On an indented line, the entry at column 0 only repeats the line before.
    if (entry.generatedColumn > 0 || entries.length === 0) entries.push(entry);
    column = entry.generatedColumn - 1;
  }
  const source = entries.at(-1)?.originalSource;
  if (!source) return undefined;
  const lines = entries.filter((entry) => entry.originalSource === source).map((entry) => entry.originalLine + 1);
  const [first, last] = [Math.min(...lines), Math.max(...lines)];
  return `${source.replace(PATH_TO_PROJECT, "")}:${first}${last > first ? `-${last}` : ""}`;
}

/** The packs that are deployed beside the logs, the last build, and last of all a build of today's sources. */
function mapReaders(logs: readonly string[]): (() => string | Promise<string>)[] {
  const deployed = [...new Set(logs.map((log) => path.dirname(log)))].flatMap((cwd) =>
    globSync(`worlds/*/behavior_packs/energatives_bp/${SOURCE_MAP}`, { cwd, absolute: true }),
  );
  const files = [...deployed, path.join("dist", "behavior_pack", SOURCE_MAP)];
  const rebuild = async (): Promise<string> => {
    const { buildPacks } = await import("../build/build-packs.ts");
    return new TextDecoder().decode((await buildPacks(loadDesign({}))).behavior.get(SOURCE_MAP));
  };
  return [...files.map((file) => () => readFileSync(file, "utf8")), rebuild];
}

async function findMaps(builds: ReadonlySet<string>, logs: readonly string[]): Promise<Map<string, SourceMap>> {
  const maps = new Map<string, SourceMap>();
  for (const read of builds.size > 0 ? mapReaders(logs) : []) {
    try {
      const file = JSON.parse(await read()) as MapFile;
      if (file.x_build && builds.has(file.x_build)) maps.set(file.x_build, new SourceMap(file));
    } catch {
      // A missing map, or sources that do not build, must not cost the report. A notice names the build.
    }
    if (maps.size === builds.size) break;
  }
  return maps;
}

/** Returns a notice for each build whose map was not found. */
export async function showSourceLines({ warnings, complaints, files }: LogReader): Promise<string[]> {
  const hasTrace = ({ text, stack }: Warning): boolean => [text, ...stack].some((line) => line.match(BUNDLE_LINE));
  // An unattributed complaint may be about another pack's `main.js`.
  const traces = [warnings, complaints.watchdog, complaints.load, complaints.script]
    .flatMap(({ rows }) => rows)
    .filter(hasTrace);
  const builds = new Set(traces.flatMap(({ build }) => build ?? []));
  const maps = await findMaps(
    builds,
    files.map(({ file }) => file),
  );
  for (const trace of traces) {
    const map = maps.get(trace.build ?? "");
    if (!map) continue;
    const rewrite = (text: string): string =>
      text.replace(BUNDLE_LINE, (place, line: string) => sourceLines(map, Number(line)) ?? place);
    trace.text = rewrite(trace.text);
    trace.stack = trace.stack.map(rewrite);
  }
  return [...builds]
    .filter((build) => !maps.has(build))
    .map(
      (build) =>
        `No source map of build ${build} was found, so its stack traces show lines of main.js. ` +
        "Run `logs` on the server's folder, or from the sources that the packs were built from.",
    );
}
