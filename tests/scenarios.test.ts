import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { projectPath } from "../tools/shared/io/project.ts";
import { playScenario } from "../tools/playtest/play.ts";
import { checkIds } from "../tools/playtest/scenario/check-ids.ts";
import { readScenario } from "../tools/playtest/scenario/scenario.ts";
import { differences, energyLagOf, withoutCaches } from "./support/caches.ts";
import { builtPacks } from "./support/world.ts";

/** These take half a minute or more in QuickJS, so the suite plays them in Node alone. */
const LONG = ["catastrophe.yaml", "factory.yaml", "harvest.yaml", "journey.yaml"];

/**
 * Fallout lands only in loaded chunks. The far side of this blast unloads when its crater is dug, with as much film as
 * the budget had allowed by then. Someone comes to load it, so that the rest can land.
 */
const WITNESSES = { "journey.yaml": [{ join: { who: "Witness", at: [0, 64, 200], mode: "creative" } }] };

test.each(readdirSync(projectPath("data", "scenarios")))(
  "%s passes, and plays alike with no caches and, unless it is long, in QuickJS",
  async (file) => {
    const [scenario, packs] = [readScenario(projectPath("data", "scenarios", file)), await builtPacks()];
    checkIds(scenario, packs);
    // A long scenario may end on a blast, which shares its budget with other work, so it is left to finish.
    const ending = [
      ...(WITNESSES[file] ?? []),
      ...(LONG.includes(file) ? [{ wait: 10 }] : []),
      { snapshot: { label: "the very end" } },
    ];
    const steps = [...scenario.steps, ...ending.map((instruction) => ({ line: 0, instruction }))];
    const play = async (vm, played = packs) => {
      const { ok, errors, snapshots } = await playScenario({ ...scenario, steps }, { packs: played, vm });
      expect([ok, errors]).toEqual([true, []]);
      return snapshots;
    };
    const snapshots = await play("node");
    expect(Object.keys(snapshots).length).toBeGreaterThan(1);

    const uncached = await play("node", withoutCaches(packs));
    const restarts = steps.filter(({ instruction }) => instruction.restart ?? instruction.reload).length;
    const energyLag = energyLagOf(Object.values(snapshots["the very end"].machines), restarts);
    expect(differences(snapshots, uncached, energyLag)).toEqual([]);
    // Only lazy saving may cost HE, so with that one cache off, every battery must hold exactly the same.
    if (differences(snapshots, uncached).length > 0)
      expect(differences(await play("node", withoutCaches(packs, ["machineSaving"])), uncached)).toEqual([]);
    if (!LONG.includes(file)) expect(await play("quickjs")).toEqual(snapshots);
  },
);
