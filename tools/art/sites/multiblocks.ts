/** The two multiblocks, drawn from the layouts that the script checks them against. */
import { PRESS_LAYOUT } from "../../../scripts/content/machines/press.ts";
import { FACING } from "../../../scripts/content/machines/rows.ts";
import { REACTOR_EXAMPLE } from "../../../scripts/content/reactor/index.ts";
import type { ExampleBlock } from "../../../scripts/content/reactor/shape.ts";
import { partsOf } from "../../../scripts/rules/multiblock.ts";
import { Plan } from "../../shared/structures/plan.ts";
import { AIR } from "./materials.ts";

/** Facing south, like the reactor's. */
export const PRESS_EXAMPLE: readonly ExampleBlock[] = partsOf(PRESS_LAYOUT, { x: 0, y: 0, z: 0 }, "south").map(
  ({ letter, cell, blocks: [id = AIR] }) => ({
    offset: cell,
    id,
    ...(letter === "@" && { states: { [FACING]: "south" } }),
  }),
);

function planOf(blocks: readonly ExampleBlock[]): Plan {
  const along = (axis: "x" | "y" | "z"): [low: number, size: number] => {
    const values = blocks.map(({ offset }) => offset[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
  };
  const [[west, width], [bottom, height], [north, depth]] = [along("x"), along("y"), along("z")];
  const plan = new Plan([width, height, depth]);
  plan.fill([0, 0, 0], [width - 1, height - 1, depth - 1], AIR);
  for (const { offset, id, states } of blocks) {
    plan.set(offset.x - west, offset.y - bottom, offset.z - north, { name: id, states });
  }
  return plan;
}

export const MULTIBLOCK_PLANS = {
  press: (): Plan => planOf(PRESS_EXAMPLE),
  reactor: (): Plan => planOf(REACTOR_EXAMPLE),
};
