import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";

const VIERCITE = `name: Viercite blinds but does not kill
steps:
  - join: { who: Tester }
  - give: { who: Tester, item: energatives:viercite_ingot }
  - wait: 60
  - expect: { who: Tester, dose: 800, health: 20, effects: { blindness: 1, slowness: 3 } }
  - snapshot: { label: __proto__, from: [0, 63, 0], to: [1, 63, 1] }
`;

let folder: string;
beforeEach(() => void (folder = mkdtempSync(path.join(tmpdir(), "playtest-"))));
afterEach(() => rmSync(folder, { recursive: true }));

function playtest(files: Record<string, string>, ...options: string[]) {
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  const command = [projectPath("bin", "energatives.js"), "playtest", ...Object.keys(files), ...options];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  const file = path.join(folder, "reports", "playtest.html");
  return { status, stdout, stderr, report: existsSync(file) ? readFileSync(file, "utf8") : undefined };
}

it("plays a file saved on Windows, prints one object and writes the report", () => {
  const { status, stdout, report } = playtest({ "a.yaml": `\uFEFF${VIERCITE.replaceAll("\n", "\r\n")}` }, "--json");
  const result = JSON.parse(stdout);
  expect(result).toMatchObject({ ok: true, errors: [], peakCallsPerTick: expect.any(Number) });
  expect(Object.entries(result.snapshots)).toMatchObject([
    [
      "__proto__",
      {
        entities: { Tester: { alive: true, dose: 800, inventory: { "energatives:viercite_ingot": 1 } } },
        blocks: { "minecraft:stone": 4 },
      },
    ],
  ]);
  expect(stdout).not.toContain("§");
  expect(status).toBe(0);
  expect(readFileSync(path.join(folder, result.log), "utf8")).toContain('[Energatives] {"event":"start"');
  expect(report).toContain("странный привкус");
  expect(report).toMatch(/class="glyph uef0\d"/);
});

it("plays on after a failed expectation, and exits with 1", () => {
  const files = { "a.yaml": VIERCITE, "b.json": '{ "steps": [{ "wait": 1 }] }' };
  const { status, stdout, report } = playtest(files, "--json", "--set", "dose.viercite.cap=700");
  const [first, second] = JSON.parse(stdout);
  expect(first.errors).toEqual(["a.yaml:6: Tester dose: expected 800, saw 700"]);
  expect(Object.keys(first.snapshots)).toHaveLength(1);
  expect([first.ok, second.ok, status]).toEqual([false, true, 1]);
  expect(report).toContain("dose.viercite.cap");
});

it("prints a line for each scenario and the report's path", () => {
  const { stdout } = playtest({ "a.yaml": VIERCITE }, "--vm", "quickjs");
  expect(stdout).toMatch(
    /^PASS Viercite blinds but does not kill: .*1 of 1 expectation met.*\nReport: reports.playtest\.html\nLog: reports.playtest\.log\n$/,
  );
});

it.each([
  ["a mistake in a later file", { "a.yaml": VIERCITE, "b.yaml": "steps:\n  - wiat: 1" }, [], /b\.yaml:2: .*"wait"/],
  ["an unknown item", { "a.yaml": VIERCITE.replace("_ingot", "_ingt") }, [], /a\.yaml:4: .*viercite_ingot/],
  ["an impossible step", { "a.yaml": `${VIERCITE}  - drink: { who: Tester }` }, [], /a\.yaml:8: drink: /],
  [
    "an unknown id that is expected to be absent",
    { "a.yaml": `${VIERCITE}  - expect: { who: Tester, inventory: { viercite_ingot: 0 } }` },
    [],
    /a\.yaml:8: .*"energatives:viercite_ingot"/,
  ],
  ["an unknown scenario", {}, ["tuor"], /Did you mean "tour"/],
])("refuses %s with exit 2 and writes nothing", (_, files, options, message) => {
  const { status, stdout, stderr, report } = playtest(files, ...options);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
  expect({ status, stdout, report }).toEqual({ status: 2, stdout: "", report: undefined });
});

it("prints snapshots that together outgrow its heap, each with the lines shown until then", () => {
  const steps = Array.from({ length: 300 }, (_, index) => [
    { run: { who: "A", command: `energatives:tune ${"x".repeat(20)}${index}` } },
    { run: { who: "A", command: "energatives:tune dose" } },
    { snapshot: { label: `s${index}` } },
  ]);
  writeFileSync(
    path.join(folder, "a.json"),
    JSON.stringify({ steps: [{ join: { who: "A", op: true } }, ...steps.flat()] }),
  );
  const command = ["--max-old-space-size=128", projectPath("bin", "energatives.js"), "playtest", "a.json", "--json"];
  const { status, stdout } = spawnSync(process.execPath, command, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  expect(status).toBe(0);
  expect(stdout.length * 2).toBeGreaterThan(128 * 2 ** 20);
  const chatIn = ({ entities }) => entities.A.chat.filter((line) => line.includes("xxx")).length;
  expect(Object.values(JSON.parse(stdout).snapshots).map(chatIn)).toEqual(steps.map((_, index) => index + 1));
});
