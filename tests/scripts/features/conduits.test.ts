import { expect, test } from "vitest";
import { ARMS, DUCT, hiddenState } from "../../../scripts/content/machines/conduits.ts";
import { CABLE } from "../../../scripts/content/machines/rows.ts";
import { blocksIn, cellOf } from "../../saves/contents.ts";
import { readFixture } from "../../saves/fixtures.ts";
import { cellsOf, kindOf, pack, recordsOf, versionOf } from "../../saves/records.ts";
import { CHEST, openWorkshop, placeMachine } from "../../support/machines.ts";
import { bothWays, openWorld } from "../../support/world.ts";

const armsAt = (world, at) => ARMS.filter((arm) => !world.game.blockAt(at).states[hiddenState(arm)]);
const sorted = (cells) => cells.map((cell) => `${cellOf(cell)}`).sort();

test.each(bothWays("stateChangeRaisesOnPlace"))("cables and ducts show the arms that join: %o", async (switches) => {
  const world = await openWorkshop({ switches });
  placeMachine(world, "mill", [3, 64, 0]);
  placeMachine(world, "battery", [2, 64, 2]);
  world.set([4, 64, 1], CHEST).set([3, 65, 1], "minecraft:undyed_shulker_box");
  world.fill([2, 64, 0], [2, 65, 0], CABLE).fill([3, 64, 1], [3, 64, 2], DUCT).set([2, 64, 1], CABLE).wait(1);
  expect(armsAt(world, [2, 64, 0])).toEqual(["up", "south", "east"]);
  expect(armsAt(world, [2, 64, 1])).toEqual(["north", "south"]);
  expect(armsAt(world, [3, 64, 1])).toEqual(["north", "south", "east"]);
  expect(armsAt(world, [3, 64, 2])).toEqual(["north"]);

  world.do({ mine: { who: "A", at: [3, 64, 0] } }, { mine: { who: "A", at: [4, 64, 1] } });
  world.set([2, 65, 0], "minecraft:air").wait(0.5);
  expect([armsAt(world, [2, 64, 0]), armsAt(world, [3, 64, 1])]).toEqual([["south"], ["south"]]);
  world.give(CABLE).do({ place: { who: "A", at: [1, 64, 0], item: CABLE } });
  expect(armsAt(world, [1, 64, 0])).toEqual(["east"]);
});

test("the cables of a 0.1.0 world keep their records, and join up when a player comes", async () => {
  const { save } = readFixture("0.1.0");
  const cables = blocksIn(save, (block) => block === CABLE);
  const world = (await openWorld({ save })).wait(1);
  const pages = Object.entries(world.game.save().properties).filter(([key]) => kindOf(key) === "cables");
  expect(pages.map(([, page]) => versionOf(page))).toEqual([2]);
  expect(sorted(cellsOf(world.game.save(), "cables"))).toEqual(sorted(recordsOf(save, "cables")));
  expect(armsAt(world, cellOf(cables[0]))).toEqual(ARMS);
  world.join("Ann").wait(2.5);
  expect(cables.map((cable) => armsAt(world, cellOf(cable)))).toEqual(Array(3).fill(["west", "east"]));
});

test("old records on both sides of zero, and on the corners of cubes, are migrated whole", async () => {
  const steps = [-129, -128, -17, -16, -1, 0, 15, 16, 31, 32, 127, 128];
  const old = steps.flatMap((x) => steps.map((z) => ({ dimension: "minecraft:overworld", x, y: (x + z) % 33, z })));
  const pageOf = ({ x, z }) => `cables/minecraft:overworld/${Math.floor(x / 128)},${Math.floor(z / 128)}/0`;
  const pages = old.map((cell) => [pageOf(cell), pack(old.filter((other) => pageOf(other) === pageOf(cell)))]);
  const world = (await openWorld({ save: { properties: Object.fromEntries(pages) } })).wait(1);
  expect(sorted(cellsOf(world.game.save(), "cables"))).toEqual(sorted(old));
  expect(sorted(cellsOf(world.do({ restart: true }).wait(1).game.save(), "cables"))).toEqual(sorted(old));
});

test.each([CABLE, DUCT])("removing one of 8,192 of %s saves under 10 kB, in under 300 calls a tick", async (block) => {
  const world = await openWorkshop();
  // After a restart they are all looked at again, which must stay within the limit too.
  world.fill([0, 70, 0], [31, 77, 31], block).wait(1).move([-80, 64, -80]).do({ restart: true }).wait(1);
  world.move([0, 64, 0]).game.resetCost();
  world.set([5, 72, 5], "minecraft:air").wait(3);
  const { bytesWritten, peakCallsPerTick } = world.game.cost();
  expect(cellsOf(world.game.save(), block === CABLE ? "cables" : "ducts")).toHaveLength(8191);
  expect(bytesWritten).toBeLessThan(10_000);
  expect(peakCallsPerTick).toBeLessThan(300);
});
