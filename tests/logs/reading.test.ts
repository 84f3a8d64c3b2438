import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { frameOf, ownMessageIn } from "../../tools/logs/frame.ts";
import { MAX_LINE_LENGTH, readLines } from "../../tools/logs/read-lines.ts";
import { LogReader } from "../../tools/logs/read-log.ts";
import { Seen } from "../../tools/logs/seen.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";
import { CONSOLE, DEATH, logFile, MILK, printed, readLogs, scriptRun } from "./sample.ts";

const places = ({ items }) => items.map(({ line, detail }) => [line, detail]);

test.each([
  [CONSOLE, "09:00:00"],
  [`NO LOG FILE! - ${CONSOLE}`, "09:00:00"],
  ["[2026-12-31 09:00:00 WARN] [Scripting] ", "09:00:00"],
  ["09:00:00[Scripting][inform]-", "09:00:00"],
  ["\ufeff09:00:00-[Scripting][Warning]-", "09:00:00"],
  [`\x1b[36mbds-1  | \x1b[0m2026-12-31T06:00:00.123456789Z \x1b[93m${CONSOLE}`, "09:00:00"],
  [`Dec 31 06:00:00 host bedrock_server[412]: ${CONSOLE}`, "09:00:00"],
  [`\0\0\0${CONSOLE}`, "09:00:00"],
  ["[09:00:00 INFO]: [Scripting] ", "09:00:00"],
  ["09:00:00.123 INFO [Server] [Scripting] ", "09:00:00"],
  ["[09:00:00] [Server thread/INFO]: [Scripting] ", "09:00:00"],
  ["2026-12-31T09:00:00.123+03:00 | info | [Scripting] ", "09:00:00"],
  ["INFO 31.12.2026 09:00:00,123 - [BDS] [Scripting] ", "09:00:00"],
  ["[Thu Dec 31 09:00:00 2026] [Info] > [Scripting] ", "09:00:00"],
  [`[06:00:00 INFO]: ${CONSOLE}`, "09:00:00"],
  ["[09:00:00 PM INFO] [Scripting] ", undefined],
  ["bds-1  | ", undefined],
  ["[INFO] [Scripting] ", undefined],
  ["[Scripting][inform]-", undefined],
  ["", undefined],
])("finds our message after %j", (header, time) => {
  const frame = frameOf(`${header}[Energatives] {"v":1}\x1b[0m\r`);
  expect([ownMessageIn(frame), frame?.time]).toEqual(['{"v":1}', time]);
});

test.each([
  `${CONSOLE}[Chat] Steve: `,
  `${CONSOLE}<Steve> ${CONSOLE}`,
  "[2026-12-31 09:00:00:123 INFO] Steve: [Scripting] ",
  "09:00:00[Scripting][inform]-Steve: 09:00:00[Scripting][inform]-",
  `<Steve> ${CONSOLE}`,
  "Steve says ",
  "[09:00:00 INFO]: <Steve> [09:00:00 INFO]: [Scripting] ",
  "[09:00:00 INFO]: <Server> [Scripting] ",
  "[09:00:00 INFO]: [Steve] [Scripting] ",
  "[09:00:00 INFO]: [Steve] ",
  "09:00:00 Steve: [Scripting] ",
  "09:00:00.123 INFO Steve: 09:00:00.123 INFO [Server] [Scripting] ",
  "09:00:00.123 INFO [Chat] <Steve> [Scripting] ",
  "09:00:00.123 INFO [Server] Стив: [Scripting] ",
])("a line that only quotes us after %j is listed, not counted", async (header) => {
  const { counts, faults } = await readLogs(logFile([scriptRun("a")(MILK), scriptRun("b", header)(DEATH)]));
  expect(counts).toEqual({ milk: 1 });
  expect(faults.quoted.items.map(({ line }) => line)).toEqual([2]);
});

test("a note that quotes a whole line is one note", async () => {
  const text = scriptRun("b")(DEATH);
  const { counts, groups } = await readLogs(logFile([scriptRun()({ event: "note", text })]));
  expect(counts).toEqual({ note: 1 });
  expect(groups[0].tally.notes.items[0].text).toBe(text);
});

