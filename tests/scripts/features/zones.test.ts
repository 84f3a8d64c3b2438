import { describe, expect, test } from "vitest";
import { bothWays, id, openWorld, withPlayer } from "../../support/world.ts";

const MARKER = id("zone_marker");
const TELTNITE = id("teltnite_block");
const wall = (world, block, thickness) => world.fill([4, 64, -9], [3 + thickness, 70, 9], block);

describe("a zone", () => {
  test.each([
    [0, 800, 40],
    [16, 800, 40],
    [24, 450, 20],
    [30, 187.5, 10],
    [32, 0, 0],
  ])("of class 3, at %i blocks, has cap %d and speed %d", async (range, cap, speed) => {
    const world = await withPlayer();
    world.run(`zone_add ${range} 64 0 3`);
    const first = world.wait(0.25).see().dose;
    expect(first >= 100).toBe(range <= 16);
    expect(world.wait(2).see().dose - first).toBeCloseTo(speed * 2, 6);
    expect(world.wait(60).see().dose).toBe(cap);
  });

  test.each([
    [16, "вечным сном"],
    [17, "релаксации"],
    [24, "релаксации"],
  ])("of class 5 kills at %i blocks", async (range, message) => {
    const world = await withPlayer();
    world.run(`zone_add ${range} 64 0 5`);
    expect(world.wait(12).see().chat.join()).toContain(message);
  });

  test("of class 5 is class 4 in the outer half of its fringe", async () => {
    const world = await withPlayer();
    world.run("zone_add 28 64 0 5");
    expect(world.wait(120).see()).toMatchObject({ dose: 100 + 850 / 4, health: 20 });
  });

  test("counts only if it is the strongest of its element, but different elements add", async () => {
    const world = await withPlayer();
    for (const zone of ["0 64 0 3", "1 64 0 3", "24 64 0 3", "0 64 0 2"]) world.run(`zone_add ${zone}`);
    const first = world.wait(0.5).see().dose;
    expect(world.wait(2).see().dose - first).toBeCloseTo(120, 6);
  });

  test("is full for 20 minutes, half at 25 and gone at 30", async () => {
    const world = await withPlayer();
    world.run("zone_add 0 64 0 3");
    world.run("skip 1169");
    expect(world.wait(30).see().dose).toBe(800);
    world.wait(301);
    expect(world.run("probe A")).toContain("потолок 400");
    expect(world.see().dose).toBeLessThan(440);
    world.wait(301);
    expect(world.run("zone_list")).toContain("нет");
    expect(world.wait(60).see().dose).toBe(0);
    expect(Object.keys(world.view().properties).filter((key) => key.startsWith("zones/"))).toEqual([]);
  });

  test("reaches past the loaded chunks", async () => {
    const world = await withPlayer();
    world.run("zone_add 120 64 0 4 128");
    expect(world.wait(60).see().dose).toBeCloseTo(100 + (850 * 8) / 64, 6);
  });

  test("stays in its own dimension", async () => {
    const world = await withPlayer();
    world.do({ move: { who: "A", to: [0, 64, 0], dimension: "minecraft:nether" } }).run("zone_add 0 64 0 3");
    expect(world.wait(5).see().dose).toBe(0);
    world.do({ move: { who: "A", to: [0, 64, 0], dimension: "minecraft:overworld" } });
    expect(world.wait(1).see().dose).toBeGreaterThan(100);
  });

  test.each([-70, 319, 400])("does not trouble a player at y = %i", async (y) => {
    const world = await withPlayer();
    world.run(`zone_add 0 ${y < 0 ? -64 : 319} 0 2 128`);
    expect(world.move([0, y, 0]).wait(3).see().dose).toBeGreaterThan(0);
  });
});

