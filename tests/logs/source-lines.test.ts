import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";
import { writeFiles } from "../deploy/server.ts";
import { scratchFolder } from "../support/files.ts";
import { builtPacks, openWorld } from "../support/world.ts";
import { CONSOLE, logFile, printed, readLogs, scriptRun } from "./sample.ts";

const textOf = ({ behavior }, file) => new TextDecoder().decode(behavior.get(file));
const packs = await builtPacks();
const [script, map] = [textOf(packs, "scripts/main.js"), JSON.parse(textOf(packs, "scripts/main.js.map"))];

const lineIn = (text, code) => text.split("\n").findIndex((line) => line.includes(code)) + 1;
const CODE = "beforeEvents.startup.subscribe(";
const IN_BUNDLE = `main.js:${lineIn(script, CODE)}`;
const read = (file) => readFileSync(projectPath(file), "utf8");
const FILE = map.sources
  .map((source) => source.replace("../../../", ""))
  .find((file) => file.startsWith("scripts/") && read(file).includes(CODE));
const IN_SOURCE = `${FILE}:${lineIn(read(FILE), CODE)}`;

const build = (id) => `${CONSOLE}[Energatives] build ${id}`;
const start = (run) => scriptRun(run)({ event: "start" });
const FAULT = [`${CONSOLE}[Energatives] the dose: Error: oops`, `    at step (${IN_BUNDLE})`];

test("a stack trace shows our file and line, whatever balance was built in", async () => {
  const world = await openWorld({ balance: { preset: "short_blindness" } });
  const uncaught = `${CONSOLE}[Energatives] TypeError: no    at <anonymous> (${IN_BUNDLE})`;
  const file = logFile([...world.view().console, ...FAULT, "    at far (main.js:999999)", uncaught]);
  const { warnings, complaints, page } = await readLogs(file);
  expect(warnings.rows).toMatchObject([{ stack: [`at step (${IN_SOURCE})`, "at far (main.js:999999)"] }]);
  expect(complaints.script.rows[0].text).toContain(`(${IN_SOURCE})`);
  for (const output of [page, await printed([file], { out: scratchFolder() })]) expect(output).toContain(IN_SOURCE);
});

test("every throw in the script is traced to a throw in the sources", async () => {
  const lines = script.split("\n").flatMap((line, index) => (/\bthrow new /.test(line) ? [index + 1] : []));
  const faults = lines.slice(0, 50).flatMap((line) => [`${FAULT[0]} ${line}`, `    at f (main.js:${line})`]);
  const { warnings } = await readLogs(logFile([build(map.x_build), ...faults]));
  expect(warnings.rows.length).toBeGreaterThan(3);
  for (const { stack } of warnings.rows) {
    const [, file, first, last = first] = /\((.+):(\d+)(?:-(\d+))?\)/.exec(stack[0]);
    const source = read(file).split("\n");
    expect(source.slice(first - 1, Number(last)).join()).toContain("throw new ");
  }
});

test.each([
  ["no id", []],
  ["another build's id", [build(map.x_build), build("0123456789ab")]],
  ["a later start with no id", [build(map.x_build), start("a"), start("b")]],
  ["a restart of the server", [build(map.x_build), "[09:05:00 INFO] Pack Stack - [00] Energatives (id: x)"]],
])("a trace after %s keeps the bundle's lines", async (_, before) => {
  const { warnings } = await readLogs(logFile([...before, ...FAULT]));
  expect(warnings.rows).toMatchObject([{ stack: [`at step (${IN_BUNDLE})`] }]);
});

test("an older build's map is found in the server's folder, and a missing one is named", async () => {
  const server = scratchFolder();
  const sources = map.sources.map((source) => source.replace(".ts", "-old.ts"));
  writeFiles(server, {
    "worlds/W/behavior_packs/energatives_bp/scripts/main.js.map": JSON.stringify({ ...map, x_build: "aa", sources }),
    "worlds/X/behavior_packs/energatives_bp/scripts/main.js.map": "{ cut",
    "console.log": [build("aa"), ...FAULT, build("bb"), ...FAULT, ""].join("\n"),
  });
  const { warnings, notices } = await readLogs(server);
  expect(warnings.rows.map(({ stack }) => stack[0])).toEqual([
    `at step (${IN_SOURCE.replace(".ts", "-old.ts")})`,
    `at step (${IN_BUNDLE})`,
  ]);
  expect(notices.filter((notice) => notice.includes("source map"))).toEqual([expect.stringContaining("build bb")]);
});

test("the debugger's configurations name our script module, and their map leads to the sources", () => {
  const { uuid } = JSON.parse(textOf(packs, "manifest.json")).modules.find(({ type }) => type === "script");
  const { configurations } = parse(read(".vscode/launch.json"));
  expect(configurations.map(({ targetModuleUuid }) => targetModuleUuid)).toEqual([uuid, uuid]);
  for (const { sourceMapRoot } of configurations) {
    const folder = sourceMapRoot.replace("${workspaceFolder}", projectPath());
    expect(map.sources.map((source) => path.resolve(folder, source))).toContain(projectPath("scripts/main.ts"));
  }
});