test("damaged and newer lines are reported by number, and the rest is read", async () => {
  const write = scriptRun();
  const lines = [
    `\ufeff${write(DEATH)}`,
    write(DEATH).slice(0, -30),
    write({ ...DEATH, dose: "much" }),
    write({ ...DEATH, v: 2 }),
    write({ event: "constructor" }),
    write({ event: "note", text: "я".repeat(3 * MAX_LINE_LENGTH) }),
    `${CONSOLE}[Other] {"event":"death"}`,
    write({ ...MILK, addedLater: true }),
    write({ event: "note", text: "конец" }),
  ];
  const cutMidLetter = Buffer.from(lines.join("\r\n")).subarray(0, -3);
  const { counts, faults } = await readLogs(scratchFile("server.log", cutMidLetter));
  expect(counts).toEqual({ death: 1, milk: 1 });
  expect(places(faults.damaged)).toEqual([
    [2, "not valid JSON"],
    [3, "dose is missing or wrong"],
    [6, "longer than 65536 characters"],
    [9, "cut off at the end of the file"],
  ]);
  expect(places(faults.newer)).toEqual([
    [4, "format 2; this version reads 1"],
    [5, 'unknown event "constructor"'],
  ]);
});

test("a long line is not held whole, and letters survive the seams between reads", async () => {
  const lines = [];
  await readLines(logFile([`x${"я".repeat(1_000_000)}`, "next"]), (line) => lines.push(line));
  expect(lines[0].text).toMatch(/^xя+$/);
  expect(lines[0].text.length).toBeLessThanOrEqual(2 * MAX_LINE_LENGTH);
  expect(lines[1]).toEqual({ text: "next", number: 2, ending: "break" });
});

test("every kind of line break counts once, even when it is split between two reads", async () => {
  const lines = [];
  const file = scratchFile("server.log", `${"x".repeat(64 * 1024 - 1)}\r\nb\r\r\nc\rd\ne`);
  await readLines(file, ({ text }) => lines.push(text[0]));
  expect(lines).toEqual(["x", "b", "c", "d", "e"]);
});

test("an event in another code page is counted, and said to be garbled", async () => {
  const file = scratchFile("server.log", Buffer.from(scriptRun()({ ...MILK, player: "\xd2\xe5\xf1\xf2" }), "latin1"));
  const { events, faults } = await readLogs(file);
  expect([events, faults.garbled.total]).toEqual([1, 1]);
});

test("our warnings and errors are shown once each, with their stack", async () => {
  const error = "[2026-12-31 09:00:00:123 ERROR] [Scripting] ";
  const fault = `${error}[Energatives] the dose: TypeError: oops`;
  const file = logFile([
    fault,
    "    at step (main.js:10)",
    `${error}[Other pack] Error: theirs`,
    "    at theirs (main.js:1)",
    fault,
    "[09:00:00 ERROR]: [Scripting] [Energatives] a menu: Error: again",
    "[09:00:00 ERROR]:     at show (main.js:20)",
  ]);
  const { warnings, page, notices } = await readLogs(file);
  expect(warnings.rows).toMatchObject([
    { text: "the dose: TypeError: oops", level: "error", count: 2, line: 1, stack: ["at step (main.js:10)"] },
    { text: "a menu: Error: again", count: 1, stack: ["at show (main.js:20)"] },
  ]);
  expect(page).toContain("TypeError: oops");
  expect(notices.join()).toContain("content-log-level=info");
});

test("of the self-test's lines only the failures are warnings", async () => {
  const failures = [
    "СБОЙ healthWrite: ожидалось 1, получено 2",
    "VERDICT: FAILED. 1 failed (healthWrite), 60 passed, 0 not run.",
  ];
  const others = [
    "ОК blockIds: 205",
    "PASS itemIds: 150",
    "SWITCH healthRoundsUp: off",
    "ПРОПУСК chestLoot: пусто",
    "VERDICT: PASSED. 61 passed",
  ];
  const file = logFile([...others, ...failures].map((line) => `${CONSOLE}[Energatives] selftest: ${line}`));
  const { warnings } = await readLogs(file);
  expect(warnings.rows.map(({ text }) => text)).toEqual(failures.map((line) => `selftest: ${line}`));
});

test("a line in two files counts once, and an equal event counts again", async () => {
  const [onConsole, inFile] = [scriptRun("a"), scriptRun("a", "09:00:00[Scripting][inform]-")];
  const first = logFile(Array.from({ length: 40 }, () => onConsole(MILK)));
  const second = logFile([...Array.from({ length: 70 }, () => inFile(MILK)).slice(10), scriptRun("b")(MILK)]);
  const { events, duplicates, table } = await readLogs([first, second]);
  expect([events, duplicates]).toEqual([71, 30]);
  expect(table.trimEnd().split("\r\n")).toHaveLength(72);
});

