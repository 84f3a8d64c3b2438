import { expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { FACTORY_STATIONS } from "../../../scripts/content/range-factory.ts";
import { MOD_IDS, SUITS } from "../../../scripts/content/suits.ts";
import { machineRecords, openWorkshop, screenText } from "../../support/machines.ts";
import { idAt, spot, withRange } from "./range-stage.ts";

const recordAt = (world, cell) => machineRecords(world).find(({ x, y, z }) => String([x, y, z]) === String(cell));

/** As a tester who is no operator: takes everything from the chest, and loads the machine from its screen. */
function work(world, name, chest, machine, y = 1) {
  const cell = spot(name, machine, y);
  const supplies = Object.keys(world.game.blockAt(spot(name, chest)).contents);
  world.move(spot(name, [machine[0], 1]));
  for (const item of supplies) world.do({ take: { who: "A", at: spot(name, chest), item } });
  world.do({ use: { who: "A", at: cell, emptyHand: true } }).wait(0.1);
  const recipe = world.see().form.find((line) => line.includes(" -> "));
  if (recipe) world.do({ form: { who: "A", press: recipe } });
  for (const item of recipe ? [] : supplies.slice(0, 2))
    world.do({ equip: { who: "A", slot: "hand", item } }, { form: { who: "A", press: "Load the item" } });
  return cell;
}

async function factory() {
  const world = await withRange({ language: "en_US" });
  return world.wait(5);
}

const MACHINE_STANDS = FACTORY_STATIONS.flatMap(({ name, stands }) =>
  stands.flatMap(({ at, machine }) => (machine ? [[machine, name, at]] : [])),
);

test("each machine starts on what its chest holds, and a reset leaves it blank", async () => {
  const world = await factory();
  const fresh = machineRecords(world).length;
  for (const [machine, name, [across, depth]] of MACHINE_STANDS) {
    const cell = work(world, name, [across, depth], [across - 1, depth + 1]);
    expect(idAt(world, cell)).toBe(MACHINES[machine].id);
    expect(recordAt(world.wait(2.5), cell).job, machine).toBeDefined();
    world.do({ form: { who: "A", close: true } }).run("dose A 0");
    world.do({ clear: { who: "A" } });
  }
  world.run("range reset");
  const records = machineRecords(world.wait(7));
  expect(records).toHaveLength(fresh);
  expect(records.filter(({ job, inputs }) => job ?? Object.keys(inputs).length > 0)).toEqual([]);
  expect(world.view().droppedItems).toEqual({});
});

test("the press stamps and the reactor runs", async () => {
  const world = await factory();
  const press = work(world, "press", [2, 2], [-1, 3], 2);
  world.do({ form: { who: "A", close: true } });
  work(world, "reactor", [5, 2], [0, 2], 2);
  world.do({ form: { who: "A", close: true } }).wait(70);
  expect(recordAt(world, press).outputs).toMatchObject({ [GOODS.part]: 4 });
  expect(recordAt(world, spot("reactor", [-2, 2], 2)).energy).toBeGreaterThan(50_000);
});

test("a tester takes a Mk. V, fits a cell to it, and the transmitter fills it", async () => {
  const world = (await factory()).move(spot("equipment", [0, 3]));
  const take = (across, item) => world.do({ take: { who: "A", at: spot("equipment", [across, 1]), item } });
  for (const [part, slot] of ["head", "chest", "legs", "feet"].entries())
    take(2, SUITS[5][part]).do({ wield: { who: "A", slot, item: SUITS[5][part] } });
  take(-2, MOD_IDS.quantumCell).do({ use: { who: "A", at: spot("equipment", [-1, 5]) } });
  world.wait(0.5).do({ form: { who: "A", press: "Quantum Cell" } });
  expect(world.wait(3).see().actionBar).toContain("50,000 / 50,000 HE");
});

test("only the snow by the Allenite melts", async () => {
  const world = (await factory()).move(spot("elements", [9, 0])).wait(30);
  const snow = [-9, -3, 3, 9].map((across) => idAt(world, spot("elements", [across, 9])));
  expect(snow).toEqual(["minecraft:snow", "minecraft:snow", "minecraft:snow", "minecraft:air"]);
});

test.each([
  ["press", [1, 1, 2]],
  ["reactor", [2, 1, 3]],
])("site %s builds one that is whole", async (kind, [x, y, z]) => {
  const world = await openWorkshop();
  world.run(`site ${kind} 0 64 -7`);
  const controller = [x, 64 + y, z - 7];
  expect(idAt(world.wait(6), controller)).toBe(MACHINES[kind].id);
  world.do({ use: { who: "A", at: controller } }).wait(1.5);
  const whole = screenText(world);
  world.set([x, 64, z - 8], "minecraft:air").wait(6);
  expect([whole, screenText(world)].map((text) => text.includes("Blocks missing: 1."))).toEqual([false, true]);
});
