import { expect, test } from "vitest";
import { DUCT, VALVE } from "../../../scripts/content/machines/conduits.ts";
import { parseScenario } from "../../../tools/playtest/scenario/scenario.ts";
import { itemsIn } from "../../saves/contents.ts";
import { kindOf, pack, recordsOf } from "../../saves/records.ts";
import {
  CHEST,
  contentsAt,
  machineRecords,
  openWorkshop,
  placeMachine,
  screenText,
  shifted,
} from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";

const [COPPER, GOLD, DIRT, HOPPER] = ["copper_ingot", "gold_ingot", "dirt", "hopper"].map(
  (name) => `minecraft:${name}`,
);
const [FOIL, RICENITE] = [id("foil"), id("ricenite_dust")];

/** A duct runs along x at this height, and each end stands on top of it. */
const pipe = (x) => [x, 65, 0];
const over = (x) => [x, 66, 0];
const lay = (world, from = 0, to = 8) => world.fill(pipe(from), pipe(to), DUCT);
const put = (world, at, item, count = 1, more = {}) => world.do({ put: { at, item, count, ...more } });
const machineAt = (world, type, x) => placeMachine(world, type, over(x));

function choose(world, duct, ...buttons) {
  world.move(shifted(duct, 0, 0, 2)).do({ use: { who: "A", at: duct } });
  for (const press of [...buttons, "Done"]) world.wait(0.15).do({ form: { who: "A", press } });
  return world;
}

function callsIn(world, seconds) {
  world.game.resetCost();
  return world.wait(seconds).game.cost().calls;
}

test("it lifts items to two machines in equal shares, and brings their products down", async () => {
  const world = await openWorkshop();
  const mills = [3, 6].map((x) => machineAt(world, "mill", x));
  world.set([0, 64, 0], CHEST);
  for (const item of [COPPER, GOLD, DIRT]) put(world, [0, 64, 0], item, 2);
  lay(world).wait(3);
  expect(mills.map((mill) => mill.record().inputs)).toEqual(Array(2).fill({ [COPPER]: 1, [GOLD]: 1 }));
  for (const item of [COPPER, GOLD]) put(world, [0, 64, 0], item, 10);
  expect(world.wait(3) && mills.map((mill) => mill.record().inputs[GOLD])).toEqual([2, 2]);
  for (const mill of mills) mill.power();
  world.wait(15).do({ restart: true }).wait(25);
  expect(contentsAt(world, [0, 64, 0])).toEqual({ [FOIL]: 24, [DIRT]: 2 });
});

test("the menu explains the duct and sets a filter, which sorts items with their names and wear", async () => {
  const world = await openWorkshop();
  for (const x of [0, 4, 8]) world.set(over(x), CHEST);
  put(world, over(0), "minecraft:iron_pickaxe", 1, { name: "Old friend", damage: 17 });
  lay(put(put(world, over(0), DIRT, 40), over(0), GOLD, 3)).wait(3);
  const pickaxe = () => itemsIn(world.game.save()).filter((item) => item.id === "minecraft:iron_pickaxe");
  const before = pickaxe();
  expect(contentsAt(world, over(0))[DIRT]).toBe(40);
  world
    .give(GOLD)
    .do({ use: { who: "A", at: pipe(2) } })
    .wait(0.15);
  expect(screenText(world)).toMatch(/A duct feeds machines[^]*Containers: 3[^]*yellow valve/);
  world.do({ form: { who: "A", close: true } });

  choose(choose(world, pipe(4), "Collect: everything"), pipe(8), "Collect: gold").wait(5);
  expect([0, 4, 8].map((x) => contentsAt(world, over(x)))).toEqual([
    {},
    { [DIRT]: 40, "minecraft:iron_pickaxe": 1 },
    { [GOLD]: 3 },
  ]);
  expect(pickaxe()).toEqual(before);
  expect([0, 2, 4].map((x) => world.game.blockAt(pipe(x)).states[VALVE])).toEqual(["open", "none", "filtered"]);

  world.do({ mine: { who: "A", at: over(8) } }).set(pipe(4), "minecraft:air");
  expect(recordsOf(world.wait(1).game.save(), "duct_filters")).toEqual([]);
});

