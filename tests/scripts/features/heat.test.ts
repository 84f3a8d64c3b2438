import { describe, expect, test } from "vitest";
import { id, openWorld } from "../../support/world.ts";

const [AL_BLOCK, VR_BLOCK, AL, VR] = ["allenite_block", "viercite_block", "allenite_ingot", "viercite_ingot"].map(id);
const [CHEST, SNOW, AIR, WATER] = ["chest", "snow_layer", "air", "water"].map((name) => `minecraft:${name}`);
/** At the corner of four chunks. */
const STORE = [16, 64, 0];
const CERTAIN = ["heat.ignite_chance 100"];

async function open(tuning = []) {
  const world = await openWorld({ language: "en_US" });
  for (const change of tuning) world.run(`tune ${change}`);
  return world.join("A", { at: [10, 64, 0], mode: "creative" });
}

const typeAt = (world, at) => world.game.blockAt(at).id;
const smoke = (world) => world.view().particles["minecraft:basic_smoke_particle"] ?? 0;

function stock(world, item, count, at = STORE, block = CHEST) {
  return world.set(at, block).do({ put: { at, item, count } }, { use: { who: "A", at } });
}

describe("snow and ice", () => {
  test("melt within 3 blocks of a block of Allenite, across chunks, whatever water is near", async () => {
    const world = await open();
    world.fill([11, 64, -5], [21, 64, 5], SNOW).set([16, 63, 0], "minecraft:ice").set([16, 62, 1], WATER);
    world.set(STORE, AL_BLOCK).wait(5);
    expect(world.view().blocks[SNOW]).toBe(121 - 29);
    expect(
      [
        [13, 64, 0],
        [12, 64, 0],
        [16, 63, 0],
      ].map((at) => typeAt(world, at)),
    ).toEqual([AIR, SNOW, WATER]);
  });

  test("cost few calls however many lie near the heat", async () => {
    const world = (await open()).fill([12, 56, -8], [28, 72, 8], "minecraft:packed_ice");
    world.set([20, 68, 4], AL_BLOCK).game.resetCost();
    expect(world.wait(5).view().blocks[WATER]).toBeGreaterThan(15);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(250);
  });

  test("melt from a sum of 64, of blocks and containers together, and not from 63", async () => {
    const world = (await open()).set([17, 64, 0], SNOW).fill([16, 65, -1], [18, 65, 0], VR_BLOCK);
    stock(world, VR, 9).wait(5);
    expect(typeAt(world, [17, 64, 0])).toBe(SNOW);
    expect(typeAt(stock(world, VR, 1, [18, 64, 0], "minecraft:barrel").wait(3), [17, 64, 0])).toBe(AIR);
  });

  test("melt after a restart, but not by a chest that nobody has used or that is gone", async () => {
    const world = (await open()).set(STORE, CHEST).do({ put: { at: STORE, item: AL, count: 8 } });
    const survives = () => typeAt(world.set([17, 64, 0], SNOW).wait(6), [17, 64, 0]) === SNOW;
    expect(survives()).toBe(true);
    world.do({ use: { who: "A", at: STORE } }, { wait: 0.05 }, { restart: true });
    expect(survives()).toBe(false);
    world.set(STORE, AIR);
    expect(survives()).toBe(true);
    expect(Object.keys(world.view().properties).join()).not.toContain("hot_containers");
    world.set(STORE, AL_BLOCK).do({ restart: true });
    expect(survives()).toBe(false);
    world.set(STORE, AIR);
    expect(survives()).toBe(true);
  });

  test("count a double chest once, whichever half came first or was opened", async () => {
    const world = await open();
    const [west, east] = [STORE, [17, 64, 0]];
    const chest = (at) => world.set(at, CHEST, { "minecraft:cardinal_direction": "south" });
    const records = () => Object.entries(world.wait(0.1).view().properties).filter(([key]) => key.startsWith("hot_"));
    chest(east).do({ put: { at: east, item: VR, count: 40 } }, { use: { who: "A", at: east } });
    chest(west);
    for (const at of [west, east]) {
      world.do({ use: { who: "A", at } });
      expect(records().flatMap(([, page]) => JSON.parse(page)[1])).toMatchObject([{ x: 16, viercite: 40 }]);
    }
  });

  test("melt by a chest that only a machine has used", async () => {
    const world = (await open()).set([16, 64, 1], id("accelerator")).set([16, 65, 1], CHEST).set([17, 64, 0], SNOW);
    world.do({ put: { at: [16, 65, 1], item: id("teltnite_dust") } }, { put: { at: [16, 65, 1], item: AL_BLOCK } });
    expect(typeAt(world.wait(16), [17, 64, 0])).toBe(AIR);
  });
});