test("the memory of lines stops growing, and keeps what it has", () => {
  const seen = new Seen(2);
  const results = ["a", "b", "c", "c", "a"].map((run) => seen.add({ run, line: 0 }));
  expect([results, seen.isFull]).toEqual([[true, true, true, true, false], true]);
});

test("a content log takes its date from its name, past midnight too", async () => {
  const lines = ["23:59:00", "00:01:00"].map((time) => scriptRun(time, `${time}[Scripting][inform]-`)(MILK));
  const { groups } = await readLogs(logFile(lines, "ContentLog2026-12-31_23-50-00.txt"));
  expect([groups[0].first.time, groups[0].last.time]).toEqual(["2026-12-31 23:59:00", "2027-01-01 00:01:00"]);
});

test("a folder stands for the logs in it", async () => {
  const folder = scratchFolder();
  for (const name of ["ContentLog2026-12-31_09-00-00.txt", "Консоль 2.LOG", "release-notes.txt"]) {
    writeFileSync(path.join(folder, name), scriptRun(name)(MILK));
  }
  const { files } = await readLogs(folder);
  expect(files.map(({ file }) => path.basename(file))).toEqual(["ContentLog2026-12-31_09-00-00.txt", "Консоль 2.LOG"]);
});

test.each([
  ["UTF-16 LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["UTF-8 with a BOM", (text) => `\ufeff${text}`],
  ["UTF-8 that quotes an HTML tag", (text) => `<meta charset="windows-1251">${text}`],
])("a log in %s reads the same as a plain one, across many reads", async (_, encode) => {
  const write = scriptRun();
  const text = ["", ...Array.from({ length: 500 }, () => write({ event: "note", text: "Ёж 🦔" }))].join("\r\n");
  const eventsIn = async (content) => {
    const events = [];
    await new LogReader(({ origin, data }) => events.push([origin.line, data])).read(scratchFile("a.log", content));
    return events;
  };
  const plain = await eventsIn(text);
  expect(plain).toHaveLength(500);
  expect(await eventsIn(encode(text))).toEqual(plain);
});

test("a bad file in a folder is named, and hides none of the others", async () => {
  const folder = scratchFolder();
  const contents = {
    "a.log": Buffer.from([0xff, 0xfe, 0, 0xd8, 1]),
    "b.log": "",
    "c.log": "",
    "d.log": scriptRun()(MILK),
  };
  for (const [name, content] of Object.entries(contents)) writeFileSync(path.join(folder, name), content);
  const reading = readLogs(folder);
  // It goes after the folder was listed, as when logs are rotated. Permissions would not stop root.
  rmSync(path.join(folder, "c.log"));
  const { events, notices } = await reading;
  expect(events).toBe(1);
  expect(notices.join("\n")).toMatch(
    /c\.log could not be read: ENOENT.*\n.*a\.log has no line.*\n.*b\.log has no line/,
  );
});

test("names that went through a console's code page are reported", async () => {
  const { events, faults } = await readLogs(
    logFile([new TextDecoder("ibm866").decode(Buffer.from(scriptRun()(MILK)))]),
  );
  expect([events, faults.garbled.items]).toMatchObject([
    1,
    [{ line: 1, detail: expect.stringContaining("code page") }],
  ]);
});

test.each(["logs.csv", "logs.html", "presets/latest.json"])("nothing is written when %s cannot be", async (name) => {
  const out = scratchFolder();
  mkdirSync(path.join(out, name), { recursive: true });
  const before = readdirSync(out, { recursive: true });
  await expect(printed([good()], { out })).rejects.toThrow(/this is a folder, where a file is to be written/);
  expect(readdirSync(out, { recursive: true })).toEqual(before);
});

const good = () => logFile([scriptRun()(DEATH)]);

test.each([
  ["a missing file", () => [good(), "absent.log"], /absent\.log: no such file/],
  ["a folder without logs", () => [scratchFolder()], /is a folder/],
  [
    "a log without our lines",
    () => [logFile([`${CONSOLE}Server started.`])],
    /content-log-file-enabled=true.*content-log-console-output-enabled=true.*content-log-level=info/,
  ],
  ["an unknown header", () => [logFile([scriptRun("a", "[Panel] ")(DEATH)])], /server\.log:1 has its prefix/],
])("%s is bad input, and nothing is written", async (_, files, message) => {
  const existing = scratchFolder();
  for (const out of [existing, path.join(existing, "new", "reports")]) {
    const run = printed(files(), { out });
    await expect(run).rejects.toThrow(InputError);
    await expect(run).rejects.toThrow(message);
  }
  expect([existsSync(existing), readdirSync(existing)]).toEqual([true, []]);
});
