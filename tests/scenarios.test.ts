import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { projectPath } from "../tools/shared/io/project.ts";
import { playScenario } from "../tools/playtest/play.ts";
import { checkIds } from "../tools/playtest/scenario/check-ids.ts";
import { readScenario } from "../tools/playtest/scenario/scenario.ts";
import { differences, withoutCaches } from "./support/caches.ts";
import { builtPacks } from "./support/world.ts";

/** These take half a minute or more in QuickJS, so the suite plays them in Node alone. */
const LONG = ["catastrophe.yaml", "factory.yaml", "harvest.yaml", "journey.yaml"];

test.each(readdirSync(projectPath("data", "scenarios")))(
  "%s passes and, unless it is long, plays alike in QuickJS and with no caches",
  async (file) => {
    const [scenario, packs] = [readScenario(projectPath("data", "scenarios", file)), await builtPacks()];
    checkIds(scenario, packs);
    // A long scenario may end on a blast, which shares its budget with other work, so it is left to finish.
    const ending = [...(LONG.includes(file) ? [{ wait: 10 }] : []), { snapshot: { label: "the very end" } }];
    const steps = [...scenario.steps, ...ending.map((instruction) => ({ line: 0, instruction }))];
    const play = async (vm, played = packs) => {
      const { ok, errors, snapshots } = await playScenario({ ...scenario, steps }, { packs: played, vm });
      expect([ok, errors]).toEqual([true, []]);
      return snapshots;
    };
    const snapshots = await play("node");
    expect(Object.keys(snapshots).length).toBeGreaterThan(1);
    if (!LONG.includes(file) || process.env.UNCACHED_SCENARIOS)
      expect(differences(snapshots, await play("node", withoutCaches(packs)))).toEqual([]);
    if (!LONG.includes(file)) expect(await play("quickjs")).toEqual(snapshots);
  },
);
