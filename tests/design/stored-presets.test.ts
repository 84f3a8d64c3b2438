/** A preset in `data/presets` that changes the design, as the game and `logs` meet it. */
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { loadDesign, PRESETS } from "../../tools/shared/balance/load-balance.ts";
import { DEATH, logFile, readLogs, scriptRun, stamp } from "../logs/sample.ts";
import { DESIGN } from "../support/design.ts";
import { scratchFile } from "../support/files.ts";
import { openWorld } from "../support/world.ts";
import { EXAMPLES } from "./presets.ts";

function storeAsMine(text) {
  const { folder } = PRESETS;
  PRESETS.folder = path.dirname(scratchFile("mine.json", text));
  onTestFinished(() => void (PRESETS.folder = folder));
}

test("the game says that it needs a rebuild, and applies none of its numbers", async () => {
  storeAsMine(EXAMPLES["Change a recipe"].replace("{", '{ "bes.fuse": 9,'));
  const world = (await openWorld({ packs: await buildPacks(DESIGN), language: "en_US" })).join("A", { op: true });
  expect(world.run("preset mine", "A")).toMatch(/other tables \(recipes\).*rebuild.*deploy --preset mine/);
  expect(world.run("tune_diff", "A")).not.toContain("bes.fuse");
});

test("the preset that logs writes keeps its design, and what was tuned in the keys of its process", async () => {
  storeAsMine(EXAMPLES["Add a process"]);
  const { latest } = await readLogs(
    logFile([scriptRun()(DEATH, stamp({ "processes.wash_waste.seconds": 5 }, "mine"))]),
  );
  const { processes, balance } = loadDesign({ preset: latest.presetFile });
  expect(processes).toEqual(loadDesign({ preset: "mine" }).processes);
  expect(balance.processes.wash_waste).toEqual({ seconds: 5, energy: 3000 });
});
