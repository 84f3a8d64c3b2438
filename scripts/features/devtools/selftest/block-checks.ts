/** Reading, searching and filling blocks. None of these waits a tick, so their water never flows. */
import { BlockVolume, LiquidType, ListBlockVolume } from "@minecraft/server";
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { centerOf, type Point } from "../../../rules/geometry.ts";
import { canBearDust } from "../../radiation/index.ts";
import { firstObstacle } from "../../sites/index.ts";
import { allTrue, expectEqual, matchSwitch, passIf, type Check } from "./check.ts";
import { STONE, type Cell, type Lab } from "./lab.ts";

const AIR = "minecraft:air";
const DIRT = "minecraft:dirt";
const GRASS = "minecraft:grass_block";
const POPPY = "minecraft:poppy";
const WATER = "minecraft:water";

/** A row along x. */
function placeRow(lab: Lab, ids: readonly string[]): BlockVolume {
  ids.forEach((id, x) => lab.set([x, 0, 0], id));
  return new BlockVolume(lab.at([0, 0, 0]), lab.at([ids.length - 1, 0, 0]));
}

function listOf(lab: Lab, xs: readonly number[]): ListBlockVolume {
  return new ListBlockVolume(xs.map((x) => lab.at([x, 0, 0])));
}

function xsOf(lab: Lab, points: Iterable<Point>): number[] {
  return [...points].map((point) => lab.cellOf(point)[0]);
}

/** Grass at height 0 with a block on it. */
function placeOnGrass(lab: Lab, x: number, id: string): Cell {
  lab.set([x, 0, 0], GRASS);
  lab.set([x, 1, 0], id);
  return [x, 4, 0];
}

function heightOf(lab: Lab, block: { readonly location: Point } | undefined): number | undefined {
  return block && lab.cellOf(block.location)[1];
}

/** As fallout finds its ground. */
function landing(lab: Lab, from: Cell, includeLiquidBlocks: boolean): number | undefined {
  const options = { maxDistance: 6, includeLiquidBlocks, includePassableBlocks: false };
  return heightOf(
    lab,
    lab.dimension.native.getBlockFromRay(centerOf(lab.at(from)), { x: 0, y: -1, z: 0 }, options)?.block,
  );
}

