import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { hoursToMilestones } from "../../tools/balance/progression/plans.ts";
import { Testers } from "../../tools/logs/testers.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { scratchFolder } from "../support/files.ts";
import { AT, logFile, MILK, printed, readLogs, scriptRun, stamp } from "./sample.ts";

const time = (id, seconds, helpedBy = []) => ({ id, seconds, helpedBy });
const standing = (seconds, reached, more = {}) => ({
  event: "progress",
  player: "Ada",
  attempt: "a",
  isPartial: false,
  seconds,
  helpedBy: [],
  reached,
  passed: reached.map(({ id }) => id),
  ...more,
});
const byId = ({ milestones }) => Object.fromEntries(milestones.map((each) => [each.id, each]));

test.each([
  [600 + 2399, false],
  [600 + 2400, true],
])("after %i s, a tester on a step of 20 minutes is stalled: %s", (seconds, isStalled) => {
  const testers = new Testers();
  testers.add({ origin: {}, data: standing(seconds, [time("teltnite", 600)]) });
  const predicted = new Map(Object.entries({ teltnite: 1000, power: 2200 }));
  const [{ next }] = testers.summarise(() => ({ balance: "default", seconds: predicted }));
  expect(next).toEqual({ id: "power", seconds: seconds - 600, predictedSeconds: 1200, isStalled });
});

test("the furthest line counts in any order of files, a new world is a new row, and every output has it", async () => {
  const reached = [time("teltnite", 754), time("mk1", 4000, ["kit"])];
  const late = scriptRun("b")(
    standing(90_000, reached, { helpedBy: ["kit"], passed: ["teltnite", "mk1", "ricenite"] }),
  );
  const write = scriptRun("a");
  const early = [
    write(standing(754, reached.slice(0, 1), { event: "milestone", id: "teltnite" })),
    write(standing(60, [time("teltnite", 1)], { player: "=<b>", attempt: "old", isPartial: true })),
    write(standing(30, [], { attempt: "second world" })),
  ];
  const files = [logFile([late]), logFile(early)];
  const { testers, page, table, milestonesCsv } = await readLogs(files);
  expect(testers.map(({ seconds }) => seconds)).toEqual([90_000, 60, 30]);
  expect(byId(testers[0])).toMatchObject({
    teltnite: { status: "reached", seconds: 754, helpedBy: [] },
    power: { status: "skipped" },
    mk1: { status: "reached", helpedBy: ["kit"] },
    ricenite: { status: "unknown" },
    helium: { status: "open" },
  });
  expect(page).toContain("1 stalled tester");
  expect(page).not.toContain("=<b>");
  expect(table).toContain(",teltnite,a,false,");
  const csv = readFileSync(milestonesCsv, "utf8");
  expect(csv).toContain("Ada,a,helium,stalled,");
  expect(csv).toContain("'=<b>,old,teltnite,unknown,1,");
  const text = await printed(files, { out: scratchFolder() });
  expect(text).toContain('Ada: 25:00:00 in play; helped by a kit; STALLED at "Make helium" for 23:53:20');
  expect(text).toMatch(/Find a meteorite +0:12:34/);
  expect(text).toContain("unknown, at least 0:00:01");
});

test("each prediction is the study's, under the balance that the line names", async () => {
  const write = scriptRun();
  const reached = [time("teltnite", 60), time("helium", 120)];
  const file = logFile([
    write(standing(120, reached, { event: "milestone", id: "helium" })),
    write(standing(300, reached), stamp({ "machines.time_factor": 4 })),
    write(standing(1, [], { player: "Bob" }), stamp({ "no.such.key": 1 })),
  ]);
  const [ada, bob] = (await readLogs(file)).testers.map(byId);
  const [usual, slow] = [[], ["machines.time_factor=4"]].map((set) => hoursToMilestones(loadStudyInput({ set })));
  for (const id of ["helium", "mk5"]) expect(slow.get(id)).toBeGreaterThan(usual.get(id));
  expect(ada.helium.predictedSeconds).toBe(Math.round(usual.get("helium") * 3600));
  expect(ada.mk5.predictedSeconds).toBe(Math.round(slow.get("mk5") * 3600));
  expect(bob.mk5.predictedSeconds).toBeUndefined();
});

test("upgrades, ruptures and reboots are listed, and those that the game left out are counted", async () => {
  const write = scriptRun();
  const file = logFile([
    write({ event: "upgrade", fromTier: 3, tier: 4, at: AT }),
    write({ event: "rupture", player: "Ada", cause: "pressure", overdrive: true, at: AT }),
    write({ event: "reboot", player: "Ada", tier: 5, cause: "drained", damage: 9, at: AT, omitted: 7 }),
  ]);
  const { page } = await readLogs(file);
  for (const text of ["Mk. III → Mk. IV", "too much pressure, in overdrive", "Mk. V: a hit of 9"])
    expect(page).toContain(text);
  expect(await printed([file], { out: scratchFolder() })).toContain("1 suit upgrade, 1 rupture, 8 field reboots");
});

test("a log that release 0.1.0 wrote reads whole", async () => {
  const { counts, faults, testers } = await readLogs(projectPath("tests", "fixtures", "logs", "0.1.0.log"));
  expect(counts).toEqual({ start: 2, milk: 1, exposure: 2, note: 1, tune: 4, preset: 1, death: 1 });
  expect(Object.values(faults).flatMap(({ items }) => items)).toEqual([]);
  expect(testers).toEqual([]);
});

test("a healthy server's warning about an alias is no complaint", async () => {
  const warning = "[Scripting] Custom Command alias [hud] already in use. Required to use full name [energatives:hud].";
  const { complaints } = await readLogs(logFile([`[2026-12-31 09:00:00:000 WARN] ${warning}`, scriptRun()(MILK)]));
  expect(Object.values(complaints).flatMap(({ rows }) => rows)).toEqual([]);
});
