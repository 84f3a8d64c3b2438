/** Each of these went wrong while the engine differed from recordings of a real server. */
import { expect, test } from "vitest";
import { suited } from "../../support/gear.ts";
import { openWorkshop, placeMachine } from "../../support/machines.ts";
import { builtPacks, id, withPlayer } from "../../support/world.ts";

test("another pack's bot breaks neither the start nor an event", async () => {
  const world = await withPlayer();
  const [who, at] = ["Bot", [3, 64, 3]];
  world.do({ join: { who, at: [2, 64, 2], simulated: true } }, { reload: true });
  world.do({ give: { who, item: "minecraft:dirt", count: 2 } }, { place: { who, at, item: "minecraft:dirt" } });
  world.do({ use: { who, at } }, { mine: { who, at } }, { drop: { who, item: "minecraft:dirt" } });
  world.do({ mode: { who, mode: "adventure" } }, { hurt: { who, amount: 99, cause: "entityAttack" } });
  world.do({ respawn: { who } }, { move: { who, to: [0, 64, 0], dimension: "nether" } }, { leave: { who } });
  expect(world.give(id("viercite_ingot")).wait(2).see().dose).toBeGreaterThan(0);
  expect(world.game.problems()).toEqual([]);
});

test("a bot near a gate does not keep it from closing", async () => {
  const world = (await withPlayer()).join("Bot", { at: [4, 64, 2], simulated: true });
  const at = [3, 64, 0];
  world.set(at, id("gate"));
  const isOpenAfterUse = () =>
    world
      .do({ use: { who: "A", at } })
      .wait(4)
      .game.blockAt(at).states[id("open")];
  expect([isOpenAfterUse(), isOpenAfterUse()]).toEqual([true, false]);
});

test("a bot may change its inventory while a screen is open", async () => {
  const world = (await openWorkshop()).join("Bot", { simulated: true });
  const machine = placeMachine(world, "foundry").open();
  world.give("minecraft:dirt", 1, "Bot").wait(0.5);
  expect([machine.screen(), world.game.problems()]).toEqual([expect.stringContaining("Foundry"), []]);
});

test("a bot may place and click a duct, and be struck with the blade", async () => {
  const world = (await withPlayer()).join("Bot", { at: [1, 64, 0], simulated: true });
  const [who, at, item] = ["Bot", [3, 64, 0], id("duct")];
  world.set([4, 64, 0], item).give(item, 1, who).wait(1);
  world.do({ place: { who, at, item } }).give("minecraft:stick", 1, who).do({ use: { who, at } });
  world.give(id("t_iridium_blade")).do({ attack: { who: "A", target: who } });
  expect(world.wait(0.5).game.problems()).toEqual([]);
});

test("dust does not rest on a fence", async () => {
  const world = (await withPlayer()).fill([0, 64, -1], [3, 64, 1], "minecraft:oak_fence").move([0, 65, 0]);
  world.give(id("energite_dust")).do({ drop: { who: "A", item: id("energite_dust") } });
  const { blocks, droppedItems } = world.wait(3).view();
  expect([blocks[id("energite_layer")], droppedItems]).toEqual([undefined, { [id("energite_dust")]: 1 }]);
});

test("an arrow that breaks the field just after another hit still kills", async () => {
  const world = await suited("mk4");
  world.do({ hurt: { who: "A", amount: 1, cause: "projectile" } });
  world.do({ hurt: { who: "A", amount: 100_000, cause: "projectile" } });
  expect([world.wait(1).see().alive, world.game.problems()]).toEqual([false, []]);
});

test("a ticking area that is refused at once gives one warning, and no error", async () => {
  const built = await builtPacks();
  const script = Buffer.from(built.behavior.get("scripts/main.js")).toString();
  // The capacity is gone by the time of the request.
  const trusting = Buffer.from(script.replaceAll(/![\w.]+\.hasCapacity\(/g, "false && ("));
  const packs = { ...built, behavior: new Map(built.behavior).set("scripts/main.js", trusting) };
  const world = await withPlayer({ packs, switches: { tickingAreasRefused: true } });
  world.run("selftest");
  const warnings = world
    .wait(10)
    .view()
    .console.filter((line) => line.includes("TickingAreaError"));
  expect(warnings).toHaveLength(1);
});

test("crafting a water loop returns its bucket", async () => {
  const world = await withPlayer();
  world.give("minecraft:copper_ingot", 6).give("minecraft:iron_ingot", 2).give("minecraft:water_bucket");
  world.do({ craft: { who: "A", item: id("water_loop") } });
  expect(world.see().inventory).toEqual({ [id("water_loop")]: 2, "minecraft:bucket": 1 });
});
