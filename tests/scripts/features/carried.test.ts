import { describe, expect, test } from "vitest";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const VIERCITE = id("viercite_ingot");
const RICENITE = id("ricenite_dust");
const MIXTURE = id("cooled_mixture");
const CHEST = [2, 64, 0];

describe("where it is carried", () => {
  test.each(["hand", "offhand", "head", "chest", "legs", "feet", "cursor"])("the %s", async (slot) => {
    const world = await withPlayer();
    expect(
      world
        .wait(1)
        .do({ equip: { who: "A", slot, item: VIERCITE } })
        .wait(22)
        .see().dose,
    ).toBe(800);
    expect(world.clear().wait(20).see().dose).toBeLessThan(800);
  });

  test("the last slot of the inventory", async () => {
    const world = await withPlayer();
    expect(
      world
        .give("minecraft:stone", 35 * 64)
        .give(VIERCITE)
        .wait(1)
        .see().dose,
    ).toBeGreaterThanOrEqual(40);
  });

  test("a bundle inside a bundle", async () => {
    const world = await withPlayer();
    const inner = {
      item: "minecraft:red_bundle",
      contents: [{ item: "minecraft:stick" }, { item: VIERCITE, count: 4 }],
    };
    world.do({ give: { who: "A", item: "minecraft:bundle", contents: [inner] } });
    expect(world.wait(2).see().dose).toBeCloseTo(120, 6);
  });

  test.each([{ restart: true }, { reload: true }])("it is found again after %o", async (action) => {
    const world = await withPlayer();
    expect(world.give(VIERCITE).do(action).wait(21).see().dose).toBe(800);
  });

  test("in a chest or on the ground it is passive", async () => {
    const world = (await withPlayer()).join("B", { at: [-1, 64, 0], mode: "creative" });
    world
      .set(CHEST, "minecraft:chest")
      .do({ put: { at: CHEST, item: RICENITE } }, { put: { at: CHEST, item: VIERCITE } });
    world
      .give(id("allenite_ingot"), 9, "B")
      .do({ drop: { who: "B", item: id("allenite_ingot") } })
      .wait(10);
    expect(world.see()).toMatchObject({ alive: true, dose: 0 });
    expect(
      world
        .do({ pickup: { who: "A" } })
        .wait(1)
        .see().dose,
    ).toBeGreaterThan(0);
  });
});

describe("a shulker box", () => {
  const BOX = "minecraft:undyed_shulker_box";

  test("ejects active items when it is placed, and keeps the rest", async () => {
    const world = await withPlayer();
    const contents = [
      { item: VIERCITE, count: 5 },
      { item: id("teltnite_ingot"), count: 2 },
    ];
    world.do({ give: { who: "A", item: BOX, contents } }, { place: { who: "A", at: CHEST, item: BOX } });
    expect(world.view().droppedItems).toEqual({ [VIERCITE]: 5 });
    expect(world.view().containers).toEqual({ [id("teltnite_ingot")]: 2 });
    expect(world.see().chat.at(-1)).toContain("Шалкеровый ящик");
  });

  test("ejects what a player puts in", async () => {
    const world = await withPlayer();
    world
      .set(CHEST, BOX)
      .give(VIERCITE, 3)
      .do({ stash: { who: "A", at: CHEST, item: VIERCITE } });
    expect(world.view()).toMatchObject({ droppedItems: { [VIERCITE]: 3 }, containers: {} });
  });

  test("cannot be mined with what a hopper put in", async () => {
    const world = await withPlayer();
    world
      .set(CHEST, BOX)
      .do({ put: { at: CHEST, item: VIERCITE, count: 3 } }, { mine: { who: "A", at: CHEST } })
      .wait(0.1);
    expect(world.view().droppedItems).toEqual({ [VIERCITE]: 3 });
    world.do({ mine: { who: "A", at: CHEST } });
    expect(world.view().droppedItems).toEqual({ [VIERCITE]: 3, [BOX]: 1 });
  });
});

describe("Ricenite lives 150 s", () => {
  const creative = async () => (await openWorld()).join("A", { mode: "creative" });

  test("in an inventory, from first sight", async () => {
    const world = await creative();
    expect(world.wait(100).give(RICENITE, 2).wait(149.5).see().inventory).toEqual({ [RICENITE]: 2 });
    expect(world.wait(1).see().inventory).toEqual({ [MIXTURE]: 2 });
  });

  test("in a chest, where it cools before it can dose anyone", async () => {
    const world = (await creative()).join("B").set(CHEST, "minecraft:chest");
    world
      .give(RICENITE)
      .do({ stash: { who: "A", at: CHEST, item: RICENITE } })
      .wait(151);
    world.do({ use: { who: "B", at: CHEST } });
    expect(world.view().containers).toEqual({ [MIXTURE]: 1 });
  });

  test("taken from a chest too early, it kills; too late, it is mixture", async () => {
    const world = (await creative()).join("B").join("C").set(CHEST, "minecraft:chest");
    const stash = () => world.give(RICENITE).do({ stash: { who: "A", at: CHEST, item: RICENITE } });
    stash()
      .wait(140)
      .do({ take: { who: "B", at: CHEST, item: RICENITE } })
      .wait(1);
    expect(world.see("B").alive).toBe(false);
    stash()
      .wait(151)
      .do({ take: { who: "C", at: CHEST, item: RICENITE } })
      .wait(2);
    expect(world.see("C")).toMatchObject({ alive: true, dose: 0, inventory: { [MIXTURE]: 1 } });
  });

  test("while its carrier is offline", async () => {
    const world = await creative();
    world
      .give(RICENITE)
      .do({ leave: { who: "A" } })
      .wait(151)
      .join()
      .do({ mode: { who: "A", mode: "survival" } })
      .wait(2);
    expect(world.see()).toMatchObject({ alive: true, inventory: { [MIXTURE]: 1 } });
  });

  test("through being laid, dug up and left on the ground", async () => {
    const world = (await creative()).join("B", { at: [3, 64, 0] });
    world
      .give(RICENITE, 2)
      .wait(50)
      .do({ drop: { who: "A", item: RICENITE } })
      .wait(50);
    expect(world.view().blocks).toEqual({ [id("ricenite_layer")]: 1 });
    world
      .give("minecraft:iron_shovel", 1, "B")
      .do({ mine: { who: "B", at: [1, 64, 0] } })
      .wait(47);
    expect(world.view().droppedItems).toEqual({ [RICENITE]: 2 });
    expect(world.wait(3.5).view().droppedItems).toEqual({ [MIXTURE]: 2 });
  });
});
