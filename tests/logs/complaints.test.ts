import { expect, test } from "vitest";
import { complaintIn, mayConcernUs } from "../../tools/logs/complaint.ts";
import { frameOf } from "../../tools/logs/frame.ts";
import { scratchFolder } from "../support/files.ts";
import { CONSOLE, logFile, MILK, printed, readLogs, scriptRun } from "./sample.ts";

const ERROR = "[2026-12-31 09:05:00:000 ERROR] ";
const HANG = "[Scripting] [Watchdog] 10003 ms hang detected in 'Energatives'";
const NO_CONTEXT = "[Scripting] Plugin [Energatives - 0.2.0] - failed to create context.";
const missingPack = (uuid) => `Configured pack (id: ${uuid}, version: 0.2.0) was not found and was ignored`;

const KINDS = {
  watchdog: [
    HANG,
    HANG.replaceAll(" ", "\u00a0"),
    "[Watchdog] 130 ms script spike detected in behavior pack 'Энергативы'",
    "[Scripting] [Watchdog] Unhandled critical exception of type 'StackOverflow' in behavior pack 'Energatives'",
  ],
  load: [
    NO_CONTEXT,
    "[Scripting] Plugin [Энергативы] - module [Энергативы - 0.2.0] requested invalid version [9.0.0]",
    missingPack("ce4b7279-a82c-49d6-8fe3-5865248f63be"),
  ],
  script: [
    "[Scripting] [Energatives] TypeError: not a function    at <anonymous> (main.js:7)",
    "[Scripting] [Energatives] Unhandled promise rejection: Error: late",
    "[Scripting] [Энергативы] a thrown string",
  ],
  content: [
    "[Recipes] recipes/energatives/cable.json | energatives:cable | The Item: minecraft:rope is missing",
    "[Json] Energatives | blocks/cable.json | child 'x' not valid here",
    "[Blocks] My world | worlds/w/behavior_packs/energatives_bp/blocks/cable.json | Unexpected version",
    "[FeatureRegistry] No definition found for feature 'energatives:ore'",
    "[Scripting] Component 'energatives:machine' was not registered in script but used on a block",
  ],
  unattributed: [
    "[Scripting] [Watchdog] High memory usage detected",
    "[Json] Some name | Unknown block: energatives:cable",
  ],
};

test.each(Object.entries(KINDS))("recognises complaints of the kind %s under any header", (kind, messages) => {
  for (const header of [ERROR, "[09:05:00 WARNING]: ", "09:05:00.000 WARN [Server] "]) {
    for (const line of messages.map((message) => header + message)) {
      expect([line, mayConcernUs(line), complaintIn(frameOf(line))?.kind]).toEqual([line, true, kind]);
    }
  }
});

test("a content log has the level after the area", () => {
  expect(complaintIn(frameOf("09:05:00[Item][error]-Energatives | bad icon"))).toEqual({
    kind: "content",
    text: "[Item] Energatives | bad icon",
  });
});

test.each([
  `${ERROR}[Scripting] [Watchdog] 10003 ms hang detected in 'Energatives Extras'`,
  `${ERROR}[Scripting] Plugin [Energatives - Extras - 1.0.0] - failed to create context.`,
  `${ERROR}[Scripting] [Other] Error: no item energatives:cable`,
  `${ERROR}[Scripting] could not find energatives:cable`,
  `${ERROR}[Scripting] [Energatives] the dose: TypeError: our own report`,
  `${ERROR}[Recipes] recipes/wire.json | other:wire | The Item: energatives:cable is missing`,
  `${ERROR}[Blocks] Energatives | other:block | in a world that is named after us`,
  `${ERROR}[Item] Other | more_energatives:cable | bad icon`,
  ERROR + missingPack("00000000-0000-4000-8000-000000000000"),
  "[09:05:00 INFO]: [Steve] Energatives | energatives:cable is broken",
  `[09:05:00 INFO]: <Steve> ${ERROR}${HANG}`,
  `${CONSOLE}Steve: ${HANG}`,
  "[09:05:00 INFO]: Pack Stack - [00] Energatives (id: ce4b7279-a82c-49d6-8fe3-5865248f63be, version: 0.2.0)",
])("does not blame us for %s", (line) => {
  expect(complaintIn(frameOf(line))).toBeUndefined();
});

test("a log with none of our lines still shows why, in all three outputs", async () => {
  const file = logFile([ERROR + NO_CONTEXT, `${ERROR}[Json] Energatives | <b>bad</b>`]);
  const { complaints, page, events } = await readLogs(file);
  expect([events, complaints.load.rows]).toMatchObject([0, [{ line: 1, level: "error", count: 1 }]]);
  expect(page).toMatch(/<h1>2 complaints from the game[^]*failed to create context[^]*&#60;b&#62;bad/);
  expect(await printed([file], { out: scratchFolder() })).toMatch(/could not load.*: 1\n.*:1: Plugin[^]*<b>bad/);
});

test("a hang is not crowded out, and only our complaints are in the headline", async () => {
  const flood = Array.from({ length: 150 }, (_, index) => [
    `${ERROR}[Scripting] [Watchdog] Slow-running script detected in behavior pack 'Energatives' (${index}.5 ms average)`,
    `${ERROR}[Item] energatives:item_${index} | bad icon`,
  ]);
  const file = logFile([scriptRun()(MILK), ...flood.flat(), ERROR + KINDS.unattributed[0], ERROR + HANG]);
  const { complaints, page } = await readLogs(file);
  expect(complaints.watchdog.rows.map(({ count }) => count)).toEqual([150, 1]);
  expect(page).toMatch(/<h1>301 complaints from the game[^]*hang detected[^]*High memory/);
  expect(await printed([file], { out: scratchFolder() })).toContain("10003 ms hang detected");
});
