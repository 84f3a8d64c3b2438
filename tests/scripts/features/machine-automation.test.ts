import { describe, expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { FACING, MACHINES } from "../../../scripts/content/machines/rows.ts";
import { DESIGN } from "../../support/design.ts";
import { CHEST, contentsAt, openWorkshop, placeMachine, shifted } from "../../support/machines.ts";
import { bothWays, id } from "../../support/world.ts";

const [COPPER, GOLD, DIRT, HOPPER] = ["copper_ingot", "gold_ingot", "dirt", "hopper"].map(
  (name) => `minecraft:${name}`,
);
const QUICK = { balance: { preset: "quick" } };
const put = (at, item, count) => ({ put: { at, item, count } });

describe("ports", () => {
  test.each(bothWays("listVolumeSearchesBoundingBox"))("top and sides take, the bottom gives: %o", async (switches) => {
    const world = await openWorkshop({ ...QUICK, switches });
    const at = [3, 65, 0];
    world.do({ give: { who: "A", item: MACHINES.mill.id } }, { place: { who: "A", at, item: MACHINES.mill.id } });
    expect(world.game.blockAt(at).states[FACING]).toBe("west");
    const steps = { top: [0, 1, 0], left: [0, 0, -1], front: [-1, 0, 0], bottom: [0, -1, 0], corner: [0, 1, 1] };
    const cells = Object.entries(steps).map(([name, step]) => [name, shifted(at, ...step)]);
    for (const [, cell] of cells) world.set(cell, CHEST).do(put(cell, COPPER, 2), put(cell, GOLD, 2), put(cell, DIRT));
    world.set(shifted(at, 0, 0, 1), MACHINES.endlessBattery.id).wait(12);
    const untouched = { [COPPER]: 2, [GOLD]: 2, [DIRT]: 1 };
    expect(Object.fromEntries(cells.map(([name, cell]) => [name, contentsAt(world, cell)]))).toEqual({
      top: { [DIRT]: 1 },
      left: { [DIRT]: 1 },
      front: untouched,
      corner: untouched,
      bottom: { ...untouched, [GOODS.foil]: 8 },
    });
  });

  test("hoppers carry from a chest through a machine to a chest, and one that points away keeps its load", async () => {
    const world = await openWorkshop(QUICK);
    placeMachine(world, "mill", [3, 66, 0]).power();
    world.set([3, 68, 0], CHEST).set([3, 67, 0], HOPPER).set([3, 65, 0], HOPPER).set([3, 64, 0], CHEST);
    world.set([2, 66, 0], HOPPER).do(put([2, 66, 0], GOLD, 5), put([3, 68, 0], COPPER, 5), put([3, 68, 0], GOLD, 4));
    world.wait(15);
    expect(contentsAt(world, [3, 64, 0])).toEqual({ [GOODS.foil]: 8 });
    expect(contentsAt(world, [2, 66, 0])).toEqual({ [GOLD]: 5 });
  });

  test("a full output stalls and loses nothing, and the work goes on when there is room", async () => {
    const world = await openWorkshop(QUICK);
    const mill = placeMachine(world, "mill").power().drain();
    world.do(put(mill.outlet, DIRT, 26 * 64), put(mill.outlet, GOODS.foil, 61));
    mill.load({ [COPPER]: 40, [GOLD]: 40 }).open();
    world.wait(45);
    expect(mill.screen()).toContain("The output is full");
    expect(mill.record().outputs).toEqual({ [GOODS.foil]: 63 });
    expect(contentsAt(world, mill.inlet)).toEqual({ [COPPER]: 5, [GOLD]: 5 });
    world.do({ take: { who: "A", at: mill.outlet, item: DIRT } }).wait(12);
    expect(contentsAt(world, mill.outlet)).toEqual({ [GOODS.foil]: 61 + 80 });
  });

  test("goods that do not stack all come out, and a chest that is moved to another side is found", async () => {
    const world = await openWorkshop(QUICK);
    const twice = (ids) => Object.fromEntries(ids.map((item) => [item, 2]));
    const sewing = placeMachine(world, "sewing").power().drain();
    world.wait(2).give(CHEST).set(sewing.outlet, "air");
    world.do({ place: { who: "A", at: sewing.inlet, item: CHEST } });
    sewing.load({ ...twice(SUITS[0]), [GOODS.cloth]: 16, [GOODS.gel]: 2 });
    world.wait(8).set(sewing.inlet, "air");
    sewing.drain();
    world.wait(5);
    expect(contentsAt(world, sewing.outlet)).toEqual(twice(SUITS[1]));
  });

  test("new input is noticed within 2 s: in a new chest, in an old one, and in place of another stack", async () => {
    const world = await openWorkshop();
    for (const [index, pause] of [4.1, 4.6, 5.1, 5.6].entries()) {
      const mill = placeMachine(world, "mill", [3, 64, index * 3]);
      const inputsAfter = (change) => (world.wait(pause), change(), world.wait(1.95), mill.record().inputs);
      const swap = () =>
        world
          .give(GOLD)
          .do({ take: { who: "A", at: mill.inlet, item: DIRT } }, { stash: { who: "A", at: mill.inlet, item: GOLD } });
      expect(inputsAfter(() => mill.load({ [DIRT]: 1, [COPPER]: 1 }))).toEqual({ [COPPER]: 1 });
      expect(inputsAfter(() => mill.load({ [GOLD]: 1 }))).toEqual({ [COPPER]: 1, [GOLD]: 1 });
      expect(inputsAfter(swap)).toEqual({ [COPPER]: 1, [GOLD]: 2 });
    }
  });

  test("a double chest gives each item once to the machines under its halves, and is heard through either", async () => {
    const world = await openWorkshop();
    const mills = [3, 4].map((x) => placeMachine(world, "mill", [x, 64, 0]));
    const [near, far] = mills.map(({ inlet }) => inlet);
    world.fill(near, far, CHEST, { [FACING]: "south" }).do(put(far, DIRT, 30 * 64), put(far, COPPER, 3));
    world.wait(6);
    expect(mills.reduce((sum, mill) => sum + (mill.record().inputs[COPPER] ?? 0), 0)).toBe(3);
    expect(world.view().containers).toEqual({ [DIRT]: 30 * 64 });
    world.set(mills[1].at, "air").do(put(far, "minecraft:stick")).wait(6).give(GOLD);
    world.do({ take: { who: "A", at: far, item: "minecraft:stick" } }, { stash: { who: "A", at: far, item: GOLD } });
    world.wait(2.5);
    expect(mills[0].record().inputs[GOLD]).toBe(1);
  });
});

describe("the screen", () => {
  test("drops what the pockets refuse, even for a player above the build limit", async () => {
    const world = (await openWorkshop()).move([3, 320, 1]).give(COPPER, 2);
    const mill = placeMachine(world, "mill", [3, 319, 0]).click().open();
    world.give(DIRT, 36 * 64);
    mill.press("Take the input back");
    expect(world.view().droppedItems).toEqual({ [COPPER]: 2 });
  });

  test("says what is wrong, loads a batch, shows progress and hands the goods over", async () => {
    const world = await openWorkshop();
    const mill = placeMachine(world, "mill").open();
    expect(mill.screen()).toMatch(/^Rolling Mill\nWaiting for input[^]*Input: nothing\nOutput: nothing/);
    expect(mill.screen()).toContain("copper_ingot + gold_ingot -> 2 × Copper-Gold Foil (5 s, 2000 HE)");
    world.give(COPPER, 5);
    expect(mill.press("copper_ingot ->").screen()).toMatch(/It needs: gold_ingot[^]*Input: copper_ingot\n/);
    world.do({ equip: { who: "A", slot: "hand", item: GOLD, count: 5 } });
    mill.press("Load the item in the hand");
    world.wait(1.25);
    expect(mill.screen()).toMatch(/Short of power: it needs 400 HE\/s[^]*On the network: 0 HE/);
    mill.power();
    world.wait(2.25);
    expect(mill.screen()).toMatch(/Working\nProgress: [46]0 % - Copper-Gold Foil\nOn the network: endless HE/);
    world.wait(4);
    expect(mill.screen()).toContain("Output: 2 × Copper-Gold Foil");
    mill.press("Take the output").press("Take the input back");
    expect(world.see().inventory).toEqual({ [COPPER]: 4, [GOLD]: 4, [GOODS.foil]: 2 });
  });

  test.each(["en_US", "ru_RU"])("of every machine opens, with no two buttons alike, in %s", async (language) => {
    const world = await openWorkshop({ language });
    for (const [type, { title }] of Object.entries(DESIGN.machines)) {
      const lines = placeMachine(world, type).open().screen().split("\n");
      const recipes = lines.filter((line) => line.includes(" -> "));
      expect(lines[0]).toBe(title[language === "ru_RU" ? 0 : 1]);
      expect(recipes).toEqual([...new Set(recipes)]);
    }
  });

  test("stays shut for a sneaking player, and closes when the player walks off or the machine goes", async () => {
    const world = await openWorkshop();
    const mill = placeMachine(world, "mill");
    world.do({ use: { who: "A", at: mill.at, sneaking: true } }).wait(0.5);
    expect(mill.screen()).toBeUndefined();
    for (const leave of [() => world.move([20, 64, 0]), () => world.set(mill.at, id("press_frame"))]) {
      world.move([0, 64, 0]);
      expect(mill.open().screen()).toContain("Rolling Mill");
      leave().wait(0.3);
      expect(mill.screen()).toBeUndefined();
    }
  });
});
