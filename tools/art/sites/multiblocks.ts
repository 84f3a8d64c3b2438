/** The two multiblocks, drawn from the layouts that the script checks them against. */
import { formedStates, slotsOf, type Look, type Multiblock } from "../../../scripts/content/machines/formed.ts";
import { FORMED_PRESS } from "../../../scripts/content/machines/press.ts";
import { FACING, WORKING } from "../../../scripts/content/machines/rows.ts";
import { REACTOR_EXAMPLE } from "../../../scripts/content/reactor/index.ts";
import type { ExampleBlock } from "../../../scripts/content/reactor/shape.ts";
import { partsOf } from "../../../scripts/rules/multiblock.ts";
import { Plan } from "../../shared/structures/plan.ts";
import { AIR } from "./materials.ts";

/** Facing south, like the reactor's example. Without a `look`, its blocks are loose. */
export function formedBlocks(multiblock: Multiblock, look?: Look): ExampleBlock[] {
  const slots = slotsOf(multiblock);
  return partsOf(multiblock.layout, { x: 0, y: 0, z: 0 }, "south").map(
    ({ letter, cell, blocks: [id = AIR] }, index) => {
      const slot = slots[index];
      if (letter === "@") return { offset: cell, id, states: { [FACING]: "south", [WORKING]: (look?.glow ?? 0) > 0 } };
      return {
        offset: cell,
        id,
        ...(look && slot?.blocks.includes(id) && { states: formedStates(multiblock, slot, id, "south", look) }),
      };
    },
  );
}

export const PRESS_EXAMPLE: readonly ExampleBlock[] = formedBlocks(FORMED_PRESS);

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
