import { expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { CABLE, WORKING } from "../../../scripts/content/machines/rows.ts";
import { openWorkshop, placeMachine, SAVED_EACH_SECOND } from "../../support/machines.ts";
import { bothWays, id } from "../../support/world.ts";

const COAL = "minecraft:coal";
const metals = (count) => ({ "minecraft:copper_ingot": count, "minecraft:gold_ingot": count });
const foilIn = (mill) => mill.record().outputs[GOODS.foil] ?? 0;

test("one coal pays for exactly one Viercite, through a cable and the generator's own buffer", async () => {
  const world = await openWorkshop();
  const generator = placeMachine(world, "generator", [8, 64, 0]).load({ [COAL]: 1 });
  const accelerator = placeMachine(world, "accelerator");
  world.fill([4, 64, 0], [7, 64, 0], CABLE).wait(22);
  expect(generator.record().energy).toBe(8000);
  accelerator.load({ [id("aigerite_dust")]: 2, "minecraft:copper_ingot": 2 }).open();
  world.wait(25);
  expect(accelerator.record().outputs).toEqual({ [id("viercite_dust")]: 1 });
  expect(generator.record().energy).toBe(0);
  expect(accelerator.screen()).toContain("Short of power: it needs 400 HE/s");
});

test("a cut cable pauses the job, a repaired one resumes it, and only such changes rework the network", async () => {
  const world = await openWorkshop(SAVED_EACH_SECOND);
  const mill = placeMachine(world, "mill").power(6).load(metals(20));
  const reworked = () => Number(/Networks worked out: (\d+)/.exec(world.run("perf", "A"))[1]);
  world.wait(3);
  const before = reworked();
  world.wait(20);
  expect(reworked()).toBe(before);

  for (let second = 0; second < 5 && mill.record().job?.done !== 0.4; second++) world.wait(1);
  world.do({ mine: { who: "A", at: [6, 64, 0] } }).wait(5);
  expect(mill.record().job.done).toBe(0.4);
  expect(world.game.blockAt(mill.at).states[WORKING]).toBe(false);
  world.set([6, 64, 0], CABLE).wait(1);
  expect(mill.record().job.done).toBeCloseTo(0.6);
  expect(world.game.blockAt(mill.at).states[WORKING]).toBe(true);
  expect(reworked()).toBe(before + 2);
});

test("a battery fills before the buffer, and no coal burns once both are full", async () => {
  const world = await openWorkshop();
  for (const setting of ["machines.battery 6000", "machines.buffer 2000"]) world.run(`tune ${setting}`);
  const generator = placeMachine(world, "generator").load({ [COAL]: 2 });
  const battery = placeMachine(world, "battery", generator.socket);
  world.wait(10);
  expect(generator.record().energy).toBe(0);
  world.wait(20).do({ restart: true }).wait(6);
  expect(generator.record()).toMatchObject({ energy: 2000, inputs: { [COAL]: 1 } });
  expect(battery.open().screen()).toMatch(/Charge: 6000 of 6000 HE\nOn the network: 8000 HE/);
  expect(generator.open().screen()).toContain("everything is charged");
});

test.each(bothWays("redstoneUpdateOnLoad"))("redstone stops a machine and cuts off a battery: %o", async (switches) => {
  const world = await openWorkshop({ switches, ...SAVED_EACH_SECOND });
  const mill = placeMachine(world, "mill").power().load(metals(9));
  world.wait(3).do({ power: { at: mill.at, level: 7 } });
  const { job } = mill.record();
  world.do({ restart: true }).wait(10);
  expect(mill.open().screen()).toContain("Stopped by a redstone signal");
  world.do({ power: { at: mill.socket, level: 15 } }, { power: { at: mill.at, level: 0 } }).wait(5);
  expect(mill.screen()).toContain("Short of power");
  expect(mill.record().job).toEqual(job);
  world.do({ power: { at: mill.socket, level: 0 } }).wait(5);
  expect(foilIn(mill)).toBe(2);

  world.set([0, 64, 5], "minecraft:redstone_block");
  expect(placeMachine(world, "mill", [1, 64, 5]).open().screen()).toContain("Stopped by a redstone signal");
});

test.each(bothWays("stateChangeRaisesOnPlace"))("a starved machine uses all that it is given: %o", async (switches) => {
  const world = await openWorkshop({ switches });
  world.run("tune processes.foil.energy 4000");
  const mill = placeMachine(world, "mill").load(metals(9));
  const generator = placeMachine(world, "generator", mill.socket).load({ [COAL]: 2 });
  let highest = 0;
  for (let second = 0; second < 44; second++) highest = Math.max(highest, (world.wait(1), generator.record().energy));
  expect(highest).toBeLessThanOrEqual(1200);
  expect(foilIn(mill)).toBe(8);
});

test("nothing runs in an unloaded chunk: a far battery gives nothing, and a far machine waits", async () => {
  const world = await openWorkshop();
  const mill = placeMachine(world, "mill").power(60).load(metals(20));
  world.wait(8).move([-32, 64, 0]).wait(2);
  const paused = mill.record();
  expect(foilIn(mill)).toBe(2);
  world.wait(10).move([900, 64, 0]).wait(30);
  expect(mill.record()).toEqual(paused);
  world.move([0, 64, 0]).wait(10);
  expect(foilIn(mill)).toBeGreaterThan(2);
});

test("a cable still conducts after a crash has left a machine's record on its cell", async () => {
  const first = await openWorkshop();
  const mill = placeMachine(first, "mill").power(1);
  const [record, saved] = [(first.wait(2), mill.record()), first.game.save()];
  const [x, y, z] = mill.socket;
  saved.properties[`machines/minecraft:overworld/${x},${z}/0`] = JSON.stringify([1, [{ ...record, x, y, z }]]);
  const world = (await openWorkshop({ save: saved })).wait(10);
  const again = placeMachine(world, "mill").load({ "minecraft:copper_ingot": 1, "minecraft:gold_ingot": 1 });
  world.wait(15);
  expect(again.record().outputs).toEqual({ [GOODS.foil]: 2 });
});
