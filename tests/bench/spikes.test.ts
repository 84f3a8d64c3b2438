import { expect, test } from "vitest";
import { SPIKE_NAMES } from "../../tools/bench/load-names.ts";
import { measureSpike, playSpike, SPIKES } from "../../tools/bench/spikes.ts";
import { judge } from "../../tools/bench/targets.ts";
import { openGame } from "../../tools/engine/host/game.ts";
import { stoneIn as stoneInBall } from "../support/blast.ts";
import { builtPacks, id, openWorld } from "../support/world.ts";

const stoneIn = (world, from, to) => world.view({ from, to }).blocks["minecraft:stone"] ?? 0;
const playersOf = (world) => Object.keys(world.view().entities).map((who) => world.see(who));
const storesOf = (world, name) => Object.keys(world.view().properties).filter((key) => key.startsWith(`${name}/`));

/** A load that did nothing would meet any target. */
const OUTCOMES = {
  explosion: (world) => expect(world.view().droppedItems).toEqual({ "minecraft:cobblestone": stoneInBall(8) }),
  explosions: (world) => expect(world.view().droppedItems).toEqual({ "minecraft:cobblestone": 20 * stoneInBall(4) }),
  pistons: (world) => expect(stoneIn(world, [1, 64, -6], [1, 64, 6])).toBe(5),
  spill: (world) => expect(world.view().droppedItems[id("allenite_dust")]).toBe(20 * 27 * 64),
  dust(world) {
    const { blocks, droppedItems } = world.view();
    expect(blocks[id("energite_layer")]).toBeLessThan(41 * 41 - 100);
    expect(droppedItems[id("energite_dust")]).toBeGreaterThan(100);
  },
  players: (world) => expect(playersOf(world).map(({ dose }) => dose >= 950)).toEqual(Array(40).fill(true)),
  herd: (world) => expect(Object.values(world.view().entities).filter(({ alive }) => alive)).toHaveLength(1),
  layers: (world) => expect(storesOf(world, "dust")).toEqual([]),
  elements: (world) => expect(storesOf(world, "zones")).toEqual([]),
  deaths: (world) => expect(playersOf(world).map(({ alive }) => alive)).toEqual(Array(20).fill(false)),
  devices: (world) => expect(world.view().blocks[id("bes")]).toBeUndefined(),
  shielded(world) {
    expect(playersOf(world).map(({ dose }) => dose)).toEqual(Array(20).fill(0));
    expect(world.fill([-20, 64, 7], [20, 67, 7], "air").wait(1).see("P0").dose).toBeGreaterThan(0);
  },
  barrels: (world) => expect(world.see("Keeper").health).toBeLessThan(20),
  misfire: (world) => expect(world.see("Walker")).toMatchObject({ alive: true, dose: 0 }),
  device: (world) => expect(world.view().blocks[id("bes")]).toBe(200),
};

test.each(SPIKE_NAMES)("the load %s does what it says, and meets its targets", async (name) => {
  const [spike, world] = [SPIKES[name], await openWorld()];
  const played = measureSpike(world.game, spike);
  OUTCOMES[name](world);
  const packs = await builtPacks();
  const figures = spike.control ? await playSpike(spike, () => openGame({ packs })) : played;
  const verdicts = judge({ addOn: { [name]: [figures] }, baseline: {} }, Infinity);
  expect(verdicts).not.toEqual([]);
  expect(verdicts.filter(({ isMet }) => !isMet)).toEqual([]);
});

test("barrels that each hold little heat are not all read in one tick", async () => {
  const { setUp, play } = SPIKES.barrels;
  const diluted = ({ put }) => [
    { put: { ...put, count: 3 } },
    { put: { ...put, item: "minecraft:stone", count: 26 * 64 } },
  ];
  const steps = setUp.map((step) => step.flatMap((action) => (action.put ? diluted(action) : action)));
  const world = await openWorld();
  expect(measureSpike(world.game, { setUp: steps, play }).worstCalls).toBeLessThan(1500);
  OUTCOMES.barrels(world);
});

test("an explosion spares a shulker box with active items at its very rim, and drops the dust above it", async () => {
  const [box, layer, world] = [[14, 63, 0], [0, 78, 0], (await openWorld()).join("A", { at: [0, 120, 0] })];
  world.set(box, "minecraft:red_shulker_box").do({ put: { at: box, item: id("allenite_ingot") } });
  world.set([0, 77, 0], "minecraft:stone").set(layer, id("energite_layer"));
  world.do({ explode: { at: [0, 63, 0], radius: 14 } }).wait(0.1);
  expect([box, layer].map((at) => world.game.blockAt(at).id)).toEqual(["minecraft:red_shulker_box", "minecraft:air"]);
  expect(world.view().droppedItems).toEqual({
    [id("allenite_ingot")]: 1,
    [id("energite_dust")]: 1,
    "minecraft:cobblestone": stoneInBall(14, 63),
  });
});
