import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { parseScenario, playScenario } from "../../tools/playtest/index.ts";
import { ACTIONS } from "../../tools/playtest/scenario/actions.ts";

const packs = await buildPacks(loadDesign({}));

function play(source: string) {
  return playScenario(parseScenario(source, "s.yaml"), { packs });
}

it("plays with a switch of 0.1.0 that is now settled, and says so", async () => {
  const switches = { healthRoundsUp: true };
  const { ok, timeline } = await playScenario(parseScenario("steps: [wait: 1]", "s.yaml"), { packs, switches });
  expect([ok, timeline.notices[0].text]).toEqual([true, expect.stringMatching(/healthRoundsUp is settled.* off/)]);
});

it("reads the world first, and then lets one tick pass", async () => {
  const { snapshots, steps } = await play(`steps:
    - snapshot: { label: first }
    - expect: { blocks: {} }
    - wait: 2
    - snapshot: { label: last }`);
  expect(steps.map((step) => step.tick)).toEqual([0, 1, 2, 42]);
  expect([snapshots.first.tick, snapshots.last.tick]).toEqual([0, 42]);
});

it("hands the engine fields that it understands, whatever their letter case", async () => {
  const { errors, snapshots } = await play(`steps:
    - Join: { Who: __proto__, Mode: SURVIVAL }
    - spawn: { who: Корова, type: Cow, at: [3, 64, 3] }
    - gamerule: { name: KEEPINVENTORY, value: TRUE }
    - equip: { who: __proto__, slot: Hand, item: Iron_Sword, enchant: { Minecraft:Sharpness: 2 } }
    - give: { who: __proto__, item: bundle, contents: [{ item: stone, count: 3 }] }
    - effect: { who: Корова, effect: Minecraft:Speed, level: 2, seconds: 60 }
    - hurt: { who: __proto__, amount: 4, cause: ENTITYATTACK }
    - setblock: { at: [1, 64, 0], block: Chest }
    - put: { at: [1, 64, 0], item: dirt, count: 5 }
    - run: /energatives:dose Nobody
    - move: { who: __proto__, to: [5, 64, 5], dimension: Minecraft:Overworld }
    - expect: { who: __proto__, health: 16, position: [5.5, 64, 5.5], inventory: { iron_sword: 1, stone: 3 } }
    - expect: { who: Корова, effects: { speed: 2 }, containers: { dirt: 5 } }
    - snapshot: { label: end }`);
  expect(errors).toEqual([]);
  expect(Object.keys(snapshots.end.entities)).toEqual(["__proto__", "Корова"]);
});

it("fails a run whose script throws", async () => {
  const behavior = new Map(packs.behavior);
  for (const path of behavior.keys())
    if (path.endsWith(".js")) behavior.set(path, Buffer.from('throw new Error("boom")'));
  const run = await playScenario(parseScenario("steps: [wait: 1]", "s.yaml"), { packs: { ...packs, behavior } });
  expect(run.ok).toBe(false);
  expect(run.errors[0]).toContain("boom");
});

it("has every step in the manual", () => {
  const manual = readFileSync(projectPath("docs", "scenarios.md"), "utf8");
  expect(Object.keys(ACTIONS).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

it.each([
  ["loads the held stack", `expect: { who: A, inventory: { coal: 0 }, form: "" }`],
  ["opens the screen that the next step reads", `expect: { who: A, inventory: { coal: 5 }, form: Генератор }`],
])("a click on a machine %s", async (_, expectation) => {
  const { errors } = await play(`steps:
    - join: { who: A }
    - setblock: { at: [2, 64, 0], block: energatives:generator }
    - equip: { who: A, slot: hand, item: coal, count: 5 }
    - use: { who: A, at: [2, 64, 0] }
    - wait: 0.2
    - ${expectation}`);
  expect(errors).toEqual([]);
});
