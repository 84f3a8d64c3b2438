import type { Block, Container } from "@minecraft/server";
import { stateOf } from "../../../platform/cached-dimension.ts";
import { offset, SIDES, type Point } from "../../../rules/geometry.ts";

export const HOPPER = "minecraft:hopper";

/** The cell that a hopper points at. */
export function spoutOf(hopper: Block): Point {
  const [x, y, z] = SIDES[Number(stateOf(hopper.permutation, "facing_direction"))] ?? SIDES[0];
  return offset(hopper.location, x, y, z);
}

/** By a redstone signal. */
export function isLocked(hopper: Block | undefined): boolean {
  return hopper?.matches(HOPPER, { toggle_bit: true }) ?? false;
}

export function containerOf(block: Block | undefined): Container | undefined {
  return block?.getComponent("minecraft:inventory")?.container;
}
