/** Makes the silo's climb whole without a rocket. With the Н-1 it crosses a fin, and goes up inside the second stage. */
import { SILO, SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import { AIR, blockAt, plus } from "../cells.ts";
import { paste } from "../edit.ts";
import type { Structure, Triple } from "../mcstructure.ts";
import { Plan, type Block, type Painter } from "../plan.ts";
import { DIRECTIONS, ladder, LAMP, SCAFFOLD, STEEL } from "./parts.ts";

/** The end of the highest service arm. Like every place here, it is measured from the cell above the anchor. */
export const TOP_OF_CLIMB: Triple = [0, 76, 10];

const [, FACING_SOUTH] = DIRECTIONS;

/** The tips of the service arms and the last beam, which hang on the Н-1. */
const TIPS: readonly (readonly [Triple, Triple])[] = [
  [
    [-1, 30, -8],
    [1, 31, -7],
  ],
  [
    [-9, 42, -1],
    [-6, 43, 1],
  ],
  [
    [-2, 74, 4],
    [2, 76, 6],
  ],
];

function galleryFloor(x: number, _y: number, z: number): Block | undefined {
  const radius = Math.hypot(x, z);
  if (radius < 13 || radius > SILO.radius + 0.5) return undefined;
  return radius < 14 ? STEEL : SCAFFOLD;
}

export function withGalleries(mine: Structure, anchor: Triple): Structure {
  const floor = plus(anchor, [0, 1, 0]);
  const middle: Triple = [SILO.radius, 0, SILO.radius];
  const plan = new Plan([2 * SILO.radius + 1, SILO.height, 2 * SILO.radius + 1]);
  const add = (from: Triple, to: Triple, block: Block | Painter): void => {
    plan.fill(plus(from, middle), plus(to, middle), (...cell) => {
      const at = plus(cell, middle, -1);
      if (block !== AIR && blockAt(mine, plus(floor, at))?.name !== AIR) return undefined;
      return typeof block === "function" ? block(...at) : block;
    });
  };
  const put = (at: Triple, block: Block): void => add(at, at, block);

  for (const [from, to] of TIPS) add(from, to, AIR);

  // A tower in place of the fin.
  for (const x of [-2, 2]) for (const z of [-13, -10]) add([x, 0, z], [x, 8, z], SCAFFOLD);
  add([-2, 9, -13], [2, 9, -10], STEEL);
  put([2, 9, -11], LAMP);

  // A ladder and a length of gallery in place of the second stage.
  add([-11, 43, -16], [2, 43, -9], galleryFloor);
  add([1, 32, -16], [1, 43, -16], ladder(FACING_SOUTH.facing));
  for (const at of [
    [2, 37, -16],
    [1, 43, -13],
    [-6, 43, -12],
  ] as const)
    put(at, LAMP);

  // The last beam, moved back onto the arm.
  for (const x of [-2, 2]) {
    put([x, 75, 11], STEEL);
    put([x, 76, 11], SITE_BLOCKS.sensor);
  }
  return paste(mine, plan.toStructure(), plus(floor, middle, -1));
}
