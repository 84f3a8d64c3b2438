import { describe, expect, test } from "vitest";
import { count, range } from "../../support/blast.ts";
import { machineRecords } from "../../support/machines.ts";
import { id } from "../../support/world.ts";
import { records } from "./site-stage.ts";

const FROM = [0, 64, 0];
const square = (side) => [side - 1, 64, side - 1];

/** Nothing else in these worlds takes more than a few calls. */
const MOST_CALLS = 700;

describe("a command that sets hundreds of blocks", () => {
  test.each([
    ["energite_layer", 48, "dust", 9],
    ["ricenite_layer", 24, "ricenite", 24 * 24],
    ["viercite_block", 24, "zones", 24 * 24],
    ["zone_marker", 16, "zones", 16 * 16],
  ])("of %s gets each its record, and clears them again, a few in a tick", async (block, side, store, expected) => {
    const world = (await range()).wait(1);
    world.game.resetCost();
    world.fill(FROM, square(side), id(block)).wait(6);
    expect(records(world, store)).toHaveLength(expected);
    world.fill(FROM, square(side), "minecraft:air").wait(7);
    expect(records(world, store)).toEqual([]);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(MOST_CALLS);
  });

  test.each([
    ["ricenite_layer", "ricenite"],
    ["viercite_block", "zones"],
  ])("of %s loses no record to a restart while their hooks wait", async (block, store) => {
    const world = (await range()).fill(FROM, square(16), id(block)).do({ restart: true });
    expect(records(world, store).length).toBeLessThan(256);
    expect(records(world.wait(5), store)).toHaveLength(256);
  });

  test.each(["reactor_casing", "laser_sensor"])("of %s spikes no tick", async (block) => {
    const world = (await range()).wait(1);
    world.game.resetCost();
    expect(count(world.fill(FROM, square(24), id(block)).wait(3), id(block))).toBe(24 * 24);
    expect(world.fill(FROM, square(24), "minecraft:air").wait(2).game.cost().peakCallsPerTick).toBeLessThan(MOST_CALLS);
  });

  test.each(["reactor", "thermo_press"])("of %s controllers can take them all away again", async (block) => {
    const world = (await range()).wait(1).fill(FROM, square(20), id(block)).wait(6);
    expect(machineRecords(world)).toHaveLength(400);
    world.game.resetCost();
    expect(machineRecords(world.fill(FROM, square(20), "minecraft:air").wait(3))).toEqual([]);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(1500);
  });

  test("of anchors sinks their shafts within the budget", async () => {
    const world = (await range()).wait(1);
    world.game.resetCost();
    expect(records(world.fill(FROM, square(24), id("site_anchor")).wait(10), "site_heads").length).toBeGreaterThan(200);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(1500);
  });

  test("of Ricenite sees them all cool", async () => {
    const world = (await range(["dose.ricenite.lifetime=5"])).wait(1);
    world.game.resetCost();
    world.fill(FROM, square(24), id("ricenite_layer")).wait(12);
    expect([count(world, id("cooled_layer")), records(world, "ricenite")]).toEqual([24 * 24, []]);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(1000);
  });

  test("does not restart the timer of a marker whose tick comes before its waiting hook", async () => {
    const world = (await range()).fill(FROM, square(48), id("energite_layer")).set([-9, 64, 0], id("zone_marker"));
    const made = records(world.wait(3.75), "zones");
    expect([made.length, records(world.wait(3), "zones")]).toEqual([1, made]);
  });
});

test("hundreds of Ricenite items that cool together are swapped a few at a time, and none is lost", async () => {
  const world = (await range(["dose.ricenite.lifetime=5"])).fill(FROM, square(4), "minecraft:barrel");
  for (let cell = 0; cell < 16; cell++)
    world.do({ put: { at: [cell % 4, 64, cell >> 2], item: id("ricenite_dust"), count: 27 } });
  world.game.resetCost();
  world.do({ explode: { at: [2, 64, 2], radius: 4 } }).wait(12);
  expect(world.view().droppedItems[id("cooled_mixture")]).toBe(16 * 27);
  expect(world.game.cost().peakCallsPerTick).toBeLessThan(1500);
});

test("redstone that reaches 400 machines at once halts them all, a few in a tick", async () => {
  const world = (await range()).fill(FROM, square(20), id("rolling_mill")).wait(6);
  const cells = Array.from({ length: 400 }, (_, index) => [index % 20, 64, Math.floor(index / 20)]);
  world.game.resetCost();
  world.game.actTogether(cells.map((at) => ({ power: { at, level: 15 } })));
  expect(machineRecords(world.wait(1)).filter(({ isHalted }) => isHalted)).toHaveLength(400);
  expect(world.game.cost().peakCallsPerTick).toBeLessThan(1500);
});
