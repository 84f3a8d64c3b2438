import { describe, expect, test } from "vitest";
import { DEVICES } from "../../../scripts/content/devices.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { PRESS_BLOCKS, PRESS_LAYOUT } from "../../../scripts/content/machines/press.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { needsOf } from "../../../scripts/rules/production.ts";
import { loadBalance } from "../../../tools/shared/balance/load-balance.ts";
import { PROCESSES } from "../../support/design.ts";
import { contentsAt, machineRecords, openWorkshop, placeMachine, SAVED_EACH_SECOND } from "../../support/machines.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const [RC, MIXTURE, VR, AL] = ["ricenite_dust", "cooled_mixture", "viercite_dust", "allenite_dust"].map(id);
const ROWS = Object.entries(PROCESSES).flatMap(([type, rows]) => rows.map((process) => ({ type, process })));
const CHARGE = 1e7;

/** A saved world in which each row has a machine that is set to it, with a charged battery beside it. */
function savedWorkshop(rows) {
  const blank = { dimension: "minecraft:overworld", facing: "south", inputs: {}, outputs: {}, hot: [], gauges: {} };
  const records = rows.flatMap(({ type, process, at: [x, y, z] }) => [
    { ...blank, x, y, z, type, energy: 0, chosen: process.variantOf ?? process.id, gauges: { temperature: 3400 } },
    { ...blank, x: x + 1, y, z, type: "battery", energy: process.makesPower ? 0 : CHARGE },
  ]);
  const page = (record) => [`machines/minecraft:overworld/${record.x},${record.z}/0`, JSON.stringify([1, [record]])];
  return { properties: Object.fromEntries(records.map(page)) };
}

test.each([undefined, "quick"])("every row makes its goods in its time for its HE (preset: %s)", async (preset) => {
  const { processes: costs, machines: factors } = loadBalance({ preset });
  // The disperser needs a running reactor, and some rows a cryostat; each is tested with that.
  const rows = ROWS.filter(({ type, process }) => type !== "disperser" && !process.fromCryostat).map((row, index) => ({
    ...row,
    at: [(index % 10) * 5 - 25, 65, Math.floor(index / 10) * 6 - 20],
  }));
  const world = await openWorld({ balance: { preset }, save: savedWorkshop(rows), ...SAVED_EACH_SECOND });
  // Set before anybody comes, the blocks are found with their records as in a world that was saved.
  for (const { type, process, at } of rows) {
    const machine = placeMachine(world, type, at).load(needsOf(process));
    world.set(machine.socket, MACHINES.battery.id);
    if (type === "press") machine.build(PRESS_LAYOUT);
  }
  world.join("A", { at: [0, 100, 0], mode: "creative" });

  const seen = rows.map(() => ({ seconds: 0 }));
  const find = (records, [x, , z], east = 0) => records.find((record) => record.x === x + east && record.z === z);
  const longest = Math.max(...rows.map(({ process }) => costs[process.cost].seconds)) * factors.time_factor;
  const progress = rows.map(() => "");
  let records;
  for (let second = 0; second < longest + 15; second++) {
    records = machineRecords(world.wait(1));
    rows.forEach(({ at }, index) => {
      const { job, outputs } = find(records, at);
      const now = JSON.stringify([job, outputs]);
      if (now !== (progress[index] || "[null,{}]")) seen[index].seconds++;
      progress[index] = now;
    });
  }

  const outcome = rows.map(({ process, at }, index) => ({
    id: process.id,
    seconds: seen[index].seconds,
    // A generator that wakes before its battery puts the first second into its own buffer.
    energy: find(records, at, 1).energy + find(records, at).energy - (process.makesPower ? 0 : CHARGE),
    inputs: find(records, at).inputs,
    outputs: find(records, at).outputs,
  }));
  expect(outcome).toEqual(
    rows.map(({ process: { id: name, cost, gives, tool, makesPower } }) => ({
      id: name,
      seconds: Math.max(1, Math.round(costs[cost].seconds * factors.time_factor)),
      energy: makesPower ? costs[cost].energy : 0 - Math.round(costs[cost].energy * factors.energy_factor),
      inputs: tool ? { [tool]: 1 } : {},
      outputs: gives,
    })),
  );
});

