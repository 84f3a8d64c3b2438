import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";
import { writeFiles } from "../deploy/server.ts";
import { scratchFolder } from "../support/files.ts";

const packages = {
  "": {},
  "node_modules/a": { version: "1.0.0" },
  "node_modules/tester": { version: "2.0.0", dev: true },
  "node_modules/other-platform": { version: "1.0.0", optional: true },
};
const A = { "node_modules/a/package.json": '{ "version": "1.0.0" }' };
const PRODUCTION = { ...A, "node_modules/.package-lock.json": "{}" };
const ALL = { ...PRODUCTION, "node_modules/tester/package.json": '{ "version": "2.0.0" }' };

test.each([
  ["a fresh clone", {}, [], true],
  ["an install that was cut short", A, [], true],
  ["an old version", { ...ALL, "node_modules/a/package.json": '{ "version": "0.9.0" }' }, [], true],
  ["a production install, for the tests", PRODUCTION, ["--dev"], true],
  ["a production install, for a build", PRODUCTION, [], false],
  ["a full install", ALL, ["--dev"], false],
])("decides whether to run npm ci on %s, and passes on its failure", (_, files, args, installs) => {
  const root = scratchFolder();
  writeFiles(root, {
    ...files,
    "package.json": '{ "type": "module" }',
    "package-lock.json": JSON.stringify({ packages }),
    "bin/install.js": readFileSync(projectPath("bin/install.js"), "utf8"),
    npm: '#!/bin/sh\necho "$1"\nexit 3\n',
    "npm.cmd": "@echo %1\r\n@exit /b 3\r\n",
  });
  chmodSync(path.join(root, "npm"), 0o755);
  const options = { env: { ...process.env, PATH: root }, encoding: "utf8" } as const;
  const { status, stdout } = spawnSync(process.execPath, [path.join(root, "bin/install.js"), ...args], options);
  expect([status, stdout.trim()]).toEqual(installs ? [3, "ci"] : [0, ""]);
});