test("an idle network makes no calls, even with a double chest on two networks, and a player wakes it", async () => {
  const costs = [];
  for (const hasDucts of [false, true]) {
    const world = await openWorkshop();
    const mill = machineAt(world, "mill", 6);
    world.fill(over(0), over(1), CHEST, { "minecraft:cardinal_direction": "south" }).set(over(3), CHEST);
    put(put(world, over(0), DIRT, 100), over(3), COPPER, 10);
    if (hasDucts) {
      lay(world).fill([0, 67, 0], [3, 67, 0], DUCT).wait(1);
      choose(choose(world, pipe(0), "Collect: everything"), pipe(3), "Collect: everything");
    }
    world.move([4, 64, 3]).do({ restart: true }).wait(75);
    costs.push(callsIn(world, 120));
    if (!hasDucts) continue;
    world.give(GOLD, 1).do({ stash: { who: "A", at: over(3), item: GOLD } });
    expect(world.wait(2) && mill.record().inputs).toEqual({ [COPPER]: 2, [GOLD]: 1 });
  }
  // The two worlds differ only in when the mill's block happens to tick.
  expect(Math.abs(costs[1] - costs[0])).toBeLessThan(20);
});

test("live Ricenite goes only to a cryostat, and moves on as mixture once it has cooled", async () => {
  const world = await openWorkshop({ balance: { set: ["dose.ricenite.lifetime=90"] } });
  world.set(over(0), CHEST).set(over(2), CHEST);
  choose(lay(put(world, over(0), RICENITE)).wait(1), pipe(2), "Collect: everything").wait(80);
  expect(contentsAt(world, over(0))).toEqual({ [RICENITE]: 1 });
  expect(contentsAt(world.wait(15), over(2))).toEqual({ [id("cooled_mixture")]: 1 });

  const cryostat = machineAt(world, "cryostat", 5).power();
  put(put(world, over(0), RICENITE), over(0), RICENITE).wait(5);
  expect(cryostat.record().hot).toHaveLength(2);
  expect(world.view().containers).toEqual({ [id("cooled_mixture")]: 1 });
});

test("a disperser's Ricenite passes a chest by, and keeps its deadline in the cryostat", async () => {
  const first = await openWorkshop();
  machineAt(first.set(over(0), CHEST), "disperser", 3);
  const save = lay(first).wait(1).game.save();
  const [[key]] = Object.entries(save.properties).filter(([name]) => kindOf(name) === "machines");
  const page = pack([{ ...recordsOf(save, "machines")[0], hot: [2000] }]);
  const world = await openWorld({ save: { ...save, properties: { ...save.properties, [key]: page } } });
  expect(contentsAt(world.join("A").wait(6), over(0))).toEqual({});
  machineAt(world, "cryostat", 6);
  const hot = machineRecords(world.wait(3)).map((record) => [record.type, record.hot]);
  expect(Object.fromEntries(hot)).toEqual({ disperser: [], cryostat: [2000] });
});

test("a hopper gives only if it points at the duct and is unlocked, however long the network has slept", async () => {
  const world = await openWorkshop();
  const mill = machineAt(world, "mill", 6);
  world
    .set(over(0), HOPPER)
    .set(shifted(over(0), 0, 1, 0), CHEST)
    .set([2, 64, 0], HOPPER);
  world.do({ power: { at: over(0), level: 15 } }, { power: { at: mill.at, level: 15 } }).wait(0.5);
  lay(put(put(world, over(0), COPPER), [2, 64, 0], GOLD, 2)).wait(70);
  expect(mill.record().inputs).toEqual({});
  put(world.do({ power: { at: over(0), level: 0 } }), shifted(over(0), 0, 1, 0), GOLD).wait(5);
  expect(mill.record().inputs).toEqual({ [COPPER]: 1, [GOLD]: 1 });
});

