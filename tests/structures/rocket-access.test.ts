/** Rockets of other shapes, in the shipped silo. */
import { cpSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { DEVICES, HALF } from "../../scripts/content/devices.ts";
import { SITE_BLOCKS } from "../../scripts/content/sites.ts";
import { rocketPlan } from "../../tools/art/sites/rocket/index.ts";
import { buildPacks } from "../../tools/build/build-packs.ts";
import { buildStructures } from "../../tools/build/structures.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import {
  checksumOf,
  finishedMine,
  N1_CHECKSUM,
  rocketAccess,
} from "../../tools/shared/structures/access/rocket-access.ts";
import { AIR, countBlocks } from "../../tools/shared/structures/cells.ts";
import { readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { Plan } from "../../tools/shared/structures/plan.ts";
import { isLethal } from "../../tools/shared/structures/route/find-route.ts";
import { describeBreak, devicesIn, entranceOf, siteRoute } from "../../tools/shared/structures/route/site-route.ts";
import { anchorsIn } from "../../tools/shared/structures/sites.ts";
import { writeMcstructure } from "../../tools/shared/structures/write-mcstructure.ts";
import { scratchFolder } from "../support/files.ts";
import { withPlayer } from "../support/world.ts";
import { shipped } from "./shipped.ts";

const HULL = "minecraft:white_concrete";
const silo = shipped("mine_zero");
const [anchor] = anchorsIn(silo, "mine");

/** The devices and `isHull` are measured from the axis. */
function rocket(width, height, isHull, devices, hull = HULL) {
  const plan = new Plan([width, height, width]);
  const half = Math.floor(width / 2);
  plan.fill([0, 0, 0], [width - 1, height - 1, width - 1], (x, y, z) => (isHull(x - half, y, z - half) ? hull : AIR));
  for (const [x, y, z] of devices) {
    plan.set(x + half, y, z + half, { name: DEVICES.sound, states: { [HALF]: "lower" } });
    plan.set(x + half, y + 1, z + half, { name: DEVICES.sound, states: { [HALF]: "upper" } });
  }
  return plan.toStructure();
}

const row = (y) => [-2, 0, 2].map((x) => [x, y, 0]);
const isBox = (x, y, z) => Math.max(Math.abs(x), Math.abs(z)) === 8 || y === 0 || y === 104;
const tube = rocket(17, 105, isBox, row(90));

// prettier-ignore
const SHAPES = [
  ["a hollow tube", tube],
  ["a thin one, with its devices stacked", rocket(1, 100, () => true, [[0, 70, 0], [0, 80, 0], [0, 97, 0]])],
  ["a short one", rocket(9, 40, (x, _, z) => Math.hypot(x, z) <= 4.5, row(36))],
  ["a solid one that fills the silo", rocket(33, 106, (x, _, z) => Math.hypot(x, z) <= 16.5, [...row(62), [0, 104, 5]])],
  ["a wide lattice of fences", rocket(29, 70, (x, y, z) => Math.hypot(x, z) <= 14.5 && (x + y + z) % 2 === 0, row(66), "minecraft:oak_fence")],
  ["a cone", rocket(31, 100, (x, y, z) => Math.hypot(x, z) <= 15.5 - y * 0.15, [[0, 76, 0], [1, 76, 0], [-1, 76, 0], [0, 76, 1], [0, 76, -1]])],
];

it.each(SHAPES)("%s gets a climb with jumps, a hatch, and a way to each device and back", (_, shape) => {
  const mine = finishedMine(silo, shape, anchor);
  const legs = siteRoute(mine, entranceOf(mine));
  expect(legs.filter(({ found }) => !found).map(describeBreak)).toEqual([]);
  expect(devicesIn(mine)).toHaveLength(devicesIn(shape).length);
  expect(legs.flatMap(({ steps }) => steps).filter(({ kind }) => kind === "jump").length).toBeGreaterThan(20);
  expect(countBlocks(mine)["minecraft:chest"]).toBe(countBlocks(silo)["minecraft:chest"]);
  if (shape.size[0] > 1)
    expect(countBlocks(mine)[SITE_BLOCKS.gate]).toBeGreaterThan(countBlocks(silo)[SITE_BLOCKS.gate]);
  if (shape !== tube) return;
  expect(legs[2].steps.filter(isLethal).length).toBeGreaterThanOrEqual(3);
  expect(countBlocks(mine)[HULL] / countBlocks(tube)[HULL]).toBeGreaterThan(0.99);
});

it("a rocket with no devices gets the galleries and no hatch", () => {
  const added = countBlocks(rocketAccess(silo, rocket(17, 105, isBox, []), anchor));
  expect(added["minecraft:ladder"]).toBe(12);
  expect(added[SITE_BLOCKS.gate]).toBeUndefined();
});

it("the Н-1 gets nothing, even after a builder repaints it", () => {
  const n1 = rocketPlan().toStructure();
  expect(checksumOf(n1)).toBe(N1_CHECKSUM);
  const palette = n1.palette.map((block) =>
    block.name === "energatives:hull_plate" ? { ...block, name: HULL } : block,
  );
  for (const ours of [n1, { ...n1, palette }]) expect(countBlocks(rocketAccess(silo, ours, anchor))).toEqual({});
});

it("the site command builds the same climb as generation does", async () => {
  const folder = scratchFolder();
  cpSync(projectPath("structures"), folder, { recursive: true });
  writeFileSync(path.join(folder, "energatives/n1_rocket.mcstructure"), writeMcstructure(tube));
  const packs = await buildPacks(loadDesign({}), undefined, buildStructures(folder));
  const generated = countBlocks(readMcstructure(packs.behavior.get("structures/energatives/mine_zero.mcstructure")));
  expect(generated[SITE_BLOCKS.gate]).toBe(countBlocks(silo)[SITE_BLOCKS.gate] + 2);

  const world = await withPlayer({ packs });
  world.run("site mine -20 -59 -30");
  const { blocks } = world.wait(15).view({ from: [-20, -59, -30], to: [16, 52, 33] });
  for (const name of [HULL, SITE_BLOCKS.gate, "minecraft:ladder", "energatives:rusty_steel"])
    expect([name, blocks[name]]).toEqual([name, generated[name]]);
});
