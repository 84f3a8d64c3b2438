/** What the build adds to the silo is made of these. */
import type { Block } from "../plan.ts";
import { STEP } from "../vanilla-forms.ts";

export const STEEL = "energatives:rusty_steel";
export const SCAFFOLD = "energatives:steel_scaffold";
export const LAMP = "energatives:emergency_lamp";

/** Each with the state of a ladder that faces that way. */
export const DIRECTIONS = [
  { step: STEP.north, facing: 2 },
  { step: STEP.south, facing: 3 },
  { step: STEP.west, facing: 4 },
  { step: STEP.east, facing: 5 },
] as const;

export function ladder(facing: number): Block {
  return { name: "minecraft:ladder", states: { facing_direction: facing } };
}
