/** How block states follow a structure that is turned clockwise, as seen from above. */
import type { Rotation, States } from "../protocol.ts";
import { switches } from "../runtime/host.ts";
import { fault } from "../runtime/problems.ts";
import { resolvePermutation, type Permutation } from "./block-types.ts";

export const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];

const COMPASS = ["north", "east", "south", "west"];
/** The values that a state goes through, a quarter turn apart. */
const CYCLES: Record<string, States[string][]> = {
  "minecraft:cardinal_direction": COMPASS,
  "minecraft:facing_direction": COMPASS,
  "minecraft:block_face": COMPASS,
  torch_facing_direction: COMPASS,
  facing_direction: [2, 5, 3, 4],
  weirdo_direction: [3, 0, 2, 1],
  pillar_axis: ["x", "z"],
};

export function rotatedBlock(block: Permutation, rotation: Rotation): Permutation {
  if (rotation === 0 || (block.json && !switches.rotationTurnsTraitStates)) return block;
  const states = { ...block.states };
  for (const [name, value] of Object.entries(states)) {
    const cycle = CYCLES[name] ?? [];
    const index = cycle.indexOf(value);
    if (index >= 0) states[name] = cycle[(index + rotation / 90) % cycle.length] ?? value;
  }
  return resolvePermutation(block.id, states, fault);
}