describe("the marker block", () => {
  test("makes a zone of its class, and goes when that ends", async () => {
    const world = (await withPlayer()).set([5, 64, 0], MARKER, { [id("class")]: 2 });
    expect(world.wait(60).see().dose).toBe(550);
    expect(world.run("zone_list")).toMatch(/^[^\n]*Зона 1 \(класс 2, 5 64 0\): радиус 32, осталось 29:00$/);
    world.run("skip 1735");
    expect(world.wait(2).view().blocks).toEqual({ [MARKER]: 1 });
    expect(world.wait(5).view().blocks).toEqual({});
  });

  test("takes its zone with it, and zone_remove takes the marker", async () => {
    const world = (await withPlayer()).set([40, 64, 0], MARKER).set([40, 64, 0], "minecraft:stone");
    expect(world.run("zone_list")).toContain("нет");
    world.set([40, 64, 0], MARKER).run("zone_remove 2");
    expect(world.wait(3).view().blocks).toEqual({});
    expect(world.run("zone_list")).toContain("нет");
  });

  test("that ran out while unloaded does not start again", async () => {
    const world = (await withPlayer()).set([0, 64, 0], MARKER).move([500, 64, 0]);
    world.run("skip 1800");
    world.wait(2).do({ restart: true }).wait(2).move([0, 64, 0]).wait(3);
    expect(world.see().dose).toBe(0);
    expect(world.view().blocks).toEqual({});
  });

  test("that came with the terrain starts at its first tick", async () => {
    const world = (await openWorld()).set([0, 64, 5], MARKER).join().wait(30);
    expect(world.see().dose).toBe(800);
  });
});

describe("a placed block of an element", () => {
  test.each([
    [1, 950],
    [3, 100 + 850 / 3],
    [4, 0],
  ])("at %i blocks has cap %d", async (range, cap) => {
    const world = (await withPlayer()).set([range, 64, 0], id("allenite_block"));
    expect(world.wait(60).see().dose).toBeCloseTo(cap, 6);
  });

  test("cannot be pushed, and stops when it is mined", async () => {
    const world = (await withPlayer())
      .set([2, 64, 0], id("energite_block"))
      .do({ push: { at: [2, 64, 0], by: [1, 0, 0] } });
    expect(world.do({ run: id("skip 86400") }).run("probe A")).toContain("Блок (Энергит, 2 64 0)");
    world.give("minecraft:iron_pickaxe").do({ mine: { who: "A", at: [2, 64, 0] } });
    expect(world.run("probe A")).toContain("Источников здесь нет");
    expect(world.view().droppedItems).toEqual({ [id("energite_block")]: 1 });
  });

  test("thousands of them save and load", async () => {
    const world = (await withPlayer()).fill([10, 70, 10], [49, 71, 49], id("energite_block")).wait(7);
    expect(world.do({ restart: true }).run("zone_list")).toContain("3200");
  });
});

describe.each(bothWays("listVolumeSearchesBoundingBox"))("shielding, with %o", (switches) => {
  const behind = async (block, thickness, efClass, at = [0, 64, 0]) => {
    const world = wall((await openWorld({ switches })).join("A", { at }), block, thickness);
    world.run(`zone_add 10 64 0 ${efClass}`);
    return world.wait(60).see();
  };

  test.each(["stone", "obsidian", "iron_block", "gray_concrete", "water"])("%s is none", async (block) => {
    expect((await behind(`minecraft:${block}`, 4, 3)).dose).toBe(800);
  });

  test.each([
    [1, 2, 0],
    [1, 3, 300],
    [1, 4, 550],
    [1, 5, 800],
    [2, 4, 0],
    [2, 5, 300],
    [3, 5, 0],
  ])("%i of Teltnite against class %i leaves a cap of %i", async (thickness, efClass, cap) => {
    expect(await behind(TELTNITE, thickness, efClass)).toMatchObject({ dose: cap, health: 20 });
  });

  test("one of T-Iridium stops everything", async () => {
    expect(await behind(id("t_iridium_block"), 1, 5)).toMatchObject({ alive: true, dose: 0 });
  });

  test("a wall counts its thickness at any angle", async () => {
    for (let z = -8; z <= 8; z++) expect((await behind(TELTNITE, 1, 4, [0, 64 + (z & 1), z])).dose, `z ${z}`).toBe(550);
  });

  test("Teltnite underfoot, behind or beside the line is none", async () => {
    const world = (await withPlayer({ switches }))
      .fill([-9, 63, -9], [19, 63, 9], TELTNITE)
      .fill([-1, 64, -3], [-1, 68, 3], TELTNITE);
    world.fill([0, 64, 5], [1, 67, 6], TELTNITE).run("zone_add 10 64 6 3");
    expect(world.wait(30).see().dose).toBe(800);
  });

  test("a shielded zone gives way to a weaker one in the open", async () => {
    const world = wall(await withPlayer({ switches }), TELTNITE, 1);
    world.run("zone_add 10 64 0 3");
    world.run("zone_add -24 64 0 3");
    expect(world.wait(60).see().dose).toBe(450);
  });
});
