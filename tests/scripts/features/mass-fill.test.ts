/** A command raises a hook for each block that it sets or removes. */
import { expect, test } from "vitest";
import { DUCT, hiddenState } from "../../../scripts/content/machines/conduits.ts";
import { CABLE, MACHINES } from "../../../scripts/content/machines/rows.ts";
import { cellsOf } from "../../saves/records.ts";
import { machineRecords, openWorkshop, placeMachine } from "../../support/machines.ts";

const [AIR, GOLD] = ["minecraft:air", "minecraft:gold_ingot"];
const CONDUITS = [
  [CABLE, "cables"],
  [DUCT, "ducts"],
];
const HOME = [0, 64, 0];
const AWAY = [900, 64, 0];

const peakOf = (world) => world.game.cost().peakCallsPerTick;
const fill = (from, to, block) => ({ fill: { from, to, block } });
/** Single blocks, too far apart for a scan of one to lead to another. */
const SCATTERED = [-48, 0, 48].flatMap((x) => [-48, 0, 48].map((z) => [x, 150, z]));

test.each(CONDUITS)(
  "8,192 of %s come and go in under 700 calls a tick, and are saved in 1.5 s",
  async (block, store) => {
    const world = await openWorkshop();
    const saved = () => cellsOf(world.do({ restart: true }).game.save(), store);
    world.game.resetCost();
    world.fill([-8, 70, -8], [23, 77, 23], block).wait(1.5);
    expect(peakOf(world)).toBeLessThan(700);
    expect(saved()).toHaveLength(8192);
    world.wait(1).game.resetCost();
    world.fill([-8, 70, -8], [23, 77, 22], AIR).wait(1.5);
    expect(peakOf(world)).toBeLessThan(700);
    expect(saved().map(({ z }) => z)).toEqual(Array(256).fill(23));
  },
);

test.each(CONDUITS)("single blocks of %s in the same burst are recorded, and get their arms", async (block, store) => {
  const world = await openWorkshop();
  world.game.actTogether([fill([0, 70, 0], [15, 70, 15], block), ...SCATTERED.map((at) => fill(at, at, block))]);
  world.wait(10);
  expect(cellsOf(world.game.save(), store)).toHaveLength(256 + SCATTERED.length);
  expect(SCATTERED.filter((at) => !world.game.blockAt(at).states[hiddenState("up")])).toEqual([]);
});

test("ducts whose chunks unload before their hooks are read are recorded when a player is back", async () => {
  const world = await openWorkshop();
  world.fill([0, 70, 0], [31, 71, 31], DUCT).wait(0.5);
  world.game.actTogether([fill([0, 80, 0], [31, 81, 31], DUCT), ...SCATTERED.map((at) => fill(at, at, DUCT))]);
  world.move(AWAY).wait(30);
  expect(cellsOf(world.game.save(), "ducts").length).toBeLessThan(4096);
  expect(cellsOf(world.move(HOME).wait(4).game.save(), "ducts")).toHaveLength(4096 + SCATTERED.length);
});

test("1,000 machines come and go in under 1,500 calls a tick, and each spills what it held once", async () => {
  const world = await openWorkshop();
  const [from, to] = [
    [2, 70, 2],
    [41, 70, 26],
  ];
  world.game.resetCost();
  world.fill(from, to, MACHINES.mill.id).wait(6);
  expect(machineRecords(world)).toHaveLength(1000);
  for (let x = 2; x <= 41; x += 3)
    world.set([x, 71, 20], "minecraft:chest").do({ put: { at: [x, 71, 20], item: GOLD } });
  world.wait(4);
  expect(machineRecords(world).filter(({ inputs }) => inputs[GOLD])).toHaveLength(14);
  world.fill(from, to, AIR).wait(4);
  expect(peakOf(world)).toBeLessThan(1500);
  expect([machineRecords(world), world.view().droppedItems]).toEqual([[], { [GOLD]: 14 }]);
});

test("a restart before such hooks have been read loses no machine and no item", async () => {
  const world = await openWorkshop();
  world.fill([2, 70, 2], [11, 70, 11], MACHINES.mill.id).do({ restart: true }).wait(6);
  expect(machineRecords(world)).toHaveLength(100);
  placeMachine(world, "mill", [12, 70, 11]).load({ [GOLD]: 1 });
  world.wait(3).fill([2, 70, 2], [12, 70, 11], AIR).do({ restart: true }).wait(6);
  expect([machineRecords(world), world.view().droppedItems]).toEqual([[], { [GOLD]: 1 }]);
});