test("a scenario's put wakes a sleeping network, and a command's does not", async () => {
  const world = await openWorkshop();
  const mill = machineAt(world, "mill", 6);
  lay(world.set(over(0), CHEST)).wait(70);
  const inputsAfter = (fields) => {
    const [{ instruction }] = parseScenario(`steps: [put: { at: [${over(0)}], ${fields} }]`, "put.yaml").steps;
    return world.do(instruction).wait(5) && mill.record().inputs;
  };
  expect(inputsAfter("item: gold_ingot, opened: false")).toEqual({});
  expect(inputsAfter("item: copper_ingot")).toEqual({ [COPPER]: 1, [GOLD]: 1 });
});

test("the menu says so when its container has gone", async () => {
  const world = lay((await openWorkshop()).set(over(0), CHEST)).wait(1);
  world.move([0, 64, 2]).do({ use: { who: "A", at: pipe(0) } });
  world.wait(0.15).set(over(0), "minecraft:air");
  world.do({ form: { who: "A", press: "Collect: everything" } }).wait(0.15);
  expect(world.see().form.join()).toMatch(/To set a filter, use a duct that touches/);
});

test("a full chest stalls the output without loss, and a cut or unloaded duct moves nothing", async () => {
  const world = await openWorkshop();
  const mill = machineAt(world, "mill", 6).power();
  world.set(over(0), CHEST);
  lay(put(put(put(world, over(0), DIRT, 25 * 64), over(0), COPPER, 64), over(0), GOLD, 64)).wait(14);
  const { outputs } = mill.record();
  expect(outputs[FOIL]).toBeGreaterThanOrEqual(4);

  world
    .set(pipe(3), "minecraft:air")
    .move([0, 64, 2])
    .do({ take: { who: "A", at: over(0), item: DIRT } });
  expect(contentsAt(world.wait(12), over(0))[FOIL]).toBeUndefined();
  world.set(pipe(3), DUCT).move([900, 64, 0]).wait(8);
  const held = mill.record();
  expect(world.wait(10) && mill.record()).toEqual(held);
  const { [FOIL]: foil, [GOLD]: gold } = contentsAt(world.move([0, 64, 2]).wait(9), over(0));
  const now = mill.record();
  expect(foil).toBeGreaterThanOrEqual(8);
  expect((foil + (now.outputs[FOIL] ?? 0)) / 2 + gold + now.inputs[GOLD]).toBe(64);
});

test("a network of containers alone carries on when its chunk loads again", async () => {
  const world = await openWorkshop();
  world.set(over(0), CHEST).set(over(8), CHEST);
  choose(lay(put(world, over(0), DIRT, 27 * 64)).wait(1), pipe(8), "Collect: everything");
  const moved = () => contentsAt(world, over(8))[DIRT] ?? 0;
  world.wait(2).move([900, 64, 0]).wait(20);
  expect(moved()).toBeLessThan(27 * 32);
  world.move([4, 64, 3]).wait(15);
  expect(moved()).toBe(27 * 64);
});

test("what a duct brings to a container heats it", async () => {
  const world = await openWorkshop();
  world.set(over(0), "minecraft:barrel").set(over(8), "minecraft:barrel");
  choose(lay(put(world, over(0), id("allenite_ingot"), 8)).wait(1), pipe(8), "Collect: everything").wait(13);
  expect(recordsOf(world.game.save(), "hot_containers")).toMatchObject([{ x: 8, allenite: 8 }]);
});

test("ducts that a crash left without records are found from their machine", async () => {
  const first = await openWorkshop();
  machineAt(first.set(over(0), CHEST), "mill", 6);
  const { properties } = first.wait(1).game.save();
  const save = put(lay(first).wait(1), over(0), GOLD).game.save();
  const world = (await openWorld({ save: { ...save, properties } })).join("A").wait(8);
  expect(recordsOf(world.game.save(), "machines")[0].inputs).toEqual({ [GOLD]: 1 });
});
