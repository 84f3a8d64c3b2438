import { expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { COLUMN, FRONT, GLOW, LAYER, LOOSE, LOWERED } from "../../../scripts/content/machines/formed.ts";
import { PRESS_BLOCKS, PRESS_LAYOUT } from "../../../scripts/content/machines/press.ts";
import { FACING, MACHINES, WORKING } from "../../../scripts/content/machines/rows.ts";
import { PARTICLES } from "../../../scripts/content/media.ts";
import { FEED_CUT, REACTOR_PARTS } from "../../../scripts/content/reactor/shape.ts";
import { partsOf } from "../../../scripts/rules/multiblock.ts";
import { openWorkshop, placeMachine, shifted } from "../../support/machines.ts";
import { PRESSED, TT, withReactor } from "./reactor-stage.ts";

const AIR = "minecraft:air";
const statesAt = (world, cell) => world.game.blockAt(cell).states;
const formedAmong = (world, cells) => cells.filter((cell) => statesAt(world, cell)[LAYER] > 0).length;
const shellOf = (reactor) => [..."CSIVFPLT"].flatMap(reactor.cells);

function callsPerSecond(world, seconds) {
  world.game.resetCost();
  return world.wait(seconds).game.cost().calls / seconds;
}

test("an idle reactor is formed only while it is whole", async () => {
  const { world, reactor } = await withReactor();
  const formed = () => formedAmong(world.wait(2), shellOf(reactor));
  expect(formed()).toBe(26);
  expect(statesAt(world, reactor.cells("V")[0])).toEqual({ [LAYER]: 3, [COLUMN]: 4, [FRONT]: "south", [GLOW]: 0 });

  reactor.fit("V", AIR);
  expect(formed()).toBe(0);
  reactor.fit("V", REACTOR_PARTS.vent).fit("T", REACTOR_PARTS.casing);
  expect(formed()).toBe(26);
  // The core keeps its look, and must still report that it has gone.
  reactor.fit("O", AIR);
  expect(formed()).toBe(0);
  reactor.fit("O", REACTOR_PARTS.core).click("F");
  expect(formed()).toBe(26);
  reactor.click("F");
  expect(formedAmong(world, shellOf(reactor))).toBe(26);

  // A second controller on its back finds the same blocks in the wrong places, and must leave them alone.
  const behind = shifted(reactor.at, 0, 0, -4);
  world.set(behind, MACHINES.reactor.id, { [FACING]: "north" });
  expect(formed()).toBe(26);
  world.set(behind, AIR);
  expect(formed()).toBe(26);

  reactor.click("F");
  world.do({ restart: true }).set(reactor.at, AIR).wait(8);
  expect(formed()).toBe(0);
  expect(statesAt(world, reactor.cells("F")[0])[FEED_CUT]).toBe(true);
});

test("a reactor shows its heat and then each step to the peak, with steam and turning turbines", async () => {
  const { world, reactor } = await withReactor();
  const glowOf = (letter) => statesAt(world, reactor.cells(letter)[0])[GLOW];
  const seen = new Set();
  const watch = (isDone, limit) => reactor.until(() => (seen.add(glowOf("P")), isDone()), limit);
  reactor.load({ [PRESSED]: 4 }).fuel(8);
  watch(() => glowOf("P") === 2, 40);
  expect([glowOf("T"), world.view().particles[PARTICLES.steamWisp] > 2]).toEqual([1, true]);
  reactor.overdrive();
  world.do({ form: { who: "A", close: true } }).wait(1);
  watch(() => reactor.gauges().singularity === 100, 90);
  expect([...seen]).toEqual([0, 1, 2, 5, 6, 7, 8, 9]);
  expect([glowOf("V"), glowOf("F")]).toEqual([9, 9]);
  reactor.click("V").click("F");
  world.wait(2);
  expect([glowOf("P"), glowOf("T")]).toEqual([3, 0]);
});

test("a press glows as it heats, and its ram comes down with each blow", async () => {
  const world = await openWorkshop();
  const idle = callsPerSecond(world.wait(2), 6);
  const press = placeMachine(world, "press", [3, 65, 0]).build(PRESS_LAYOUT).power();
  const [coil, ram] = [shifted(press.at, 1, 0, -1), shifted(press.at, 0, 1, -1)];
  press.load({ [TT]: 4, [GOODS.mould]: 1 });
  const glows = new Set(Array.from({ length: 26 }, () => statesAt(world.wait(1), coil)[GLOW]));
  expect([...glows]).toEqual([0, 1, 2, 3, 4]);

  const sparks = () => world.view().particles[PARTICLES.pressSparks];
  const seconds = Array.from({ length: 6 }, () => {
    const before = sparks();
    return [statesAt(world.wait(1), ram)[LOWERED], sparks() > before];
  });
  expect(seconds.filter(([isLowered]) => isLowered)).toHaveLength(2);
  expect(seconds.filter(([isLowered, hasSparked]) => isLowered !== hasSparked)).toEqual([]);
  // This counts its battery and its chest too.
  expect(callsPerSecond(world, 12) - idle).toBeLessThan(37);

  // It is mined between two readings of the press, and no stroke may bring it back.
  world.set(ram, AIR).wait(4);
  expect(world.game.blockAt(ram).id).toBe(AIR);
  const cells = partsOf(PRESS_LAYOUT, { x: 3, y: 65, z: 0 }, "south").map(({ cell: { x, y, z } }) => [x, y, z]);
  expect([formedAmong(world, cells), statesAt(world, coil)[GLOW]]).toEqual([0, 0]);
});

test("a copy of a formed block is a cube, and a battery is lit while it has charge", async () => {
  const world = await openWorkshop();
  world.set([0, 70, 0], PRESS_BLOCKS.ram, { [LAYER]: 3, [COLUMN]: 5, [GLOW]: 4, [LOWERED]: true });
  world.set([3, 64, 0], MACHINES.battery.id).set([6, 64, 0], MACHINES.endlessBattery.id).wait(7);
  expect(statesAt(world, [0, 70, 0])).toEqual(LOOSE);
  expect([3, 6].map((x) => statesAt(world, [x, 64, 0])[WORKING])).toEqual([false, true]);
  placeMachine(world, "generator", [2, 64, 0]).load({ "minecraft:coal": 4 });
  expect(statesAt(world.wait(12), [3, 64, 0])[WORKING]).toBe(true);
});
