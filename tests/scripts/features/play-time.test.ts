import { expect, test } from "vitest";
import { loadDesign } from "../../../tools/shared/balance/load-balance.ts";
import { hit, suited } from "../../support/gear.ts";
import { placeMachine } from "../../support/machines.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const last = (world, event) => world.logged(event).at(-1);

test("a milestone's time is the player's own: not before joining, offline or skipped, and kept over a restart", async () => {
  const world = (await openWorld()).wait(20).join().wait(31.5);
  world.do({ leave: { who: "A" } }).wait(20);
  world.join().run("skip 3600");
  world.wait(11.5).do({ restart: true }).wait(7).give(id("teltnite_dust")).wait(1);
  const first = last(world, "milestone");
  expect(first).toMatchObject({ player: "A", id: "teltnite", isPartial: false, helpedBy: [] });
  expect(Math.abs(first.seconds - 49)).toBeLessThan(1);

  world.run("kit A mk4");
  world.do({ mode: { who: "A", mode: "creative" } }, { mode: { who: "A", mode: "survival" } }, { restart: true });
  world.wait(2).give(id("mk5_chestplate")).wait(1);
  expect(last(world, "milestone")).toMatchObject({
    attempt: first.attempt,
    reached: [
      { id: "teltnite", seconds: first.seconds, helpedBy: [] },
      { id: "mk4", helpedBy: expect.arrayContaining(["kit"]) },
      { id: "mk5", helpedBy: ["kit", "creative"] },
    ],
  });
});

test("in a world that ran before time was counted, it is only a lower bound, also after a restart", async () => {
  const world = (await openWorld({ save: { properties: { clock: 72_000 } } })).do({ restart: true }).join();
  expect(last(world.give(id("teltnite_dust")).wait(1), "milestone").isPartial).toBe(true);
});

test("progress is logged every five minutes and at a logout, and rejoining writes nothing", async () => {
  const world = (await withPlayer()).wait(370);
  for (let turn = 0; turn < 10; turn++)
    world
      .do({ leave: { who: "A" } })
      .join()
      .wait(1.5);
  expect(world.logged("progress").map(({ seconds }) => seconds)).toEqual([301, 366]);
});

test("a field that reboots again and again writes five lines a minute, and counts the rest", async () => {
  const world = await suited("mk5", { balance: { set: ["gear.field.reboot=0", "gear.field.critical=1"] } });
  for (let turn = 0; turn < 12; turn++) hit(world, 2).wait(1);
  expect(world.logged("reboot")).toHaveLength(5);
  hit(world.wait(60), 2);
  hit(world.wait(1), 1);
  expect(world.logged("reboot").slice(5)).toMatchObject([
    { player: "A", tier: 5, cause: "critical", damage: 2, omitted: 7 },
  ]);
});

test("a machine that finishes a suit logs the upgrade", async () => {
  const world = await withPlayer({ balance: { preset: "quick" } });
  const { takes } = loadDesign({}).processes.modificationTable.find((process) => process.id === "mk4");
  placeMachine(world, "modificationTable").power().load(takes);
  world.do({ mode: { who: "A", mode: "creative" } }).wait(45);
  expect(world.logged("upgrade")).toMatchObject([{ fromTier: 3, tier: 4, at: ["minecraft:overworld", 3, 64, 0] }]);
});
