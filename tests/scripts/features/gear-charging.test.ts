import { describe, expect, test } from "vitest";
import { ALLENITE, RICENITE, T_IRIDIUM } from "../../../scripts/content/elements.ts";
import { MOD_IDS, SUITS } from "../../../scripts/content/suits.ts";
import { chargeOf, gaugeOf, hit, suited, wear, whole } from "../../support/gear.ts";
import { contentsAt, placeMachine } from "../../support/machines.ts";
import { openWorld } from "../../support/world.ts";

const each = (ids) => Object.fromEntries(ids.map((item) => [item, 1]));
const QUICK = { balance: { set: ["machines.time_factor=0.05"] } };

/** A battery at 4 64 0 that holds one coal's 8,000 HE. */
function batteryIn(world) {
  const battery = placeMachine(world, "battery", [4, 64, 0]);
  placeMachine(world, "generator", [5, 64, 0]).load({ "minecraft:coal": 1 });
  world.wait(8);
  expect(battery.record().energy).toBe(8000);
  return battery;
}

test("a battery charges the suit with what it has, and no more than fits", async () => {
  const world = await suited("mk5", QUICK);
  const battery = batteryIn(world);
  hit(world, 100).wait(0.5);
  battery.open().press("Charge the suit");
  expect([chargeOf(world), battery.record().energy]).toEqual([50_000, 3000]);
  hit(world, 100);
  battery.open().press("Charge the suit");
  expect([chargeOf(world), battery.record().energy]).toEqual([48_000, 0]);
  expect(battery.screen()).toContain("Charge: 48,000 / 50,000 HE");
});

describe("a transmitter", () => {
  test("fills a Mk. V at once and a Mk. IV at 100 HE a second", async () => {
    const world = (await suited("mk5", QUICK)).join("B");
    placeMachine(world, "transmitter").power();
    wear(hit(world, 100), whole(4), "B").wait(6);
    const before = chargeOf(world, "B");
    expect(chargeOf(world.wait(3.75), "B") - before).toBe(500);
    expect(world.see().actionBar).toContain("50,000 / 50,000 HE | linked");
  });

  test("pays out of its network, and a blackout ends that", async () => {
    const world = await suited("mk5", QUICK);
    const battery = batteryIn(world);
    placeMachine(world, "transmitter");
    hit(world.wait(5), 100).wait(1.5);
    expect([chargeOf(world), battery.record().energy]).toEqual([50_000, 3000]);
    hit(world, 100).wait(1.5);
    expect([chargeOf(world), battery.record().energy]).toEqual([48_000, 0]);
    expect(world.see().actionBar).toContain("network is dead");
  });

  test("beside a second one draws no more than the suit lacks", async () => {
    const world = await suited("mk5", QUICK);
    const battery = batteryIn(world);
    for (const z of [-1, 1]) placeMachine(world, "transmitter", [4, 64, z]);
    hit(world.wait(5), 20).wait(1.5);
    expect([chargeOf(world), battery.record().energy]).toEqual([50_000, 7000]);
  });

  test("gives nothing when it is switched off, broken or out of range", async () => {
    const world = await suited("mk5", { balance: { set: ["gear.transmitter_range=10"] } });
    const { at } = placeMachine(world, "transmitter").power();
    const cuts = [
      [{ power: { at, level: 15 } }, { power: { at, level: 0 } }],
      [{ move: { who: "A", to: [20, 64, 0] } }, { move: { who: "A", to: [0, 64, 0] } }],
      [{ setblock: { at, block: "minecraft:air" } }, { setblock: { at, block: "energatives:transmitter" } }],
    ];
    for (const [cut, restore] of cuts) {
      hit(world.wait(5).do(cut).wait(1.5), 10);
      expect(chargeOf(world)).toBe(49_500);
      expect(world.see().actionBar).toContain("no link");
      expect(chargeOf(world.do(restore).wait(6))).toBe(50_000);
    }
  });

  test("in an unloaded chunk gives nothing, and owes nothing when it loads", async () => {
    const world = await suited("mk5", {
      balance: { set: ["machines.time_factor=0.05", "gear.transmitter_range=9999"] },
    });
    const battery = batteryIn(world);
    placeMachine(world, "transmitter");
    hit(world.wait(5).move([2000, 64, 0]).wait(2), 100).wait(10);
    expect([chargeOf(world), battery.record().energy]).toEqual([45_000, 8000]);
    expect([chargeOf(world.move([0, 64, 0]).wait(7)), battery.record().energy]).toEqual([50_000, 3000]);
  });
});

