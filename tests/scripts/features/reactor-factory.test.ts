import { expect, test } from "vitest";
import { GOODS } from "../../../scripts/content/goods.ts";
import { projectPath } from "../../../tools/shared/io/project.ts";
import { readScenario } from "../../../tools/playtest/index.ts";
import { machineRecords } from "../../support/machines.ts";
import { id, openWorld } from "../../support/world.ts";

const DUSTS = ["teltnite", "energite", "aigerite", "viercite", "ricenite"].map((name) => `${name}_dust`);
const MATTER = [...DUSTS, "allenite_ingot", "cooled_mixture", "active_waste", "teltnite_ingot"].map(id);
const [UNITS, IRON, DUST_PER_IRON] = [36, 128, 4];
/** It shares no factor with any process's time, so the counts catch every stage. */
const COUNT_SECONDS = 7;

/** Each of these items is one unit, wherever it lies. */
function census(world) {
  const [{ containers, droppedItems }, records] = [world.view(), machineRecords(world)];
  const inMachines = records.flatMap(({ inputs, outputs, hot }) => [
    inputs,
    outputs,
    { [id("ricenite_dust")]: hot.length },
  ]);
  const stocks = [containers, droppedItems, ...inMachines];
  const countOf = (item) => stocks.reduce((sum, stock) => sum + (stock[item] ?? 0), 0);
  return {
    forms: MATTER.filter(countOf),
    units: MATTER.reduce((sum, item) => sum + countOf(item), 0),
    energy: records.reduce((sum, { energy }) => sum + energy, 0),
    canisters: countOf(GOODS.canister) + countOf(GOODS.helium),
    iron: countOf("minecraft:iron_ingot"),
    metal: countOf(id("metal_dust")),
  };
}

test("the factory scenario keeps its 36 units for an hour, through every form, and gains power", async () => {
  const world = await openWorld();
  const counts = [];
  for (const { instruction } of readScenario(projectPath("data", "scenarios", "factory.yaml")).steps) {
    if ("expect" in instruction) break;
    expect(JSON.stringify(instruction)).not.toContain("metal_dust");
    const isRunning = instruction.wait > COUNT_SECONDS;
    if (!isRunning) world.do(instruction);
    for (let left = isRunning ? instruction.wait : 0; left > 0; left -= COUNT_SECONDS)
      counts.push(census(world.wait(Math.min(left, COUNT_SECONDS))));
  }

  expect(world.view().tick).toBeGreaterThanOrEqual(72_000);
  expect(new Set(counts.map(({ units }) => units))).toEqual(new Set([UNITS]));
  expect(new Set(counts.slice(counts.length / 2).flatMap(({ forms }) => forms))).toEqual(new Set(MATTER));
  // The mill adds whole batches of metal dust, and the reactor burns less than a batch between two counts.
  const metal = [0, ...counts.map((count) => count.metal)];
  const ground = metal.slice(1).reduce((sum, now, index) => sum + Math.ceil((now - metal[index]) / DUST_PER_IRON), 0);
  // More than three times the stock has burnt, so the units have really gone round.
  expect(ground * DUST_PER_IRON - metal.at(-1)).toBeGreaterThan(3 * UNITS);
  // Each other iron ingot follows one canister of helium, so the four canisters have been refilled many times.
  expect(new Set(counts.map(({ canisters }) => canisters))).toEqual(new Set([4]));
  expect(IRON - ground - counts.at(-1).iron).toBeGreaterThan(50);
  expect(counts.at(-1).energy).toBeGreaterThan(10_000_000);
});
