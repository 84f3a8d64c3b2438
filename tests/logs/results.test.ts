import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { MAX_GROUPS } from "../../tools/logs/groups.ts";
import { chanceOfLuck } from "../../tools/logs/luck.ts";
import { scratchFolder } from "../support/files.ts";
import { AT, DEATH, LAYER, logFile, MILK, printed, readLogs, scriptRun, stamp } from "./sample.ts";

const SPEED = "dose.viercite.speed";
const speed = (value) => stamp({ [SPEED]: value });
const tune = (from, to) => ({ event: "tune", key: SPEED, from, to });
const presetsIn = (out) => readdirSync(path.join(out, "presets")).sort();
const latestOf = ({ latest }) => loadBalance({ preset: latest.presetFile });

test("a group counts what happened under its balance", async () => {
  const write = scriptRun();
  const roll = { event: "roll", player: "A", device: "old", tool: "fine", risk: 12.5, failed: false, forced: false };
  const exposure = { event: "exposure", player: "A", culprit: { ...LAYER, efClass: 3 } };
  const events = [
    { ...exposure, seconds: 10, peak: 700 },
    { ...exposure, seconds: 4, peak: 800 },
    ...[DEATH, DEATH, { event: "death", player: "A", cause: "fall", dose: 0, at: AT }],
    ...[MILK, { ...MILK, to: 800 }],
    ...[roll, roll, roll, { ...roll, failed: true }, { ...roll, failed: true, forced: true }],
    { event: "achievement", player: "A", id: "sapper" },
  ];
  const { groups, page } = await readLogs(logFile([write(DEATH, speed(1)), ...events.map((event) => write(event))]));
  expect(groups[0].tally).toMatchObject({
    exposures: { rows: [{ kind: "layer", efClass: 3, count: 2, seconds: 14, longest: 10, peak: 800 }] },
    deaths: {
      rows: [
        { cause: "ricenite", kind: "layer", by: "Минёр", count: 2 },
        { cause: "fall", count: 1 },
      ],
    },
    milk: { count: 2, unchanged: 1, doseRemoved: 710 },
    rolls: { rows: [{ count: 4, failed: 1, expected: 0.5 }] },
    forcedRolls: { count: 1, failed: 1 },
  });
  for (const text of ["Ricenite layer", "Минёр", "Сапёр ошибается один раз", "41.4 %"]) expect(page).toContain(text);
});

test("luck is the binomial tail", () => {
  expect(chanceOfLuck(10, 1, 2)).toBeCloseTo(1 - 0.98 ** 10);
  expect(chanceOfLuck(10, 0, 50)).toBeCloseTo(0.5 ** 10, 6);
  expect(chanceOfLuck(100_000, 50_000, 50)).toBeCloseTo(0.5, 2);
  expect([chanceOfLuck(5, 0, 0), chanceOfLuck(5, 1, 0)]).toEqual([1, 0]);
});

test("presets are written for what was played and for the last balance, and reproduce them", async () => {
  const write = scriptRun();
  const last = { [SPEED]: 0.1 + 0.2, "dose.hold.carried_keeps_all": false, ef_radiation_whitelist: ["minecraft:cow"] };
  const result = await readLogs(
    logFile([
      write({ event: "start" }),
      write(tune(40, 50), speed(50)),
      write(tune(50, 60), speed(60)),
      write(DEATH, speed(60)),
      write(tune(60, 70), speed(70)),
      write({ event: "preset", name: "short_blindness" }, stamp(last, "short_blindness")),
    ]),
  );
  const [latest, played, ...passing] = result.groups;
  expect(presetsIn(result.out)).toEqual([`${played.name}.json`, "latest.json", `${latest.name}.json`]);
  expect(passing.map(({ title }) => title)).toEqual([`default + ${SPEED}=70`, `default + ${SPEED}=50`, "default"]);
  expect(latest.liveChanges.map(({ key }) => key)).toEqual([SPEED, "ef_radiation_whitelist"]);
  expect(played.tally.tuning.items.map(({ change }) => change)).toEqual([`${SPEED}: 40 → 50`, `${SPEED}: 50 → 60`]);
  expect(loadBalance({ preset: played.presetFile })).toEqual(loadBalance({ set: [`${SPEED}=60`] }));
  expect(latestOf(result)).toEqual(loadBalance({ set: Object.entries(last).map((pair) => pair.join("=")) }));
});

test("the order of the keys makes no second group, and a broken canon is marked", async () => {
  const write = scriptRun();
  const changes = [
    ["dose.phases.lethal", 900],
    [SPEED, 50],
  ];
  const lines = [changes, changes.toReversed()].map((pairs) => write(MILK, stamp(Object.fromEntries(pairs))));
  const { groups, page } = await readLogs(logFile(lines));
  expect(groups).toMatchObject([{ events: 2, breaksCanon: true, brokenCanon: ["weak_never_kills"] }]);
  expect(page).toContain("a weak source never kills");
  expect(await printed([logFile(lines)], { out: scratchFolder() })).toContain("BREAKS THE CANON");
});

