import { expect, test } from "vitest";
import { CHECKLIST } from "../../scripts/content/checklist/index.ts";
import { scratchFolder } from "../support/files.ts";
import { logFile, MILK, printed, readLogs, scriptRun } from "./sample.ts";

const answered = (step, answer, details = {}) => ({ event: "checklist", player: "Тестер", step, answer, ...details });

test("the latest answer of each player counts, whatever the order of the files", async () => {
  const line = scriptRun();
  const early = logFile([line(answered("hud", "no")), line(answered("milk", "skip"))], "early.log");
  const late = logFile([
    line(answered("hud", "yes")),
    line(answered("totem_used", "no")),
    line(answered("hud", "no", { player: "Б", text: "<b>squares</b>" })),
    line(answered("<from_the_future>", "yes")),
  ]);
  const { checklist, page, table, groups } = await readLogs([late, early]);
  expect(checklist.answers).toMatchObject([
    { step: "hud", player: "Б", failed: true, remark: "<b>squares</b>" },
    { step: "hud", player: "Тестер", answer: "yes", failed: false },
    { step: "milk", answer: "skip", failed: false },
    { step: "totem_used", failed: false, switch: { name: "totemStopsKill", on: false } },
    { step: "<from_the_future>" },
  ]);
  expect(checklist.open).toHaveLength(CHECKLIST.length - 2);
  expect(groups).toMatchObject([{ played: false }]);
  expect(page).toContain("<h1>1 failed checklist step, ");
  expect(page).toContain("no, so totemStopsKill is off");
  expect(page).not.toMatch(/<b>squares|<from_the/);
  expect(table).toMatch(/<b>squares<\/b>.*,hud,no,/);

  const text = await printed([late, early], { out: scratchFolder() });
  expect(text).toContain(`Client checklist: 2 of ${CHECKLIST.length} steps answered, 1 failed`);
  expect(text).toMatch(/hud: NO \(Б\)\. Does the action bar.*\n +Remark: <b>squares/);
});

test("a log with no answers says nothing of the checklist", async () => {
  const file = logFile([scriptRun()(MILK)]);
  const { checklist, page } = await readLogs(file);
  expect(checklist.answers).toEqual([]);
  expect(page + (await printed([file], { out: scratchFolder() }))).not.toContain("Client checklist");
});
