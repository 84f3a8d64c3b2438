import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { PROJECT_ROOT } from "../../tools/shared/io/project.ts";
import { freePort } from "../../tools/verify/free-port.ts";
import { makeServer } from "../deploy/server.ts";
import { scratchFolder } from "../support/files.ts";

/** The stand-in is started by a shell script, which cannot be a `bedrock_server.exe`. */
export const HAS_NO_STAND_IN = process.platform === "win32";

const LAUNCH = [
  process.execPath,
  "--import",
  createRequire(import.meta.url).resolve("tsx"),
  path.join(import.meta.dirname, "stand-in/main.ts"),
];

/** One that has ended but has not been reaped is not alive. */
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync("/proc") || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/**
 * A server's folder with the stand-in as its program. The variant may have `crashAt` or `hangAt` (`start`, or a
 * command), `lines` to print as content errors, the engine's `switches`, `losesSaves`, a `missingSite`,
 * `isBunkerEmpty`, `hasNoScript` and `secondMs`.
 */
export async function standIn(variant = {}, settings = "") {
  const trace = path.join(scratchFolder(), "trace");
  const port = await freePort();
  const server = makeServer({
    // Not `exec`, so that the server is the launcher's child, as it is under an emulator.
    bedrock_server: `#!/bin/sh\n${LAUNCH.map((word) => `"${word}"`).join(" ")}\nexit $?\n`,
    "server.properties": `level-name=W\r\nserver-port=${port}\r\nonline-mode=false\r\n${settings}`,
    "allowlist.json": '[{ "name": "Owner" }]',
    "behavior_packs/vanilla/contents.json": "{}",
    "stand-in.json": JSON.stringify({ ...variant, trace }),
  });
  chmodSync(server.path("bedrock_server"), 0o755);
  const starts = () =>
    existsSync(trace)
      ? readFileSync(trace, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  const survivors = () =>
    starts()
      .map(({ pid }) => pid)
      .filter(isAlive);
  onTestFinished(() => survivors().forEach((pid) => process.kill(pid, "SIGKILL")));
  return { ...server, port, starts, survivors };
}

/** Runs the real executable, and lets a test talk to it. */
export function launch(args, { root = PROJECT_ROOT, env = {} } = {}) {
  const child = spawn(process.execPath, [path.join(root, "bin/energatives.js"), ...args], {
    env: { ...process.env, ...env },
  });
  const closed = once(child, "close");
  onTestFinished(() => child.kill("SIGKILL"));
  let read = 0;
  const run = {
    child,
    output: "",
    type: (line) => child.stdin.write(`${line}\r\n`),
    status: async () => (await closed)[0],
    /** Waits for text after the last that was waited for. */
    async sees(text) {
      const isOver = () => run.output.includes(text, read) || child.stdout.closed;
      await vi.waitUntil(isOver, { timeout: 90_000 }).catch(() => undefined);
      expect(run.output.slice(read)).toContain(text);
      read = run.output.indexOf(text, read) + text.length;
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (run.output += text));
  return run;
}
