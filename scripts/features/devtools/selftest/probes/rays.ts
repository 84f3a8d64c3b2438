/** Rays, and searches down a column. */
import type { BlockRaycastHit, BlockRaycastOptions } from "@minecraft/server";
import { STONE, type Cell, type Workbench } from "../workbench.ts";
import { FAR, partsOf, required, throws, vanilla, xyz, type ProbeTable } from "./probe.ts";

type Look = (bench: Workbench) => unknown;

const DOWN: Cell = [0, -1, 0];
const UP: Cell = [0, 1, 0];
const LIQUID = { includeLiquidBlocks: true };
const PASSABLE = { includePassableBlocks: true };
const BOTH = { ...LIQUID, ...PASSABLE };
const NEITHER = { includeLiquidBlocks: false, includePassableBlocks: false };
const COLUMN = { 0: "stone", 1: "water", 2: "short_grass", 5: "stone" };

function cast(bench: Workbench, from: Cell, along: Cell, options?: BlockRaycastOptions): BlockRaycastHit | undefined {
  return bench.native.getBlockFromRay(bench.at(from), xyz(...along), options);
}

function buildColumn(bench: Workbench, names: Readonly<Record<number, string>>): void {
  for (const [y, name] of Object.entries(names)) bench.set([0, Number(y), 0], vanilla(name));
}

/** The height at which a ray stops in a column of these blocks. */
function stopIn(names: Readonly<Record<number, string>>, y: number, along: Cell, options?: BlockRaycastOptions): Look {
  return (bench) => {
    buildColumn(bench, names);
    const hit = cast(bench, [0.5, y, 0.5], along, options);
    return hit && bench.cellOf(hit.block.location)[1];
  };
}

/** 1 if a ray from above stops at the block, and 0 if it goes on to the ground. */
function stopOn(name: string, options: BlockRaycastOptions): Look {
  return stopIn({ 0: "grass_block", 1: name }, 4.5, DOWN, { maxDistance: 6, ...options });
}

function faceOfStone(cell: Cell, from: Cell, along: Cell): Look {
  return (bench) => {
    bench.set(cell, STONE);
    const { face, faceLocation } = required(cast(bench, from, along));
    return [face, partsOf(faceLocation)];
  };
}

/** Whether a ray from the first cell reaches the block with each of the distances. */
function reaches(name: string, cell: Cell, from: Cell, along: Cell, distances: readonly number[]): Look {
  return (bench) => {
    bench.set(cell, vanilla(name));
    return distances.map((maxDistance) => cast(bench, from, along, { maxDistance }) !== undefined);
  };
}

function topmostFrom(height?: number): Look {
  return (bench) => {
    buildColumn(bench, COLUMN);
    const { x, y, z } = bench.at([0, height ?? 0, 0]);
    return bench.cellOf(required(bench.native.getTopmostBlock({ x, z }, height && y)).location)[1];
  };
}

export const RAY_PROBES: ProbeTable = {
  "Dimension.getBlockFromRay": [
    ["JSP dimension-blocks 21", 2, stopIn(COLUMN, 4.5, DOWN)],
    ["JSP dimension-blocks 22", 2, stopIn(COLUMN, 1.5, UP)],
    ["JSP dimension-blocks 23", 2, stopIn(COLUMN, 4.5, DOWN, PASSABLE)],
    ["JSP dimension-blocks 24", 2, stopIn(COLUMN, 1.5, UP, PASSABLE)],
    ["JSP dimension-blocks 25", 2, stopIn(COLUMN, 4.5, DOWN, LIQUID)],
    ["JSP dimension-blocks 26", 2, stopIn(COLUMN, 1.5, UP, LIQUID)],
    ["JSP dimension-blocks 27", 2, stopIn(COLUMN, 4.5, DOWN, BOTH)],
    ["JSP dimension-blocks 28", 2, stopIn(COLUMN, 1.5, UP, BOTH)],
    ["JSP dimension-blocks 59", ["Up", [0.5, 0, 0.5]], faceOfStone([0, 0, 0], [0.5, 10, 0.5], DOWN)],
    ["JSP dimension-blocks 60", ["West", [0, 0.5, 0.5]], faceOfStone([6, 0, 0], [0.5, 0.5, 0.5], [1, 0, 0])],
    ["JSP dimension-blocks 61", ["West", [0, 0.4, 0.5]], faceOfStone([6, 0, 0], [0.5, 1.5, 0.5], [1, -0.2, 0])],
    ["JSP dimension-blocks 62", undefined, stopIn({ 0: "stone" }, 10, DOWN, { maxDistance: 3 })],
    ["JSP dimension-blocks 63", undefined, stopIn({ 0: "stone" }, 10, UP)],
    ["JSP dimension-blocks 64", 0, stopIn(COLUMN, 0.5, UP)],
    ["LK probe-katana P2a-water", 0, stopOn("water", NEITHER)],
    ["LK probe-katana P2a-poppy", 0, stopOn("poppy", NEITHER)],
    ["LK probe-katana P2a-web", 0, stopOn("web", NEITHER)],
    ["LK probe-katana P2b", 0, stopOn("white_carpet", NEITHER)],
    ["LK probe-katana P2c-slab", 1, stopOn("oak_slab", NEITHER)],
    ["LK probe-katana P2c-fence", 1, stopOn("oak_fence", NEITHER)],
    ["LK probe-katana P2d-web", 1, stopOn("web", BOTH)],
    ["LK probe-katana P2d-carpet", 1, stopOn("white_carpet", BOTH)],
    ["LK probe-katana P2e", [false, true], reaches("stone", [16, 0, 0], [0.5, 0.5, 0.5], [1, 0, 0], [15.5, 16])],
    ["LK probe-katana P2f", [false, true], reaches("stone", [12, 0, 12], [0.5, 0.5, 0.4], [1, 0, 1], [20, 24])],
    ["LK probe-katana P3-slab", [false, true], reaches("oak_slab", [0, 0, 0], [0.5, 1.99, 0.5], DOWN, [1.98, 2])],
    ["LK probe-katana P3-stone", [true], reaches("stone", [0, 0, 0], [0.5, 1.99, 0.5], DOWN, [1])],
    ["LK probe-katana P4a", 1, stopOn("water", BOTH)],
    ["LK probe-katana P4b", 0, stopOn("water", { ...NEITHER, ...LIQUID })],
    ["LK probe-katana P4c", 0, stopOn("fire", BOTH)],
    ["LK probe-katana P4d-lava", 1, stopOn("lava", { ...BOTH, includeTypes: [vanilla("lava")] })],
    ["LK probe-katana P4d-stone", undefined, stopOn("stone", { ...BOTH, includeTypes: [vanilla("lava")] })],
  ],
  "Dimension.getTopmostBlock": [
    ["JSP dimension-blocks 32", 5, topmostFrom()],
    ["JSP dimension-blocks 34", 5, topmostFrom(10)],
    ["JSP dimension-blocks 35", 5, topmostFrom(5)],
    ["JSP dimension-blocks 36", 0, topmostFrom(3)],
    [
      "JSP dimension-blocks 37",
      throws("LocationInUnloadedChunkError"),
      (b) => b.native.getTopmostBlock({ x: FAR.x, z: FAR.z }),
    ],
  ],
};
