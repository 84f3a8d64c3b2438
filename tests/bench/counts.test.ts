import { beforeAll, expect, test } from "vitest";
import { runLoads } from "../../tools/bench/run-loads.ts";
import { Server } from "../../tools/bench/server.ts";
import { judge } from "../../tools/bench/targets.ts";
import { DESIGN } from "../support/design.ts";
import { machineRecords } from "../support/machines.ts";
import { builtPacks, id, openWorld } from "../support/world.ts";

const { balance } = DESIGN;
let outcome;

beforeAll(async () => {
  const play = async (loads, warmUp) =>
    runLoads({
      packs: await builtPacks(),
      design: DESIGN,
      vm: "node",
      loads,
      warmUp,
      measured: 5,
      longestBlast: 4,
      soakMinutes: 1,
    });
  // A crowd takes longer to be found.
  const [steady, crowd] = [
    await play(["idle", "busy", "factory", "far", "blasts", "soak"], 5),
    await play(["crowd"], 15),
  ];
  outcome = { ...steady, addOn: { ...steady.addOn, ...crowd.addOn } };
}, 300_000);

test("every target that is a count is met", () => {
  const counts = judge(outcome, balance.work.blocks_per_tick).filter(({ isCount }) => isCount);
  expect(counts).toHaveLength(14);
  expect(counts.filter(({ isMet }) => !isMet)).toEqual([]);
});

test("the add-on and the baseline both dig the cluster's crater", () => {
  const hemisphere = (2 / 3) * Math.PI * balance.bes.crater.max_radius ** 3;
  for (const { cluster } of [outcome.addOn, outcome.baseline])
    expect(cluster[0].blocks / hemisphere).toBeCloseTo(1, 0.7);
});

test("the 20 blasts are dug at the full budget", () => {
  expect(outcome.addOn.blasts[0].worstBlocks).toBe(balance.work.blocks_per_tick);
});

test("the factory load is what it says", async () => {
  const world = await openWorld();
  const server = new Server(world.game, { hasSources: true, hasMachines: true });
  Array.from(server.play(10));
  const { blocks, entities } = world.view();
  const layers = Object.entries(blocks).filter(([block]) => block.endsWith("_layer"));
  const dosed = (members) => members.filter(({ who }) => entities[who].properties.energative_dose > 0).length;
  const records = machineRecords(world);

  expect([layers.reduce((sum, [, count]) => sum + count, 0), blocks[id("zone_marker")]]).toEqual([5000, 50]);
  expect([dosed(server.crowd.players), server.crowd.mobs.length]).toEqual([20, 300]);
  expect(dosed(server.crowd.mobs)).toBeGreaterThan(150);
  expect(records.filter(({ type, inputs }) => type === "mill" && inputs["minecraft:gold_ingot"])).toHaveLength(200);
  expect(world.view().containers[id("foil")]).toBeGreaterThanOrEqual(200);
  expect(records.filter(({ type, gauges }) => type === "reactor" && gauges.temperature > 100)).toHaveLength(2);
});