test.each([
  ["dates", "[2026-12-30 23:00:00:000 INFO] ", 900, "[2026-12-31 08:00:00:000 INFO] ", 5],
  ["the world's ticks", "23:00:00[Scripting][inform]-", 5, "08:00:00[Scripting][inform]-", 900],
])("the latest balance is found by %s, in whatever order the files come", async (_, then, oldTick, now, newTick) => {
  const older = logFile([scriptRun("a", then)({ ...MILK, tick: oldTick }, speed(50))]);
  const newer = logFile([scriptRun("b", now)({ ...MILK, tick: newTick }, speed(60))]);
  expect(latestOf(await readLogs([older, newer])).dose.viercite.speed).toBe(60);
  expect(latestOf(await readLogs([newer, older])).dose.viercite.speed).toBe(60);
});

test("keys that this version refuses are named and left out", async () => {
  const changes = { [SPEED]: 60, "dose.retired": 1, "dose.viercite.cap": 5000 };
  const result = await readLogs(logFile([scriptRun()(MILK, stamp(changes))]));
  expect(latestOf(result)).toEqual(loadBalance({ set: [`${SPEED}=60`] }));
  expect(result.notices.join()).toContain("dose.retired, dose.viercite.cap");
});

test("a balance that would not load gets no file, and leaves no stale latest", async () => {
  const { out } = await readLogs(logFile([scriptRun()(MILK)]));
  const { notices } = await readLogs(logFile([scriptRun()(MILK, stamp({ "dose.phases.coma": 990 }))]), out);
  expect(notices.join()).toContain("dose.phases.coma may not be above dose.phases.lethal");
  expect(presetsIn(out)).toEqual(["default.json", "latest-kept.json"]);
});

test("any preset name makes a safe file name", async () => {
  const write = scriptRun();
  const names = ["../../up", "CON", "a:b*?", "", "Мой пресет", "latest", "я".repeat(250)];
  const { out } = await readLogs(logFile(names.map((name) => write(MILK, stamp({}, name)))));
  const files = presetsIn(out).filter((file) => file !== "latest.json");
  expect(files).toHaveLength(names.length);
  for (const file of files) expect(file).toMatch(/^[\p{Ll}-]{1,40}-[\da-f]{6}\.json$/u);
});

test("a second run changes nothing, and edited presets are never lost", async () => {
  const write = scriptRun();
  const lines = [write(MILK, speed(50)), write(MILK, speed(60)), write(MILK, speed(70))];
  const { out } = await readLogs(logFile(lines.slice(0, 1)));
  const second = await readLogs(logFile(lines.slice(0, 2)), out);
  const before = presetsIn(out);
  expect([second.notices, (await readLogs(logFile(lines.slice(0, 2)), out)).notices]).toEqual([[], []]);
  expect(presetsIn(out)).toEqual(before);

  writeFileSync(second.groups[0].presetFile, "edited");
  writeFileSync(second.latest.presetFile, "edited too");
  const third = await readLogs(logFile(lines), out);
  expect(third.notices).toHaveLength(2);
  expect(readFileSync(second.groups[0].presetFile, "utf8")).toBe("edited");
  expect(readFileSync(path.join(out, "presets", "latest-kept.json"), "utf8")).toBe("edited too");
  expect(loadBalance({ preset: third.groups[1].presetFile }).dose.viercite.speed).toBe(60);
  expect(latestOf(third).dose.viercite.speed).toBe(70);
});

test("names and notes stay text in the page, the CSV and the terminal", async () => {
  const write = scriptRun();
  const odd = '<img src=x>"\x1b[2J\u202e\n';
  const balance = stamp({ [odd]: odd }, odd);
  const file = logFile([
    write({ ...DEATH, player: odd, cause: odd, at: [odd, -5, 64, 12], culprit: { ...LAYER, by: odd } }, balance),
    write({ event: "achievement", player: odd, id: odd }, balance),
    write({ event: "tune", player: odd, key: odd, from: odd, to: [odd] }, balance),
    write({ event: "note", player: "@все", text: '=1+1, "да";=2\nещё' }, balance),
    "[Energatives] <img src=x>\x07",
  ]);
  const { page, table } = await readLogs(file);
  const terminal = await printed([file], { out: scratchFolder() });
  for (const text of ["<img", "\x1b", "\u202e"]) expect(page).not.toContain(text);
  expect(page).toContain("&#60;img src=x&#62;");
  expect(terminal).toContain("<img src=x>");
  expect(terminal).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  expect(table).toMatch(/^\ufefftime,tick,event,player,/);
  for (const cell of [",'@все,", `,"'=1+1, ""да"";'=2\nещё",`, ",-5,64,12,"]) expect(table).toContain(cell);
});

test("too many balances and notes are cut short and said to be, while the totals and the CSV stay whole", async () => {
  const write = scriptRun();
  const played = Array.from({ length: MAX_GROUPS + 20 }, (_, index) => write(DEATH, speed(index + 1)));
  const notes = Array.from({ length: 80 }, (_, index) => write({ event: "note", text: `n${index}` }, speed(220)));
  const passed = Array.from({ length: MAX_GROUPS + 5 }, (_, index) => write(tune(0, 0), speed(index + 300)));
  const result = await readLogs(logFile([...played, ...notes, ...passed]));
  expect(result.groups).toHaveLength(2 * MAX_GROUPS);
  expect([result.dropped, result.counts.death]).toEqual([{ groups: 25, events: 25 }, played.length]);
  expect(result.page).toContain("leave out 25 events");
  expect(result.page).toContain("The last 50 of 80");
  expect(result.table.trimEnd().split("\r\n")).toHaveLength(result.events + 1);
  expect(latestOf(result).dose.viercite.speed).toBe(MAX_GROUPS + 304);
});
