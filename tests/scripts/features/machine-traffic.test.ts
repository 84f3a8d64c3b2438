import { describe, expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { CHEST, contentsAt, openWorkshop, placeMachine, shifted } from "../../support/machines.ts";
import { id } from "../../support/world.ts";
import { choose, holding } from "./equipment-stage.ts";

const [COPPER, GOLD, HOPPER, SIGNAL, AIR] = ["copper_ingot", "gold_ingot", "hopper", "redstone_block", "air"].map(
  (name) => `minecraft:${name}`,
);
const [HOOD] = SUITS[0];
const open = async () => (await openWorkshop()).do({ run: id("tune machines.time_factor 0.1") });

describe("an item that is not used up", () => {
  const worn = { item: HOOD, count: 1, name: "Старый §капюшон", damage: 77 };

  test.each([
    ["from the screen", (world, machine) => machine.open().press("Take the input back")],
    [
      "from a broken machine",
      (world, { at }) =>
        world
          .set(at, AIR)
          .wait(6)
          .do({ pickup: { who: "A", radius: 8 } }),
    ],
  ])("comes back %s with its name and wear, after a restart", async (_, retrieve) => {
    const world = await open();
    const machine = placeMachine(world, "sewing").load({ [HOOD]: 1 });
    world.do({ put: { at: machine.inlet, ...worn } }).wait(4);
    expect(machine.record().inputs).toEqual({ [HOOD]: 2 });
    retrieve(world.do({ restart: true }), machine);
    expect(world.see()).toMatchObject({ inventory: { [HOOD]: 2 }, marked: [worn] });
  });

  test("is the named one, since plain ones go first", async () => {
    const world = await open();
    const mill = placeMachine(world, "mill").load({ [COPPER]: 1, [GOLD]: 1 });
    world.do({ put: { at: mill.inlet, item: GOLD, name: "Prize" } }).wait(4);
    mill.power();
    world.wait(6);
    expect(mill.record()).toMatchObject({ outputs: { [GOODS.foil]: 2 }, marked: [{ id: GOLD, count: 1 }] });
    mill.load({ [COPPER]: 1 });
    world.wait(6);
    expect(mill.record().outputs).toEqual({ [GOODS.foil]: 4 });
    expect(mill.record().marked).toBeUndefined();
  });

  test("is still bound, if it is a detonator", async () => {
    const world = (await open()).set([0, 64, 3], id("bes")).give(id("detonator"));
    world.do({ use: { who: "A", at: [0, 64, 3] } }).wait(3);
    const table = placeMachine(world, "chargeTable").click().open();
    expect(world.see().inventory).toEqual({});
    table.press("Take the input back");
    world.do({ form: { who: "A", close: true } }, { use: { who: "A" } }).wait(0.2);
    expect(world.see().chat.at(-1)).toContain("10 s");
  });

  test("comes out of a safe with its name, and a safe leaves out what it could not remember", async () => {
    const item = id("energite_ingot");
    const world = (await holding("transport_safe")).give(item, 60);
    world.do({ give: { who: "A", item, count: 7, name: "Sample" } });
    choose(world, "Put away");
    choose(world, "Take out");
    expect(world.see().marked).toMatchObject([{ count: 4, name: "Sample" }]);
    choose(world, "Take out");
    expect(world.see()).toMatchObject({ inventory: { [item]: 67 }, marked: [{ count: 7, name: "Sample" }] });

    world.do({ clear: { who: "A", item } });
    for (let index = 0; index < 20; index++) world.do({ give: { who: "A", item, name: `${index}`.padEnd(255, "я") } });
    expect(choose(world, "Put away")).toContain("not everything went in");
    choose(world, "Take out");
    expect(new Set(world.see().marked.map(({ name }) => name)).size).toBe(20);
  });
});

describe("redstone", () => {
  test("a locked hopper neither feeds nor drains a machine until it is unlocked", async () => {
    const world = await open();
    const mill = placeMachine(world, "mill", [3, 66, 0]).power();
    const [upper, lower] = [mill.inlet, shifted(mill.at, 0, -1, 0)];
    for (const cell of [upper, lower]) world.set(cell, HOPPER).set(shifted(cell, -1, 0, 0), SIGNAL);
    world.wait(1).do({ put: { at: upper, item: COPPER } }, { put: { at: upper, item: GOLD } });
    expect(contentsAt(world.wait(6), upper)).toEqual({ [COPPER]: 1, [GOLD]: 1 });
    world.set(shifted(upper, -1, 0, 0), AIR).wait(8);
    expect([mill.record().outputs, contentsAt(world, lower)]).toEqual([{ [GOODS.foil]: 2 }, {}]);
    expect(contentsAt(world.set(shifted(lower, -1, 0, 0), AIR).wait(3), lower)).toEqual({ [GOODS.foil]: 2 });
  });

  test("a signal that came or went while a machine was unloaded counts when it loads", async () => {
    const world = await open();
    const mill = placeMachine(world, "mill");
    const whileAway = (block) => {
      world.wait(10).move([900, 64, 0]).wait(10).set(mill.socket, block).move([0, 64, 0]).wait(10);
      return mill.record().isHalted;
    };
    expect([whileAway(SIGNAL), whileAway(AIR)]).toEqual([true, undefined]);
  });
});

test("a chest that only hoppers fill from a machine gives heat", async () => {
  const world = await open();
  const centrifuge = placeMachine(world, "centrifuge", [0, 65, 3]);
  const line = [0, 1, 2, 3, 4, 5, 6, 7].map((x) => [x, 64, 3]);
  for (const cell of line) world.set(cell, HOPPER, { facing_direction: 5 });
  world.set([8, 64, 3], CHEST).set([9, 64, 3], "minecraft:snow_layer").run("tune heat.viercite 64");
  centrifuge.power().load({ [id("cooled_mixture")]: 2 });
  expect(world.wait(30).game.blockAt([9, 64, 3]).id).toBe(AIR);
});

test("so does one that a hopper fills from under the other half of a double chest", async () => {
  const world = await open();
  world.fill([3, 65, 0], [4, 65, 0], CHEST);
  world.fill([3, 64, 0], [9, 64, 0], HOPPER, { facing_direction: 5 }).set([10, 64, 0], CHEST);
  world.set([11, 64, 0], "minecraft:snow_layer").give(id("allenite_ingot"), 40);
  world.do({ stash: { who: "A", at: [4, 65, 0], item: id("allenite_ingot") } });
  expect(world.wait(45).game.blockAt([11, 64, 0]).id).toBe(AIR);
});
