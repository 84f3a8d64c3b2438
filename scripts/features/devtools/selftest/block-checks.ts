/** Reading and searching blocks, where no recording gives the answer. */
import { ListBlockVolume } from "@minecraft/server";
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { SITE_BLOCKS, SITE_STATES } from "../../../content/sites.ts";
import { centerOf, type Point } from "../../../rules/geometry.ts";
import { canBearDust } from "../../radiation/index.ts";
import { firstObstacle } from "../../sites/index.ts";
import { expectEqual, matchSwitch, passIf, type Check } from "./check.ts";
import type { Lab } from "./lab.ts";
import { STONE, type Cell } from "./workbench.ts";

const AIR = "minecraft:air";
const DIRT = "minecraft:dirt";
const GRASS = "minecraft:grass_block";

/** A row along x. */
function placeRow(lab: Lab, ids: readonly string[]): void {
  ids.forEach((id, x) => lab.set([x, 0, 0], id));
}

function listOf(lab: Lab, xs: readonly number[]): ListBlockVolume {
  return new ListBlockVolume(xs.map((x) => lab.at([x, 0, 0])));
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
function landing(lab: Lab, from: Cell): number | undefined {
  const options = { maxDistance: 6, includePassableBlocks: false };
  return heightOf(
    lab,
    lab.dimension.native.getBlockFromRay(centerOf(lab.at(from)), { x: 0, y: -1, z: 0 }, options)?.block,
  );
}

export const BLOCK_CHECKS: readonly Check<Lab>[] = [
  {
    name: "blocksBearDust",
    run(lab) {
      const bears = (x: number, half: string): boolean =>
        canBearDust(lab.set([x, 0, 0], "minecraft:oak_slab", { "minecraft:vertical_half": half }));
      const concrete = canBearDust(lab.set([4, 0, 0], SITE_BLOCKS.rubble));
      return expectEqual(
        { topSlab: true, bottomSlab: false, concrete: true },
        { topSlab: bears(0, "top"), bottomSlab: bears(2, "bottom"), concrete },
      );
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
    name: "raysThroughFilm",
    run(lab) {
      // Fallout copes with a ray that stops at the film, and with one that goes on to the ground.
      const height = landing(lab, placeOnGrass(lab, 0, FALLOUT_FILM));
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