describe("a wooden chest", () => {
  test("smokes from 512 for 10 s, then burns and spills everything", async () => {
    const world = stock(await open(CERTAIN), AL, 63).wait(15);
    expect(smoke(world)).toBe(0);
    world.do({ put: { at: STORE, item: "minecraft:bread", count: 70 } });
    stock(world, VR, 8).wait(9.5);
    expect([typeAt(world, STORE), smoke(world) > 0]).toEqual([CHEST, true]);
    expect(world.see().chat.join()).toContain("The chest is smoking");
    const { containers, droppedItems, properties } = world.wait(4).view();
    expect([typeAt(world, STORE), containers]).toEqual([AIR, {}]);
    expect(droppedItems).toEqual({ [AL]: 63, [VR]: 8, "minecraft:bread": 70 });
    expect(Object.keys(properties).join()).not.toContain("hot_containers");
  });

  test("burns all the same if its contents keep changing", async () => {
    const world = stock(await open(CERTAIN), AL, 64);
    for (let times = 0; times < 3; times++) stock(world.wait(3), VR, 1);
    expect(typeAt(world.wait(4), STORE)).toBe(AIR);
  });

  test("ignites about one time in twenty in each 10 s", async () => {
    const world = await open();
    world.run("tune heat.allenite 100");
    world.run("tune heat.radius 6");
    const chests = () => world.view().blocks[CHEST];
    world.fill([13, 67, -3], [19, 73, 3], CHEST).set([16, 70, 0], AL_BLOCK);
    const before = chests();
    world.wait(23);
    // Two rolls for each of 342 chests should burn 33.
    expect(before - chests()).toBeGreaterThan(16);
    expect(before - chests()).toBeLessThan(52);
  });

  test("is kept by water at 32 a block, and only by water within reach", async () => {
    const world = (await open(CERTAIN)).set([16, 63, 0], WATER).set([19, 63, 3], WATER);
    stock(stock(world, AL, 64), VR, 31).wait(15);
    expect(smoke(world)).toBe(0);
    expect(typeAt(stock(world, VR, 1).wait(13), STORE)).toBe(AIR);
  });

  test("only smokes while doFireTick is off, and a barrel does not even smoke", async () => {
    const world = stock(await open(CERTAIN), AL, 64, [16, 64, 9], "minecraft:barrel").wait(13);
    expect(smoke(world)).toBe(0);
    stock(world.do({ gamerule: { name: "doFireTick", value: false } }), AL, 64).wait(25);
    expect([typeAt(world, STORE), smoke(world) > 0]).toEqual([CHEST, true]);
    expect(typeAt(world.do({ gamerule: { name: "doFireTick", value: true } }).wait(11), STORE)).toBe(AIR);
  });

  test("does not ignite while the chunk beside it, which may hold its water, is unloaded", async () => {
    const world = stock(await open(CERTAIN), AL, 64).move([16 + 4 * 16, 64, 0]);
    expect(typeAt(world.wait(25), STORE)).toBe(CHEST);
    expect(typeAt(world.move([10, 64, 0]).wait(13), STORE)).toBe(AIR);
  });
});

test("a player burns from 1,024, unless water takes it below", async () => {
  const world = stock(await open(), AL, 127, STORE, "minecraft:barrel").join("B", { at: [14, 64, 0] });
  expect(world.wait(5).see("B").health).toBe(20);
  stock(world.set([14, 63, 1], WATER), AL, 1, STORE, "minecraft:barrel");
  expect(world.wait(5).see("B").health).toBe(20);
  world.set([14, 63, 1], AIR).move([14, 64, 0]).wait(6);
  expect(world.see("B").health).toBeLessThanOrEqual(16);
  expect(["A", "B"].map((who) => world.see(who).chat.join().includes("scorching"))).toEqual([false, true]);
  const health = world.move([12, 64, 0], undefined, "B").wait(4).see("B").health;
  expect(world.wait(4).see("B").health).toBe(health);
});

test("a far store and a cold chest cost no call, and an unloaded store is left alone", async () => {
  const calls = (world) => {
    world.wait(1).game.resetCost();
    return world.wait(40).game.cost().calls;
  };
  const [bare, world] = [await open(), await open(CERTAIN)];
  stock(stock(world, AL, 64), "minecraft:bread", 5, [12, 64, 0])
    .move([150, 64, 0])
    .set([17, 64, 0], SNOW)
    .wait(15);
  expect([typeAt(world, STORE), typeAt(world, [17, 64, 0])]).toEqual([CHEST, SNOW]);
  stock(world.move([1000, 64, 0]), "minecraft:bread", 5, [1002, 64, 0]);
  bare.move([1000, 64, 0]).wait(15);
  // Slow timers of other features may fall once more or less within the window.
  expect(Math.abs(calls(world) - calls(bare))).toBeLessThan(10);
});
