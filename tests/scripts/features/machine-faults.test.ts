import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { CABLE, MACHINES } from "../../../scripts/content/machines/rows.ts";
import { SMALL } from "../../support/blast.ts";
import { contentsAt, machineRecords, openWorkshop, placeMachine } from "../../support/machines.ts";
import { bothWays, openWorld } from "../../support/world.ts";

const [COPPER, GOLD, MILL] = ["minecraft:copper_ingot", "minecraft:gold_ingot", MACHINES.mill.id];
const AT = [3, 64, 0];

/** A mill by itself that holds two foils, one more batch and part of a job. */
function usedMill(world) {
  const mill = placeMachine(world, "mill", AT)
    .power()
    .load({ [COPPER]: 2, [GOLD]: 2 });
  world.wait(7).set(mill.socket, "air").set(mill.inlet, "air").wait(1);
  return mill;
}
const HELD = { [COPPER]: 1, [GOLD]: 1, [GOODS.foil]: 2 };

describe("a machine that is removed", () => {
  const byHand = (world) =>
    world
      .join("B")
      .join("C")
      .do(...["B", "C"].map((who) => ({ equip: { who, slot: "hand", item: "minecraft:iron_pickaxe" } })))
      .do({ mine: { who: "B", at: AT, with: ["C"] } });

  test.each([
    ["by two miners at once", byHand, { [MILL]: 1 }],
    ["by a blast", (world) => world.do({ explode: { at: AT, radius: 0.5 } }), { [MILL]: 1 }],
    ["by a command", (world) => world.do({ run: "setblock 3 64 0 air" }), {}],
    ["by a crater", (world) => (world.move([0, 120, 0]).run("detonate 3 64 0"), world.wait(10)), {}],
  ])("%s spills its contents once and leaves no record", async (_how, remove, itself) => {
    const world = await openWorkshop();
    for (const setting of SMALL) world.run(`tune ${setting.replace("=", " ")}`);
    usedMill(world);
    remove(world).wait(6).do({ restart: true }).wait(2);
    expect(world.view().droppedItems).toEqual({ ...HELD, ...itself });
    expect(Object.keys(world.view().properties).filter((key) => key.startsWith("machines/"))).toEqual([]);
  });

  test("in the last tick before a restart does not spill twice", async () => {
    const world = await openWorkshop();
    usedMill(world);
    world.set(AT, "air").do({ restart: true }).wait(7);
    expect(world.view().droppedItems).toEqual(HELD);
  });

  test("with no event at all is found out within 6 s", async () => {
    const first = await openWorkshop();
    usedMill(first);
    const world = await openWorld({ save: { properties: first.view().properties } });
    world.set(AT, MILL).join().wait(6);
    expect(machineRecords(world)).toHaveLength(1);
    world.move([900, 64, 0]).set(AT, "air").move([0, 64, 0]).wait(6);
    expect(machineRecords(world)).toEqual([]);
    expect(world.view().droppedItems).toEqual(HELD);
  });

  test.each(bothWays("stateChangeRaisesOnPlace"))("leaves nothing to a new one in its place: %o", async (switches) => {
    const world = await openWorkshop({ switches });
    const mill = usedMill(world);
    world.set(AT, "air").set(AT, MILL).wait(1);
    expect(mill.record()).toMatchObject({ type: "mill" });
    expect([mill.record().inputs, mill.record().outputs, mill.record().job]).toEqual([{}, {}, undefined]);
    usedMill(world);
    world.set(AT, MACHINES.foundry.id).wait(1);
    expect([mill.record().type, mill.record().inputs, mill.record().outputs]).toEqual(["foundry", {}, {}]);
    expect(world.view().droppedItems).toEqual({ [COPPER]: 2, [GOLD]: 2, [GOODS.foil]: 4 });
  });
});

test("a piston moves neither a machine nor a cable", async () => {
  const world = await openWorkshop();
  const mill = usedMill(world);
  const before = mill.record();
  world.set([3, 64, 5], CABLE).do({ push: { at: AT, by: [1, 0, 0] } }, { push: { at: [3, 64, 5], by: [1, 0, 0] } });
  world.wait(6);
  expect([AT, [3, 64, 5]].map((at) => world.game.blockAt(at).id)).toEqual([MILL, CABLE]);
  expect(machineRecords(world)).toEqual([before]);
  expect(world.view().droppedItems).toEqual({});
});

test("restarts and reloads at any moment lose no item and no HE", async () => {
  const world = await openWorkshop();
  const mill = placeMachine(world, "mill").drain();
  const generator = placeMachine(world, "generator", [5, 64, 0]).load({ "minecraft:coal": 1 });
  world.set(mill.socket, CABLE);
  mill.load({ [COPPER]: 3, [GOLD]: 3 });
  for (let round = 0; round < 8; round++) world.wait(2.35).do(round % 2 ? { restart: true } : { reload: true });
  world.wait(25);
  expect(contentsAt(world, mill.outlet)).toEqual({ [GOODS.foil]: 6 });
  expect(generator.record().energy).toBe(8000 - 3 * 2000);
});

test("whatever two players do at one screen, the totals never change", async () => {
  const world = (await openWorld({ language: "en_US", balance: { preset: "quick" } })).join("K", { at: [0, 90, 0] });
  const mill = placeMachine(world, "mill", AT).power();
  const online = new Set();
  const isOpen = (who) => online.has(who) && mill.screen(who) !== undefined;
  const press = (button, close) => (who) =>
    isOpen(who) && mill.screen(who).includes(button) && world.do({ form: { who, press: button, close } });
  const here = (act) => (who) => online.has(who) && act(who);
  const MOVES = {
    open: here((who) => mill.open(who)),
    choose: press("copper_ingot ->"),
    chooseAndClose: press("copper_ingot ->", true),
    loadHeld: press("Load the item"),
    takeInput: press("Take the input"),
    takeOutput: press("Take the output"),
    takeAndClose: press("Take the output", true),
    leave: here((who) => (online.delete(who), world.do({ leave: { who } }))),
    wait: () => world.wait(1),
    remove: () => world.set(AT, "air"),
    replace: () => world.set(AT, "air").set(AT, MILL),
  };
  const totals = () => {
    const { entities, droppedItems } = world.view();
    const held = machineRecords(world).flatMap(({ inputs, outputs }) => [inputs, outputs]);
    const stocks = [entities.A.inventory, entities.B.inventory, droppedItems, ...held];
    const sum = (item) => stocks.reduce((total, stock) => total + (stock[item] ?? 0), 0);
    return { copper: sum(COPPER) + sum(GOODS.foil) / 2, gold: sum(GOLD) + sum(GOODS.foil) / 2, foil: sum(GOODS.foil) };
  };
  const gather = () => {
    world.set(AT, MILL);
    for (const who of ["A", "B"]) {
      if (!online.has(who)) world.join(who);
      online.add(who);
      world.do({ pickup: { who, radius: 8 } });
      mill.open(who);
    }
  };
  gather();
  for (const who of online) world.give(COPPER, 128, who).give(GOLD, 128, who);

  const move = fc.tuple(fc.constantFrom(...Object.keys(MOVES), "choose", "wait"), fc.constantFrom("A", "B"));
  fc.assert(
    fc.property(fc.array(move, { minLength: 8, maxLength: 14 }), (moves) => {
      gather();
      for (const [name, who] of moves) MOVES[name](who);
      world.wait(0.1);
      expect(totals()).toMatchObject({ copper: 256, gold: 256 });
    }),
    { numRuns: 25, endOnFailure: true },
  );
  expect(totals().foil).toBeGreaterThan(0);
});
