import { expect, test } from "vitest";
import { CABLE } from "../../../scripts/content/machines/rows.ts";
import { CHEST, machineRecords, openWorkshop, placeMachine, shifted } from "../../support/machines.ts";

function measure(world, seconds) {
  world.game.resetCost();
  world.wait(seconds);
  const { calls, peakCallsPerTick, bytesWritten } = world.game.cost();
  return { perSecond: calls / seconds, perTick: calls / seconds / 20, peak: peakCallsPerTick, bytesWritten };
}

const spot = (index) => [(index % 20) * 3 - 30, 65, Math.floor(index / 20) * 4 - 20];

test.each([
  ["mill", 0],
  ["mill", 3],
  ["generator", 3],
  ["cryostat", 3],
  ["battery", 0],
])("an idle %s with %i inlets costs at most 5 calls a second", async (type, inlets) => {
  const world = (await openWorkshop()).move([0, 100, 0]).wait(2);
  const empty = measure(world, 10).perSecond;
  for (let index = 0; index < 10; index++) {
    const { at, inlet, socket, drain } = placeMachine(world, type, spot(index));
    if (inlets > 0) drain();
    for (const cell of [inlet, socket, shifted(at, -1, 0, 0)].slice(0, inlets))
      world.set(cell, CHEST).do({ put: { at: cell, item: "minecraft:dirt" } });
  }
  const each = (measure(world.wait(5), 60).perSecond - empty) / 10;
  expect(each).toBeLessThanOrEqual(5);
});

test("so does one whose three inlets are full of what it cannot use", async () => {
  const world = (await openWorkshop()).move([0, 100, 0]).wait(2);
  const empty = measure(world, 10).perSecond;
  const { at, inlet, socket } = placeMachine(world, "mill").drain();
  for (const cell of [inlet, socket, shifted(at, -1, 0, 0)])
    world.set(cell, CHEST).do({ put: { at: cell, item: "minecraft:dirt", count: 27 * 64 } });
  expect(measure(world.wait(5), 600).perSecond - empty).toBeLessThanOrEqual(5);
});

test("200 working machines cost at most 150 calls a tick and 1 MB a minute, and nothing once they are unloaded", async () => {
  const world = (await openWorkshop()).move([900, 100, 0]).wait(2);
  const empty = measure(world, 10);
  for (let index = 0; index < 200; index++) {
    const mill = placeMachine(world, "mill", spot(index)).drain();
    mill.load({ "minecraft:copper_ingot": 64, "minecraft:gold_ingot": 64 });
    if (index % 20 === 0) {
      world.fill(shifted(mill.at, 0, -1, 0), shifted(mill.at, 58, -1, 0), CABLE);
      placeMachine(world, "endlessBattery", shifted(mill.at, -1, -1, 0));
    }
  }
  world.move([0, 100, 0]).wait(12);
  const working = measure(world, 20);
  expect(world.view().containers["energatives:foil"]).toBeGreaterThanOrEqual(200 * 2 * 3);
  expect(working.bytesWritten * 3).toBeLessThanOrEqual(1_000_000);
  expect(working.perTick).toBeLessThanOrEqual(100);
  expect(working.peak - empty.peak).toBeLessThanOrEqual(150);

  const saved = machineRecords(world.move([900, 100, 0]).wait(7));
  // One cable is looked for each second, however many there are.
  expect(measure(world, 10).perSecond - empty.perSecond).toBeLessThanOrEqual(2);
  expect(machineRecords(world)).toEqual(saved);
});
