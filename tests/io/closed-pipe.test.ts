import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";

test("the command line ends quietly when nobody reads its output", async () => {
  const child = spawn(process.execPath, [projectPath("bin/energatives.js"), "--help"]);
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect([errors, status]).toEqual(["", 0]);
});
