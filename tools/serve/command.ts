import { accessSync, appendFileSync, constants, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { assertCanon, type CheckedBuildOptions } from "../check/checked-build.ts";
import { runLogs } from "../logs/command.ts";
import { assertServerFolder, EXECUTABLE } from "../server/executable.ts";
import { interruptible } from "../server/interrupt.ts";
import type { Exit } from "../server/server-process.ts";
import { loadDesign } from "../shared/balance/load-balance.ts";
import { InputError, messageOf } from "../shared/io/input-error.ts";
import { reportPath } from "../shared/io/write-report.ts";
import { buildInChild } from "./build-child.ts";
import { announce, LiveServer } from "./live-server.ts";
import { Rebuilder } from "./rebuilder.ts";
import { watchSources } from "./watch-sources.ts";

export interface ServeOptions extends CheckedBuildOptions {
  readonly server: string;
  readonly watch?: boolean;
  readonly out: string;
}

function assertExecutable(file: string): void {
  try {
    accessSync(file, constants.X_OK);
  } catch {
    throw new InputError(`${file} may not be executed, which can happen after unzipping. Run chmod +x on it.`);
  }
}

/** Each line is written at once, so that a crash loses none. A full disk must not stop the server. */
function loggerTo(file: string): (line: string) => void {
  let hasWarned = false;
  return (line) => {
    console.log(line);
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      appendFileSync(file, `${line}\n`);
    } catch (error) {
      if (!hasWarned) announce(`The log is incomplete: ${messageOf(error)}`);
      hasWarned = true;
    }
  };
}

async function attend(server: LiveServer, interrupt: AbortSignal): Promise<Exit> {
  // The end of the input does not stop the server: a service has none.
  const input = createInterface({ input: process.stdin, crlfDelay: Infinity }).on("line", (line) => server.type(line));
  // A terminal that was closed.
  input.on("error", () => server.stop());
  interrupt.addEventListener("abort", () => server.stop());
  try {
    return await server.run();
  } finally {
    input.close();
    process.stdin.destroy();
  }
}

/** Gives nothing if the server was never started. */
async function serve(options: ServeOptions, log: string, interrupt: AbortSignal): Promise<Exit | undefined> {
  let onStarted: (server: LiveServer) => void = () => undefined;
  const rebuilder = new Rebuilder(options, new Promise((resolve) => (onStarted = resolve)));
  // Before the first build, so that a change that is saved meanwhile is not missed.
  const stopWatching = options.watch ? await watchSources(options.preset, () => rebuilder.request()) : undefined;
  try {
    announce("Building and checking.");
    const build = await buildInChild(options, interrupt);
    if (interrupt.aborted) return undefined;
    if ("error" in build) {
      announce(`The build failed, so the server was not started.\n${build.error}`);
      return undefined;
    }
    const server = new LiveServer(options.server, build, loggerTo(log));
    onStarted(server);
    return await attend(server, interrupt);
  } finally {
    rebuilder.cancel();
    await stopWatching?.();
  }
}

async function writeLogsReport(log: string, out: string): Promise<void> {
  try {
    await runLogs([log], { out });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    announce(`There is no report. ${error.message}`);
  }
}

export async function runServe(options: ServeOptions): Promise<number> {
  const { server, out } = options;
  assertServerFolder(server);
  assertExecutable(path.join(server, EXECUTABLE));
  assertCanon(loadDesign(options), options);
  reportPath(out, "logs.html");
  const log = path.join(out, `server-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}Z.log`);

  return interruptible(async (interrupt) => {
    const exit = await serve(options, log, interrupt);
    if (exit) announce(`The server ${exit.description}.`);
    if (exit && existsSync(log)) {
      announce(`Log: ${log}`);
      await writeLogsReport(log, out);
    }
    return exit?.isClean ? 0 : 1;
  });
}
