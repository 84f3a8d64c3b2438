/** Bars, fences and walls keep their connections in block states, which placing a structure does not work out. */
import type { Plan } from "../../shared/structures/plan.ts";

const SIDES = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] } as const;
const JOINING = /_(bars|fence|pane)$/;
const NOT_WHOLE =
  /:(air|water|web|vine|ladder|lever|chest|hopper|cauldron|rail)$|_(bars|fence|pane|slab|stairs|carpet|sign|chain|rod)$/;

export function joinUp(plan: Plan): Plan {
  const [width, height, depth] = plan.size;
  plan.fill([0, 0, 0], [width - 1, height - 1, depth - 1], (x, y, z) => {
    const name = plan.get(x, y, z)?.name ?? "";
    if (name.endsWith("_wall")) return { name, states: { wall_post_bit: true } };
    if (!JOINING.test(name)) return undefined;
    const states = Object.entries(SIDES).map(([side, [dx, dz]]) => {
      const other = plan.get(x + dx, y, z + dz)?.name;
      return [
        `minecraft:connection_${side}`,
        other === name || (other !== undefined && !NOT_WHOLE.test(other)),
      ] as const;
    });
    return { name, states: Object.fromEntries(states) };
  });
  return plan;
}
