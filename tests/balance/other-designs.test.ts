import { readFileSync } from "node:fs";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { hoursToMilestones } from "../../tools/balance/progression/plans.ts";
import { runStudy } from "../../tools/balance/results.ts";
import { ECONOMY } from "../../tools/balance/studies/economy.ts";
import { MARGINS } from "../../tools/balance/studies/margins.ts";
import { PROGRESSION } from "../../tools/balance/studies/progression.ts";
import { ROUTES } from "../../tools/balance/studies/routes.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { scratchFile } from "../support/files.ts";

const PROCESSES = parse(readFileSync(projectPath("data", "design", "processes.jsonc"), "utf8"));
const without = (...ids) => Object.fromEntries(ids.map((id) => [id, null]));

function study(processes) {
  const input = loadStudyInput({ preset: scratchFile("design.json", JSON.stringify({ design: { processes } })) });
  const results = [ECONOMY, PROGRESSION, ROUTES, MARGINS].map((each) => runStudy(each, input, "json"));
  const figures = results.flatMap(({ tables }) => tables.flatMap((table) => table.figures.flat()));
  const checks = results.flatMap((result) => result.checks);
  expect([...figures, ...checks].filter(({ value }) => Number.isNaN(value))).toEqual([]);
  return {
    hours: hoursToMilestones(input),
    values: Object.fromEntries(
      [...figures, ...checks].filter(({ id }) => !/^(steps|losses)\./.test(id)).map(({ id, value }) => [id, value]),
    ),
    absent: checks.filter(({ ok, value }) => !ok && value === undefined).map(({ id }) => id),
  };
}

test("a renamed process changes no figure", () => {
  const rows = Object.entries(PROCESSES).filter(([id]) => id !== "$schema");
  const renamed = rows.flatMap(([id, row]) => [
    [id, null],
    [`new_${id}`, { ...row, variant_of: row.variant_of && `new_${row.variant_of}` }],
  ]);
  expect(study(Object.fromEntries(renamed))).toEqual(study({}));
});

test.each([
  [["cast_parts"], ["routes.parts.start", "routes.parts.bulk"]],
  [["burn_coal"], []],
  [["stamp_parts_from_dust"], []],
  [["energite_from_ingot"], []],
  [["settle"], ["economy.loop"]],
  [
    ["stamp_parts", "stamp_parts_from_dust"],
    ["routes.parts.start", "routes.parts.bulk", "routes.press_on_coal"],
  ],
  [["ricenite"], expect.arrayContaining(["economy.loop", "routes.ricenite.bulk", "routes.disperser_keeps_up"])],
])("without %j, Mk. V is still predicted, and the checks of the absent route fail", (ids, absent) => {
  const found = study(without(...ids));
  expect(found.absent).toEqual(absent);
  expect(found.hours.get("mk5")).toBeGreaterThan(8);
});

test("with no fuel at all, the prediction ends before the first machine runs", () => {
  expect([...study(without("burn_coal", "burn_charcoal")).hours.keys()].at(-1)).toBe("mk0");
});

test("the loop follows one step that replaces two", () => {
  const viercite = { ...PROCESSES.viercite, takes: { energite_dust: 1 } };
  const { values } = study({ aigerite: null, viercite });
  expect(values["economy.loop"]).toBe(16 * 150_000 - 14 * 60_000 - 7 * 2000 - 9 * (1000 + 2000 + 8000));
});