describe("the thermo-press", () => {
  const BATCH = { [id("teltnite_ingot")]: 4, [GOODS.mould]: 1 };

  test("heats first, stamps only at 3,200-3,500 °C, keeps its mould, and then cools", async () => {
    const world = await openWorkshop();
    const press = placeMachine(world, "press", [3, 65, 0]).build(PRESS_LAYOUT).power().load(BATCH).open();
    world.wait(10);
    expect(press.screen()).toMatch(/Temperature: 1\d\d\d °C[^]*Heating to 3200 °C/);
    const stampedAt = [];
    for (let second = 0; second < 32; second++) {
      const { job, gauges } = (world.wait(1), press.record());
      if (job) stampedAt.push(gauges.temperature);
    }
    expect(stampedAt).toHaveLength(19);
    expect(stampedAt.filter((degrees) => degrees < 3200 || degrees > 3500)).toEqual([]);
    expect(press.record()).toMatchObject({ outputs: { [GOODS.part]: 4 }, inputs: { [GOODS.mould]: 1 } });
    expect(world.see().sounds.some((sound) => sound.id.includes("press_thud"))).toBe(true);
    world.wait(10);
    expect(press.record().gauges.temperature).toBeLessThan(3200);
  });

  test("names the wrong block, marks it, and starts once it is repaired", async () => {
    const world = await openWorkshop();
    const press = placeMachine(world, "press", [3, 65, 0]).build(PRESS_LAYOUT).power();
    world.set([3, 66, -1], "minecraft:dirt");
    press.load(BATCH).open();
    world.wait(5);
    expect(press.screen()).toMatch(/Blocks missing: 1[^]*1 × Press Ram[^]*outlined in red: 3 66 -1/);
    expect(Object.keys(world.view().particles).join()).toContain("wrong_block");
    expect(press.record().gauges).toEqual({});
    world.set([3, 66, -1], PRESS_BLOCKS.ram).wait(5);
    expect(press.screen()).toContain("Heating");
  });
});

describe("the cryostat", () => {
  test("holds Ricenite while it has power, through absences and restarts, and lets it cool without", async () => {
    const world = await openWorkshop();
    const cryostat = placeMachine(world, "cryostat")
      .power()
      .load({ [RC]: 2 });
    world.wait(3).do({ restart: true }).wait(6);
    const ticksLeft = ({ hot, frozenAt }) => hot.map((deadline) => deadline - frozenAt);
    const before = ticksLeft(cryostat.record());
    for (let visit = 0; visit < 6; visit++) world.move([500, 64, 0]).wait(6).move([0, 64, 0]).wait(7);
    world.run("skip 1000");
    world.wait(2);
    expect(before[0]).toBeGreaterThan(147 * 20);
    expect(ticksLeft(cryostat.record())).toEqual(before);
    expect(cryostat.open().screen()).toContain("The Ricenite is frozen");

    world.set(cryostat.socket, "air").wait(8);
    expect(cryostat.screen()).toMatch(/Short of power: it needs 20 HE\/s[^]*cools in 2:2/);
    world.run("skip 150");
    world.wait(1);
    expect(cryostat.record()).toMatchObject({ hot: [], outputs: { [MIXTURE]: 2 } });
  });
});

test("one Allenite in the ring makes a misfire, and choosing the recipe again does not set it back", async () => {
  const world = await openWorkshop({ balance: { preset: "quick" }, ...SAVED_EACH_SECOND });
  const { takes } = PROCESSES.chargeTable.find((process) => process.id === "bes");
  const table = placeMachine(world, "chargeTable").power().drain();
  table.load({ [AL]: 1, ...takes }).open();
  world.wait(3);
  expect(table.record().job.done).toBeGreaterThan(0.3);
  table.press("-> BES");
  world.wait(5);
  expect(contentsAt(world, table.outlet)).toEqual({ [DEVICES.misfire]: 1 });
  expect(table.record().inputs).toEqual({ [VR]: 1 });
});

test("research takes one sample, only when a player asks, and needs no power", async () => {
  const world = await openWorkshop({ balance: { preset: "quick" } });
  const table = placeMachine(world, "disassembler").load({ [id("viercite_ingot")]: 3 });
  world.wait(6);
  expect(table.record().inputs).toEqual({});
  table.open().press("-> RES Blueprint");
  world.wait(12);
  expect(table.record().outputs).toEqual({ [GOODS.reactorBlueprint]: 1 });
  expect(contentsAt(world, table.inlet)).toEqual({ [id("viercite_ingot")]: 2 });
});

test("the first T-Iridium earns Quantum Forge for whoever loaded it, and for whoever takes it", async () => {
  const world = (await withPlayer({ language: "en_US", balance: { preset: "quick" } })).join("B").join("C");
  const furnace = placeMachine(world, "arcFurnace").power();
  for (const item of [GOODS.part, GOODS.iridium, GOODS.argon]) world.give(item);
  furnace.open().press("Teltnite Part ->");
  const earners = () => ["A", "B", "C"].filter((who) => world.see(who).achievements.includes("quantum_forge"));
  expect(earners()).toEqual([]);
  world.wait(4);
  expect(earners()).toEqual(["A"]);
  furnace.open("B").press("Take the output", "B");
  expect(earners()).toEqual(["A", "B"]);
});