describe("the modification table", () => {
  test("has one slot of each kind, and keeps the charge that a cell leaves behind", async () => {
    const world = (await suited("mk5")).give(MOD_IDS.battery);
    const table = placeMachine(world, "modificationTable").open();
    table.press("Fit: Armour Battery").press("Remove the cladding");
    expect(table.screen()).not.toMatch(/Fit: Armour Battery|Remove the cladding|Fit: Field Tweaker/);
    expect([...gaugeOf(world), table.record().energy]).toEqual([45_000, 45_000, 5000]);
    expect(world.see().inventory).toEqual(each([...SUITS[5], MOD_IDS.quantumCell, MOD_IDS.heatsink]));
    table.press("Fit: Quantum Cell");
    expect(gaugeOf(world)).toEqual([45_000, 50_000]);
    table.press("Charge the suit");
    expect([chargeOf(world), table.record().energy]).toEqual([50_000, 0]);
  });

  test("a tweaker halves the price of projectiles and raises that of explosions by half", async () => {
    const world = (await suited("mk5")).give(MOD_IDS.tweaker);
    placeMachine(world, "modificationTable").open().press("Fit: Field Tweaker");
    const charges = ["projectile", "entityExplosion", "fall"].map((cause) => chargeOf(hit(world, 10, cause)));
    expect(charges).toEqual([49_750, 49_000, 48_500]);
  });

  test("makes a Mk. IV, and a Mk. V only with four Ricenite in a cryostat that touches it", async () => {
    const world = (await openWorld({ language: "en_US", ...QUICK })).join("A", { mode: "creative" });
    const table = placeMachine(world, "modificationTable").power().drain();
    table.load({ ...each(SUITS[3]), [T_IRIDIUM.ingot.id]: 16, [ALLENITE.dust.id]: 8 });
    expect(contentsAt(world.wait(15), table.outlet)).toEqual(each(SUITS[4]));

    const cryostat = placeMachine(world, "cryostat", [2, 64, 0]).load({ [RICENITE.dust.id]: 3 });
    for (const [item, count] of Object.entries({
      ...each(SUITS[4]),
      [T_IRIDIUM.ingot.id]: 8,
      "minecraft:nether_star": 1,
    }))
      world.give(item, count);
    table.open().press("Mk. IV ->");
    world.wait(10);
    expect(table.screen()).toContain("Needs a cryostat");
    cryostat.load({ [RICENITE.dust.id]: 2 });
    expect(contentsAt(world.wait(15), table.outlet)).toEqual(each([...SUITS[4], ...SUITS[5]]));
    expect(cryostat.record().hot).toHaveLength(1);
  });

  test("keeps a Mk. V across a restart once its Ricenite is spent, though another suit follows", async () => {
    const world = (await openWorld(QUICK)).join("A", { mode: "creative" });
    const table = placeMachine(world, "modificationTable").power();
    const cryostat = placeMachine(world, "cryostat", [2, 64, 0]).load({ [RICENITE.dust.id]: 8 });
    const batch = { ...each(SUITS[4]), [T_IRIDIUM.ingot.id]: 8, "minecraft:nether_star": 1 };
    world.until(() => cryostat.record()?.hot.length === 8);
    table.load(batch).load(batch);
    world.until(() => cryostat.record().hot.length === 4);
    world.do({ restart: true });
    expect(table.record().outputs).toEqual(each(SUITS[5]));
  });

  test("refuses a rebooting chestplate, then keeps its charge and hands back its modifications", async () => {
    const world = hit(await suited("mk4"), 120);
    world.do({ drop: { who: "A", item: SUITS[4][1] } }, { wait: 1 }, { pickup: { who: "A", radius: 5 } });
    const table = placeMachine(world, "modificationTable").open().press("Mk. IV ->");
    expect(table.screen()).toContain("The chestplate is rebooting");
    expect(world.wait(10).see().inventory[SUITS[4][1]]).toBe(1);
    table.press("Mk. IV ->");
    world.wait(0.1);
    expect(table.record()).toMatchObject({
      energy: 14_000,
      inputs: each([SUITS[4][1]]),
      outputs: each([MOD_IDS.quantumCell, MOD_IDS.heatsink]),
    });
    table.press("Take the input back");
    world.do({ wield: { who: "A", slot: "chest", item: SUITS[4][1] } });
    expect(gaugeOf(world.wait(1))).toEqual([0, 10_000]);
  });
});
