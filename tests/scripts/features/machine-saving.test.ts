/** Steady work is saved lazily. A restart may cost seconds of it, and must neither lose an item nor give anything. */
import { expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { CABLE } from "../../../scripts/content/machines/rows.ts";
import { CACHE_LIFETIMES } from "../../../scripts/platform/cache.ts";
import { toSeconds } from "../../../scripts/rules/units.ts";
import { DESIGN } from "../../support/design.ts";
import { contentsAt, openWorkshop, placeMachine } from "../../support/machines.ts";

const [COAL, COPPER, GOLD] = ["minecraft:coal", "minecraft:copper_ingot", "minecraft:gold_ingot"];
const { coal, foil } = DESIGN.balance.processes;
const ALLOWANCE = toSeconds(CACHE_LIFETIMES.machineSaving);

test("no save of a working line holds more HE than its coal gave, or another count of items", async () => {
  const world = await openWorkshop();
  const mill = placeMachine(world, "mill").drain();
  const generator = placeMachine(world, "generator", [8, 64, 0]);
  const battery = placeMachine(world, "battery", [6, 64, 1]);
  world.fill([4, 64, 0], [7, 64, 0], CABLE);
  generator.load({ [COAL]: 3 });
  mill.load({ [COPPER]: 9, [GOLD]: 9 });
  const count = (machine, item) => {
    const { inputs, outputs } = machine.record();
    const stocks = [inputs, outputs, contentsAt(world, machine.inlet), contentsAt(world, machine.outlet)];
    return stocks.reduce((sum, stock) => sum + (stock?.[item] ?? 0), 0);
  };
  const surplus = () => {
    const [batches, burning] = [count(mill, GOODS.foil) / 2, generator.record().job];
    expect([count(mill, COPPER), count(mill, GOLD)]).toEqual([9 - batches, 9 - batches]);
    const made = (3 - count(generator, COAL) - (burning ? 1 - burning.done : 0)) * coal.energy;
    const used = (batches + (mill.record().job?.done ?? 0)) * foil.energy;
    return Math.round(battery.record().energy + generator.record().energy + used - made);
  };

  for (let step = 1; step <= 400; step++) {
    const before = surplus();
    world.wait(0.25);
    expect(surplus()).toBeLessThanOrEqual(0);
    if (step < 120) expect(before).toBeGreaterThanOrEqual((-ALLOWANCE * coal.energy) / coal.seconds);
    else if (step % 53 === 0) world.do({ restart: true });
  }
  expect([count(mill, GOODS.foil), count(generator, COAL)]).toEqual([18, 0]);
});

test("a generator's progress is saved within the allowance, and exactly when its chunk sleeps", async () => {
  const world = await openWorkshop();
  const generator = placeMachine(world, "generator").load({ [COAL]: 1 });
  const burnt = () => Math.round(generator.record().job.done * coal.seconds);
  world.until(() => generator.record().job);
  world.wait(ALLOWANCE - 1);
  expect(burnt()).toBe(1);
  world.wait(1);
  expect(burnt()).toBe(1 + ALLOWANCE);
  world.wait(3).move([900, 64, 0]).wait(7);
  expect(burnt()).toBeGreaterThanOrEqual(1 + ALLOWANCE + 3);
  expect(generator.record().energy).toBe((burnt() * coal.energy) / coal.seconds);
});

test("HE that goes into a suit leaves the battery's record in that tick, with the coal that made it", async () => {
  const world = await openWorkshop();
  const generator = placeMachine(world, "generator").load({ [COAL]: 1 });
  const battery = placeMachine(world, "battery", generator.socket);
  world.do({ equip: { who: "A", slot: "chest", item: "energatives:mk4_chestplate" } }).wait(7);
  const [, charged] = /It took (\d+) HE/.exec(battery.open().press("Charge the suit").screen().replaceAll(",", ""));
  expect(Number(charged)).toBeGreaterThan(1000);
  expect(battery.record().energy + Number(charged)).toBe(Math.round(generator.record().job.done * coal.energy));
});
