/** Builds and checks in a new process each time, because a process keeps the sources that it has imported. */
import { fork } from "node:child_process";
import { text } from "node:stream/consumers";
import type { CheckedBuildOptions } from "../check/checked-build.ts";
import type { Change } from "../shared/balance/load-balance.ts";
import { projectPath } from "../shared/io/project.ts";
import type { Packs } from "../shared/packs.ts";

export interface Build {
  readonly packs: Packs;
  readonly changes: readonly Change[];
}

export type BuildResult = Build | { readonly error: string };

export async function buildInChild(
  { preset, set = [], confirm }: CheckedBuildOptions,
  signal: AbortSignal,
): Promise<BuildResult> {
  const options = [...(preset === undefined ? [] : [`--preset=${preset}`]), ...set.map((pair) => `--set=${pair}`)];
  const child = fork(
    projectPath("bin", "energatives.js"),
    ["serve-build", ...options, ...(confirm ? ["--confirm"] : [])],
    {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      signal,
    },
  );
  let result: BuildResult | undefined;
  child.once("message", (message) => (result = message as BuildResult));
  child.once("error", ({ message }) => (result = { error: message }));
  const [errors] = await Promise.all([
    child.stderr ? text(child.stderr) : "",
    new Promise((resolve) => child.once("close", resolve)),
  ]);
  // A source that Node cannot import ends the child with a stack trace, of which only the message helps.
  return result ?? { error: errors.replace(/^node:internal[^]*?\n\n|\n\s+at [^]*/g, "").trim() };
}
