import { describe, expect, it } from "vitest";
import { StepError } from "../../tools/engine/host/game.ts";
import type { Action } from "../../tools/engine/protocol.ts";
import { evaluate, stage, VMS } from "./stage.ts";

describe.each(VMS)("on %s", (vm) => {
  it("lacks the globals that the game lacks", async () => {
    const { result } = await evaluate(
      `return [typeof setTimeout, typeof structuredClone, typeof Intl, typeof TextEncoder, typeof process,
        typeof globalThis.eval, typeof new Set().union, typeof [].values().map, (12345).toLocaleString()]`,
      { vm },
    );
    expect(result).toEqual([...Array(8).fill("undefined"), "12345"]);
  });

  it("restarts with the saved world and none of the script's memory", async () => {
    const top = `globalThis.runs = (globalThis.runs ?? 0) + 1;
      system.runInterval(() => log("timer"), 30);
      world.afterEvents.worldLoad.subscribe(() => log([runs, world.getAllPlayers().length, world.getDynamicProperty("k")]));
      world.afterEvents.entityLoad.subscribe(({ entity }) => log(entity.typeId));
      world.afterEvents.playerLeave.subscribe(() => log("left"));
      world.afterEvents.playerSpawn.subscribe((e) => log([e.initialSpawn, e.player.getDynamicProperty("k")]));`;
    const game = await stage({
      vm,
      top,
      calls: { save: `world.setDynamicProperty("k", 1); p.setDynamicProperty("k", 2);` },
    });
    game.do({ spawn: { who: "Cow", type: "cow", at: [3, 64, 0] } }, { wait: 1 });
    game.call("save");
    game.logs();
    game.do({ restart: true }, { wait: 1 });
    expect(game.logs()).toEqual([[1, 0, 1], "minecraft:cow", [true, 2]]);
    game.do({ reload: true }, { wait: 1.5 });
    expect(game.logs()).toEqual([[1, 1, 1], "timer"]);
    expect(game.problems()).toEqual([]);
  });

  it("counts calls, property reads and the cells of bulk calls", async () => {
    const top = `system.runInterval(() => {
      for (const p of world.getAllPlayers()) {
        p.dimension.containsBlock(new mc.BlockVolume(at(0, 0, 0), at(9, 9, 9)), { includeTypes: ["t:plain"] });
      }
    });`;
    const game = await stage({ vm, top });
    game.resetCost();
    game.act({ wait: 1 });
    const callsByMember = {
      "World.getAllPlayers": 20,
      "Entity.dimension": 20,
      "new BlockVolume": 20,
      "Dimension.containsBlock": 20,
    };
    expect(game.cost()).toEqual({
      bytesWritten: 0,
      ticks: 20,
      calls: 80,
      peakCallsPerTick: 4,
      bulkCells: 20_000,
      blocksChanged: 0,
      peakBlocksPerTick: 0,
      callsByMember,
    });
  });
});

it("repeats chance and time for a seed, in either VM", async () => {
  const roll = async (seed: number, vm: "node" | "quickjs") =>
    (await evaluate("return [Math.random(), Date.now(), new Date().getTime()]", { seed, vm })).result;
  expect(await roll(1, "node")).toEqual(await roll(1, "quickjs"));
  expect((await roll(2, "node"))[0]).not.toBe((await roll(1, "node"))[0]);
});

it("advances Date.now with ticks and with calls", async () => {
  const busy = "const start = Date.now(); for (let i = 0; i < 500; i++) p.id; return Date.now() - start";
  const game = await stage({ calls: { now: "return Date.now()", busy } });
  const start = game.call("now");
  game.act({ wait: 0.95 });
  expect(game.call("now") - start).toBe(1000);
  expect(game.call("busy")).toBe(10);
});

it("runs system.run in the same tick from an event, and in the next from a timer", async () => {
  const top = `const mark = (name) => () => log([name, system.currentTick]);
    world.afterEvents.playerSpawn.subscribe(() => {
      system.run(() => { mark("event")(); system.run(mark("timer")); });
      system.runTimeout(mark("timeout"), 3);
      system.clearRun(system.runInterval(mark("cleared")));
    });`;
  const game = await stage({ top });
  game.act({ wait: 1 });
  expect(game.logs()).toEqual([
    ["event", 1],
    ["timer", 2],
    ["timeout", 4],
  ]);
});

it("defers after-events and delivers them by type, not in the order they happened", async () => {
  const top = `for (const name of ["entityDie", "entitySpawn", "playerInventoryItemChange"]) {
    world.afterEvents[name].subscribe(() => log(name));
  }`;
  const body = `p.kill();
    p.getComponent("inventory").container.setItem(0, new mc.ItemStack("stick"));
    d.spawnItem(new mc.ItemStack("stick"), p.location);
    log("returned");`;
  const { game } = await evaluate(body, { top });
  expect(game.logs()).toEqual(["returned", "entitySpawn", "entityDie", "playerInventoryItemChange"]);
});

