/** A world with more in it than the add-on reads in one tick. */
import { expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { range, SMALL } from "../../support/blast.ts";
import { contentsAt, machineRecords, openWorkshop, placeMachine } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";

const [COPPER, GOLD] = ["minecraft:copper_ingot", "minecraft:gold_ingot"];
const DISTANT_MILLS = 1500;

const machinesRead = (world) => Number(/machines: (\d+)/.exec(world.run("perf", "A").replaceAll(",", ""))[1]);

/** An empty copy of the machine in another column. */
function pageOf(record, { x, z }) {
  return [`machines/minecraft:overworld/${x},${z}/0`, JSON.stringify([1, [{ ...record, x, z, inputs: {} }]])];
}

function withDistantMills(world, record, count) {
  const saved = world.game.save();
  const distant = Array.from({ length: count }, (_, index) => pageOf(record, { x: 5000 + 2 * index, z: 0 }));
  return { ...saved, properties: { ...Object.fromEntries(distant), ...saved.properties } };
}

/** A mill that holds one ingot, saved after so many others that it is read last. */
async function crowdedWorkshop() {
  const first = await openWorkshop();
  const mill = placeMachine(first, "mill").load({ [GOLD]: 1 });
  const world = await openWorkshop({ save: withDistantMills(first.wait(3), mill.record(), DISTANT_MILLS) });
  expect(machinesRead(world)).toBeLessThan(DISTANT_MILLS);
  return { world, at: mill.at };
}

test("a machine that is broken before its record has been read spills once, and the other records stay", async () => {
  const { world, at } = await crowdedWorkshop();
  world.do({ explode: { at, radius: 0.5 } }).wait(1);
  expect(world.do({ restart: true }).wait(1).view().droppedItems[GOLD]).toBe(1);
  expect(machineRecords(world)).toHaveLength(DISTANT_MILLS);
});

test("one that is used before then keeps its contents, and works afterwards", async () => {
  const { world, at } = await crowdedWorkshop();
  world.do({ use: { who: "A", at } }).set([at[0] + 1, at[1], at[2]], MACHINES.endlessBattery.id);
  world.do({ put: { at: [at[0], at[1] + 1, at[2]], item: COPPER } }).wait(15);
  expect(machineRecords(world).filter(({ outputs }) => outputs[GOODS.foil])).toHaveLength(1);
});

test("a mill at work does not wait for the distant ones to be read", async () => {
  const first = await openWorkshop();
  const mill = placeMachine(first, "mill")
    .power(20)
    .drain()
    .load({ [GOLD]: 9, [COPPER]: 9 });
  const world = await openWorkshop({ save: withDistantMills(first.wait(3), mill.record(), 4 * DISTANT_MILLS) });
  world.until(() => contentsAt(world, mill.outlet)[GOODS.foil], 15);
  expect(machinesRead(world)).toBeLessThan(2 * DISTANT_MILLS);
});

test("a network that runs through 1,500 unread machines is read in under 300 calls a tick, and conducts", async () => {
  const first = await openWorkshop();
  const mill = placeMachine(first, "mill")
    .drain()
    .load({ [GOLD]: 1, [COPPER]: 1 });
  // The battery is joined to the mill only by a row of machines that leads far away and back.
  placeMachine(first, "endlessBattery", [3, 64, 2]);
  const { properties } = first.wait(3).game.save();
  const record = mill.record();
  const turn = 3 + DISTANT_MILLS / 2;
  const rows = [0, 2].flatMap((z) => Array.from({ length: turn - 3 }, (_, index) => ({ x: 4 + index, z })));
  for (const z of [0, 2]) first.fill([4, 64, z], [100, 64, z], MACHINES.mill.id);
  const pages = [...rows, { x: turn, z: 1 }].map((cell) => pageOf(record, cell));
  const save = { ...first.game.save(), properties: { ...Object.fromEntries(pages), ...properties } };
  const world = await openWorkshop({ save });
  world.game.resetCost();
  world.until(() => contentsAt(world, mill.outlet)[GOODS.foil], 20);
  expect(world.game.cost().peakCallsPerTick).toBeLessThan(300);
});

function herd(world, size, at) {
  const names = Array.from({ length: size }, (_, index) => `Cow${index}`);
  world.game.actTogether(names.map((who) => ({ spawn: { who, type: "minecraft:cow", at } })));
  return () => {
    const { entities } = world.view();
    return [...new Set(names.map((who) => entities[who].properties.energative_dose))];
  };
}

test.each([{ restart: true }, { reload: true }])(
  "every cow of a dosed herd recovers after %o",
  async (interruption) => {
    const world = (await openWorld()).join("A", { mode: "creative" });
    const doses = herd(world, 45, [10, 64, 0]);
    world.run("zone_add 10 64 0 4");
    world.wait(14).run("zone_remove 1");
    expect(doses()).toEqual([950]);
    world.wait(2).do(interruption).wait(20);
    expect(doses().filter((dose) => !(dose < 950))).toEqual([]);
  },
);

test("Ricenite on the ground cools, however many entities load before it", async () => {
  const world = (await openWorld()).join("A", { mode: "creative" });
  herd(world, 45, [10, 64, 0]);
  world.fill([1, 64, -1], [2, 64, 1], "minecraft:water").give(id("ricenite_dust"));
  world.do({ drop: { who: "A", item: id("ricenite_dust") } }).wait(2);
  expect(world.view().droppedItems).toEqual({ [id("ricenite_dust")]: 1 });
  world.do({ restart: true }).run("skip 150");
  expect(world.wait(1).view().droppedItems).toEqual({ [id("cooled_mixture")]: 1 });
});

test("a blast that spends its tick on a player still strikes each mob of a herd", async () => {
  const world = (await range([...SMALL, "bes.block_damage=false"])).join("A", { at: [2, 64, 0] });
  herd(world, 40, [5, 64, 0]);
  world.run("detonate 0 64 0");
  // Sooner than the epicentre could kill them.
  const { entities } = world.wait(0.4).view();
  expect(Object.keys(entities).filter((who) => entities[who].alive)).toEqual(["W"]);
});
