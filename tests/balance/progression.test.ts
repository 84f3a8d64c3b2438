import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MILESTONES } from "../../scripts/content/milestones.ts";
import { loadAssumptions } from "../../tools/balance/load-assumptions.ts";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { follow, hoursToMilestones, MAIN_PLAN, NO_PRESS } from "../../tools/balance/progression/plans.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { scratchFile } from "../support/files.ts";

const input = loadStudyInput({});
const assuming = (changes) => ({ ...input, assumptions: { ...input.assumptions, ...changes } });
const legOf = (id, plan, given = input) => follow(plan, given).progress.find((each) => each.id === id).leg;

describe("the prediction", () => {
  const hours = hoursToMilestones(input);

  test("gives every milestone of the guide a later time than the one before", () => {
    expect([...hours.keys()]).toEqual(MILESTONES.map(({ id }) => id));
    expect([...hours.values()].filter((time, index, all) => time <= all[index - 1])).toEqual([]);
  });

  test("agrees with sums done on paper", () => {
    const search = { blocks_per_second: 4, strip_chunks: 10, noticed_share: 1 };
    const simple = assuming({ start_minutes: 30, meteorite_minutes: 6, search, generators: 1 });
    // 150 chunks are searched in a minute, so 100 of them and the way back take 80 s.
    expect(hoursToMilestones(simple).get("teltnite") * 60).toBeCloseTo(30 + 4 / 3 + 6);
    // 25 Viercite, of which one is in stock, and then the foundry and the bath.
    const casting = legOf("parts", NO_PRESS, simple);
    expect(casting.energy).toBe(24 * 15_000 + 2 * 50_000);
    expect(casting.machineMinutes).toBeCloseTo((casting.coal * 20) / 60);
    expect(Math.abs(casting.coal - casting.energy / 8000)).toBeLessThan(1);
  });

  test("follows the assumptions and the balance", () => {
    expect(hoursToMilestones(assuming({ start_minutes: input.assumptions.start_minutes + 60 })).get("mk5")).toBeCloseTo(
      hours.get("mk5") + 1,
    );
    expect(hoursToMilestones(loadStudyInput({ set: ["sites.meteorite.chunks=1000"] })).get("mk5")).toBeGreaterThan(
      hours.get("mk5") + 3,
    );
  });

  test("burns no coal once the reactor runs, unless its fuel does not pay", () => {
    expect(legOf("mk5", MAIN_PLAN).coal).toBe(0);
    expect(legOf("mk5", MAIN_PLAN, loadStudyInput({ set: ["reactor.power=0"] })).coal).toBeGreaterThan(250);
  });

  test.each([
    ["sites.meteorite.generate=false", undefined],
    ["processes.coal.energy=0", "mk0"],
    ["reactor.waste_every=1", "mk3"],
  ])("with %s it ends at %s", (pair, last) => {
    expect([...hoursToMilestones(loadStudyInput({ set: [pair] })).keys()].at(-1)).toBe(last);
  });
});

describe("the file of assumptions", () => {
  const source = readFileSync(projectPath("data", "assumptions.jsonc"), "utf8");
  const load = (text) => loadAssumptions(scratchFile("assumptions.jsonc", text));

  test("reads the same with a BOM, CRLF and capitals", () => {
    expect(load(`\uFEFF${source.replaceAll("\n", "\r\n").replace('"generators"', '"Generators"')}`)).toEqual(
      input.assumptions,
    );
  });

  test.each([
    [/"generators": \d+/, '"generators": 0', /jsonc:\d+: .*"generators" must be a whole number from 1/],
    ['"waiting_share"', '"wating_share"', /Did you mean "waiting_share"/],
    ['"string"', '"strng"', /jsonc:\d+: .*unknown item "strng"/],
    ['"snowball"', '"coal"', /coal is in two activities/],
  ])("refuses %s as %s", (from, to, message) => {
    expect(() => load(source.replace(from, to))).toThrow(message);
  });
});