export const BLOCK_CHECKS: readonly Check<Lab>[] = [
  {
    name: "liquidBlocking",
    run(lab) {
      const blocks = (x: number, id: string): boolean => {
        placeOnGrass(lab, x, id);
        return lab.block([x, 1, 0]).isLiquidBlocking(LiquidType.Water);
      };
      return expectEqual(
        { stone: true, grassBlock: true, concrete: true, poppy: false },
        {
          stone: blocks(0, STONE),
          grassBlock: blocks(1, GRASS),
          concrete: blocks(2, SITE_BLOCKS.rubble),
          poppy: blocks(3, POPPY),
        },
      );
    },
  },
  {
    name: "slabsBearDust",
    run(lab) {
      const bears = (x: number, half: string): boolean =>
        canBearDust(lab.set([x, 0, 0], "minecraft:oak_slab", { "minecraft:vertical_half": half }));
      return expectEqual({ top: true, bottom: false }, { top: bears(0, "top"), bottom: bears(2, "bottom") });
    },
  },
  {
    name: "listVolumeSearch",
    run(lab) {
      placeRow(lab, [STONE, DIRT, STONE]);
      const found = lab.dimension.native.getBlocks(listOf(lab, [0, 1, 2]), { includeTypes: [STONE] }, true);
      const inside = [0, 1, 2].filter((x) => found.isInside(lab.at([x, 0, 0])));
      return expectEqual({ count: 2, inside: [0, 2] }, { count: found.getCapacity(), inside });
    },
  },
  {
    name: "listVolumeSearchesBoundingBox",
    run(lab) {
      placeRow(lab, [STONE, STONE, STONE]);
      const found = lab.dimension.native.getBlocks(listOf(lab, [0, 2]), { includeTypes: [STONE] }, true);
      return matchSwitch(found.getCapacity(), { on: 3, off: 2 });
    },
  },
  {
    name: "listVolumeFill",
    run(lab) {
      placeRow(lab, [STONE, STONE, DIRT, STONE, AIR, AIR, AIR]);
      lab.dimension.native.fillBlocks(listOf(lab, [0, 2, 3]), AIR, { blockFilter: { excludeTypes: [DIRT] } });
      lab.dimension.native.fillBlocks(listOf(lab, [1, 4, 6]), DIRT, { blockFilter: { includeTypes: [AIR] } });
      const expected = [AIR, STONE, DIRT, AIR, DIRT, AIR, DIRT];
      const seen = expected.map((_, x) => lab.block([x, 0, 0]).typeId);
      return expectEqual(expected, seen);
    },
  },
  {
    name: "closestBlocks",
    run(lab) {
      const row = placeRow(lab, [STONE, DIRT, STONE, DIRT, STONE, DIRT, DIRT]);
      const location = lab.at([6, 0, 0]);
      const nearest = lab.dimension.native.getBlocks(row, { includeTypes: [STONE], closest: 2, location });
      const option = xsOf(lab, nearest.getBlockLocationIterator()).sort((a, b) => a - b);
      const method = xsOf(lab, lab.dimension.native.getBlocks(row, { includeTypes: [STONE] }).getClosest(1, location));
      // Fallout asks this of a column that may have no air in it.
      const ofNone = xsOf(lab, lab.dimension.native.getBlocks(row, { includeTypes: [AIR] }).getClosest(1, location));
      return expectEqual({ option: [2, 4], method: [4], ofNone: [] }, { option, method, ofNone });
    },
  },
  {
    name: "raysThroughPlantsAndLiquids",
    run(lab) {
      const [flower, pool] = [placeOnGrass(lab, 0, POPPY), placeOnGrass(lab, 4, WATER)];
      return expectEqual(
        { poppy: 0, water: 0, waterIncluded: 0 },
        {
          poppy: landing(lab, flower, true),
          water: landing(lab, pool, false),
          waterIncluded: landing(lab, pool, true),
        },
      );
    },
  },
  {
    name: "raysThroughFilm",
    run(lab) {
      // Fallout copes with a ray that stops at the film, and with one that goes on to the ground.
      const height = landing(lab, placeOnGrass(lab, 0, FALLOUT_FILM), true);
      return passIf(height === 0 || height === 1, "0|1", height);
    },
  },
  {
    name: "raysSkipOtherTypes",
    run(lab) {
      // The ray gun's beam passes through all but a shield.
      placeRow(lab, [AIR, DIRT, STONE]);
      const options = { includeTypes: [STONE], maxDistance: 6 };
      const hit = lab.dimension.native.getBlockFromRay(centerOf(lab.at([0, 0, 0])), { x: 1, y: 0, z: 0 }, options);
      return expectEqual<Cell>([2, 0, 0], hit && lab.cellOf(hit.block.location));
    },
  },
  {
    name: "raysLeaveTheWorld",
    run(lab) {
      const hit = lab.dimension.native.getBlockFromRay(
        centerOf(lab.at([0, 0, 0])),
        { x: 0, y: 1, z: 0 },
        { maxDistance: 64 },
      );
      return allTrue({ hitsNothing: hit === undefined });
    },
  },
  {
    name: "turretSight",
    run(lab) {
      lab.set([1, 0, 0], SITE_BLOCKS.sensor);
      lab.set([2, 0, 0], SITE_BLOCKS.gate, { [SITE_STATES.open]: true });
      lab.set([3, 0, 0], SITE_BLOCKS.gate, { [SITE_STATES.open]: false });
      const hit = firstObstacle(lab.dimension, centerOf(lab.at([0, 0, 0])), centerOf(lab.at([5, 0, 0])));
      return expectEqual<Cell>([3, 0, 0], hit && lab.cellOf(hit));
    },
  },
];
