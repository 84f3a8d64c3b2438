import { expect, test } from "vitest";
import { isNatural } from "../../../scripts/content/terrain.ts";
import { id, withPlayer } from "../../support/world.ts";
import { anchorOf, boxOf } from "./site-layouts.ts";
import { count, records, setAnchor, tuned, waitFor } from "./site-stage.ts";

const reader = async (options = {}) => (await withPlayer({ language: "en_US", ...options })).give(id("bunker_memo"));
const plotOf = (world) => JSON.parse(world.view().properties.planned_mine ?? "[]")[1];
const cornerOf = ({ x, y, z }) => [x, y, z];
const addressIn = (text) => /\(x (-?\d+), z (-?\d+)\)/.exec(text)?.slice(1).map(Number);

function read(world) {
  const { form } = world
    .do({ use: { who: "A" } })
    .wait(0.2)
    .see();
  world.do({ form: { who: "A", close: true } }).wait(0.5);
  return form[1];
}

test("a paper leads to one far Mine, which is built on untouched land through a restart", async () => {
  const world = await reader();
  const first = addressIn(read(world));
  expect(Math.hypot(...first)).toBeGreaterThan(1400);
  expect(world.see().waypoints).toEqual([`minecraft:overworld ${first[0] + 0.5} 64 ${first[1] + 0.5}`]);
  expect(addressIn(read(world.do({ restart: true }).wait(1)))).toEqual(first);

  // A chest that is older than any record, deep in the first plot.
  const chest = [first[0] + 9, -20, first[1] - 40];
  world.set(chest, "minecraft:chest").move([first[0], 64, first[1]]);
  waitFor(world, () => world.see().chat.at(-1).includes("a little off"));
  const second = addressIn(world.see().chat.at(-1));
  expect(Math.hypot(second[0] - first[0], second[1] - first[1])).toBeCloseTo(96, -1);
  expect(world.see().waypoints).toEqual([expect.stringContaining(` ${second[0] + 0.5} `)]);

  waitFor(world, () => plotOf(world).isStarted);
  world.wait(2).do({ restart: true }).move([0, 64, 0]);
  expect(records(world, "site_jobs")).toHaveLength(1);
  waitFor(world, () => records(world, "site_jobs").length === 0, 1);
  expect(world.game.cost().peakBlocksPerTick).toBeLessThanOrEqual(2000);
  expect(world.game.cost().peakCallsPerTick).toBeLessThanOrEqual(1500);
  world.move([second[0] + 10, 64, second[1]]).wait(8);

  const corner = cornerOf(plotOf(world));
  const [x, , z] = anchorOf("mine_zero", "mine_entrance", corner);
  expect([x, z]).toEqual(second);
  expect(count(world, "bes", boxOf("mine_zero", corner))).toBeGreaterThanOrEqual(6);
  expect(count(world, "gate", { from: [x - 7, 63, z - 7], to: [x + 7, 72, z + 7] })).toBe(20);
  expect(world.game.blockAt(chest).id).toBe("minecraft:chest");
  expect(addressIn(read(world))).toEqual(second);
  expect(records(world, "silos")).toHaveLength(1);
});

test("land where a player has dug is passed over, though it holds only natural blocks", async () => {
  const plot = { dimension: "minecraft:overworld", x: 2000, y: -59, z: 0, heading: 0, isStarted: false };
  const world = await reader({
    save: {
      properties: {
        ...tuned({ "sites.mine.build_if_unknown": false }).properties,
        planned_mine: JSON.stringify([1, plot]),
      },
    },
  });
  world
    .move([2010, 64, 10])
    .do({ mine: { who: "A", at: [2011, 63, 10] } })
    .wait(8);
  expect(plotOf(world)).toEqual(plot);
  expect(read(world)).toContain("have faded");

  world.move([0, 64, 0]).do({ restart: true }).wait(1);
  expect(world.run("tune sites.mine.build_if_unknown 1")).toContain("->");
  expect(plotOf(world.wait(2))).toEqual({ ...plot, x: 2096 });
});

test("a known Mine's entrance is given in place of a plan, and the mark does not stay for good", async () => {
  const world = await reader();
  setAnchor(setAnchor(world, [20, -59, 0], "mine", true), [-20, 49, 0], "mine_entrance").wait(6);
  expect(read(world.move([500, 64, 0]).wait(1))).toContain("Mine No. 0: 520 blocks west (x -20, z 0).");
  expect(plotOf(world)).toBeUndefined();
  expect(world.see().waypoints).toHaveLength(1);
  world.run("skip 600");
  expect(world.wait(1).see().waypoints).toEqual([]);
});

test("only what untouched land holds counts as natural", () => {
  const wild = "air deepslate_diamond_ore oak_log cave_vines_head_with_berries sculk_vein short_grass water poppy";
  const made = "torch chest cobblestone oak_planks stripped_oak_log farmland rail bed iron_block wheat glass portal";
  const natural = `${wild} ${made}`.split(" ").filter((name) => isNatural(`minecraft:${name}`));
  expect(natural.join(" ")).toBe(wild);
  expect(isNatural(id("teltnite_ore"))).toBe(false);
});
