import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { valuesOf } from "../../scripts/rules/balance/keys.ts";
import { runBalance } from "../../tools/balance/command.ts";
import { sweepCsv } from "../../tools/balance/sweep/csv.ts";
import { describeCheck } from "../../tools/balance/sweep/describe.ts";
import { MAX_POINTS, parseSweep } from "../../tools/balance/sweep/range.ts";
import { judge } from "../../tools/balance/verdict.ts";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { balance } from "../support/balance.ts";
import { scratchFolder } from "../support/files.ts";

const start = valuesOf(loadBalance({}));
const SPEED = "dose.viercite.speed";

test.each([
  [`${SPEED}=20..60:20`, [20, 40, 60]],
  [`${SPEED}=20..65:20`, [20, 40, 60]],
  [`${SPEED}=0.1..0.3:0.1`, [0.1, 0.2, 0.3]],
  [" Dose.Viercite.Speed = 0,5 .. 1,5 : 0,5 ", [0.5, 1, 1.5]],
])("%s", (typed, values) => {
  expect(parseSweep(typed, start)).toEqual({ key: SPEED, values });
});

test.each([
  [SPEED, "expected KEY=FROM..TO:STEP"],
  [`${SPEED}=20..60`, "expected KEY=FROM..TO:STEP"],
  [`${SPEED}=1...5:1`, "expected KEY=FROM..TO:STEP"],
  ["dose.viercite.sped=1..2:1", `Did you mean "${SPEED}"?`],
  ["dose.viercite=1..2:1", "is a group of keys"],
  ["bes.block_damage=0..1:1", "is not a number but true or false"],
  [`${SPEED}=60..20:10`, "runs backwards. Write 20..60"],
  [`${SPEED}=0..20:10`, "must be a number from 0.01 to 1000"],
  [`${SPEED}=1..1,000:10`, "could be 1.000 or 1000"],
  [`${SPEED}=1..900:1,500`, "could be 1.500 or 1500"],
  [`${SPEED}=20..60:0`, "the step must be"],
  [`${SPEED}=20..60:-5`, "the step must be"],
  [`${SPEED}=20..60:fast`, "the step must be"],
  ["bes.units=1..3:0.5", "the step must be a whole number"],
  [`${SPEED}=20..21:5`, "only one point"],
  [`${SPEED}=1..1000:0.001`, `999001 points, and the limit is ${MAX_POINTS}`],
  ["dose.phases.mild=100..400:100", "dose.phases.mild (400) may not be above dose.phases.moderate"],
])("%s is refused", (typed, message) => {
  expect(() => parseSweep(typed, start)).toThrow(message);
});

test("a second sweep is refused, and nothing is written", () => {
  const out = scratchFolder();
  expect(() => runBalance({ sweep: [`${SPEED}=1..2:1`, "bes.units=1..2:1"], out })).toThrow("one key at a time");
  expect(readdirSync(out)).toEqual([]);
});

test("over a preset and --set, a sweep lists just the figures and checks that separate runs find", () => {
  const options = { preset: "short_blindness", set: [`${SPEED}=50`] };
  const { code, text } = balance({ ...options, sweep: ["dose.viercite.hold=150..200:50"], json: true });
  const { sweep } = JSON.parse(text);
  const runs = [150, 200].map((hold) =>
    judge({ ...options, set: [...options.set, `dose.viercite.hold=${hold}`] }, "json"),
  );
  const moved = runs[0].figures
    .map(({ id }, index) => [id, runs.map(({ figures }) => figures[index].shown ?? null)])
    .filter(([, [first, second]]) => first !== second);

  expect(code).toBe(0);
  expect(moved).not.toEqual([]);
  expect(Object.entries(sweep.figures).map(([id, { shown }]) => [id, shown])).toEqual(moved);
  expect(sweep.checks.map(({ id }) => id)).toEqual(runs[1].failures.map(({ id }) => id));
  expect(sweep.checks[0].fails).toEqual([{ from: 200, to: 200, passesBelow: 150, passesAbove: null }]);
});

test("the terminal, the CSV and the page show where a check starts to fail", () => {
  const { text, out, page } = balance({ sweep: ["zones.marker.radius=32..48:8"] });
  for (const output of [text, page]) expect(output).toContain("fails at 48 (passes at 40)");
  expect(text).toMatch(/zones\.marker\.radius +32 +40 +48\n/);
  const lines = readFileSync(path.join(out, "sweep.csv"), "utf8").split("\r\n");
  expect(lines[0]).toMatch(/^\uFEFFzones\.marker\.radius,Failed checks,.*Check: A marker's reach,/);
  expect(lines.slice(1, 4).map((line) => [parseFloat(line), line.includes("FAIL")])).toEqual([
    [32, false],
    [40, false],
    [48, true],
  ]);
});

test.each([
  [[false, false, true, false], "fails from 1 to 2 (passes at 3); fails at 4 (passes at 3)"],
  [[true, false, false, true], "fails from 2 to 3 (passes at 1, at 4)"],
  [[false, false, false, false], "fails at every point"],
])("%j %s", (ok, words) => {
  expect(describeCheck({ ok }, [1, 2, 3, 4])[1]).toBe(words);
});

test("in the CSV a negative number stays a number, and text is never a formula", () => {
  const figure = { row: "a", column: "b", unit: "s", values: [-1.5, null, 2], shown: [-1.5, "=1+1", 2] };
  const csv = sweepCsv({ key: "k", values: [1, 2, 3], tables: [{ title: "=T", figures: [figure] }], checks: [] });
  expect(csv).toBe("\uFEFFk,Failed checks,'=T: a / b (s)\r\n1,0,-1.5\r\n2,0,'=1+1\r\n3,0,2\r\n");
});