it("reports handlers that feed each other for ever", async () => {
  const top = `world.afterEvents.entitySpawn.subscribe(({ entity }) => {
    entity.dimension.spawnItem(new mc.ItemStack("stick"), entity.location);
  });`;
  const { problems } = await evaluate(`d.spawnItem(new mc.ItemStack("stick"), p.location)`, { top });
  expect(problems).toEqual([expect.stringContaining("kept raising events")]);
});

it.each([
  [true, 23],
  [false, 2],
])("currentTickSurvivesRestart: %s", async (currentTickSurvivesRestart, tick) => {
  const game = await stage({ switches: { currentTickSurvivesRestart }, calls: { tick: "return system.currentTick" } });
  game.do({ wait: 1 }, { restart: true });
  expect(game.call("tick")).toBe(tick);
});

it("holds dynamic properties to the game's limits", async () => {
  const { result, game } = await evaluate(`
    const store = (value) => attempt(() => { world.setDynamicProperty("k", value); return "ok"; });
    return [store("a".repeat(32767)), store("я".repeat(16384)), store(NaN), store(at(0.1, 0, 0)), world.getDynamicProperty("k").x];`);
  expect(result).toEqual(["ok", "ArgumentOutOfBoundsError", "TypeError", "ok", Math.fround(0.1)]);
  expect(game.view().savedBytes).toBe(14);
});

it("starts from a save", async () => {
  const save = { properties: { record: "{broken" }, entityProperties: { Ann: { dose: 5 } } };
  const body = `return [world.getDynamicPropertyIds(), world.getDynamicProperty("record"), p.getDynamicProperty("dose")]`;
  expect((await evaluate(body, { save })).result).toEqual([["record"], "{broken", 5]);
});

it("samples the watched properties and keeps every line shown", async () => {
  const body = `p.setDynamicProperty("dose", 7); p.setDynamicProperty("other", 1); p.sendMessage("hi");`;
  const { game } = await evaluate(body, { watch: ["dose"], sampleEvery: 10 });
  game.act({ wait: 1 });
  const { samples, notices } = game.timeline();
  expect(samples).toEqual(
    [10, 20].map((tick) => ({
      tick,
      who: "Ann",
      alive: true,
      health: 20,
      effects: {},
      actionBar: "",
      properties: { dose: 7 },
    })),
  );
  expect(notices).toContainEqual({ tick: 2, who: "Ann", channel: "chat", text: "hi" });
});

it.each<[Action, string]>([
  [{ give: { who: "Anna", item: "stick" } }, 'Unknown player or mob "Anna"'],
  [{ give: { who: "Ann", item: "dust" } }, 'Did you mean "t:dust"?'],
  [{ give: { who: "Ann", item: "stick", count: 0 } }, "The count must be from 1"],
  [{ give: { who: "Ann", item: "iron_shovel", enchant: { silk_tuch: 1 } } }, 'Did you mean "silk_touch"?'],
  [{ give: { who: "Ann", item: "stick", contents: [{ item: "stick" }] } }, "has no room"],
  [{ spawn: { who: "Cow", type: "minecraft:kow", at: [0, 64, 0] } }, 'Did you mean "minecraft:cow"?'],
  [{ fill: { from: [0, 64, 0], to: [1, 400, 1], block: "stone" } }, "height must be from -64 to 319"],
  [{ setblock: { at: [0, 64, 0], block: "t:layer", states: { "t:depth": 9 } } }, "must be one of"],
  [{ join: { who: "Ann" } }, "already joined"],
  [{ respawn: { who: "Ann" } }, "is alive"],
  [{ drop: { who: "Ann", item: "t:dust" } }, "has no t:dust"],
  [{ drink: { who: "Ann" } }, "carries no minecraft:milk_bucket"],
  [{ mine: { who: "Ann", at: [999, 63, 0] } }, "unloaded chunk"],
  [{ mine: { who: "Ann", at: [1, 64, 0] } }, "cannot be mined"],
  [{ put: { at: [0, 63, 0], item: "stick" } }, "not a container"],
  [{ move: { who: "Ann", to: [9, 64, 0], speed: 0 } }, "The speed must be"],
  [{ form: { who: "Ann", press: "OK" } }, "no form open"],
  [{ hurt: { who: "Ann", amount: 1, cause: "lavva" } }, 'Did you mean "lava"?'],
  [{ gamerule: { name: "keepInventory", value: 3 } }, "takes a boolean"],
  [{ wait: -1 }, "at least 0"],
])("refuses %j and changes nothing", async (action, reason) => {
  const game = await stage();
  const before = game.view();
  expect(() => game.act(action)).toThrow(StepError);
  expect(() => game.act(action)).toThrow(reason);
  expect(game.view()).toEqual(before);
});

it("stretches ticks by the lag, and shows the seed and rules to the script", async () => {
  const game = await stage({
    seed: 7,
    calls: { now: "return Date.now()", world: "return [world.seed, world.gameRules.tntExplodes]" },
  });
  game.act({ lag: { ms: 100 } });
  const before = game.call("now");
  expect([game.call("now") - before, game.call("world")]).toEqual([150, ["7", true]]);
});
