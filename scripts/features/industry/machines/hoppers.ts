import type { Block, Container } from "@minecraft/server";
import { FACING } from "../../../content/machines/rows.ts";
import { CachedDimension, stateOf } from "../../../platform/cached-dimension.ts";
import { placeAt, placeOf, type Place } from "../../../platform/store.ts";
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

const SINGLE_CHEST_SLOTS = 27;

function isDouble(container: Container | undefined): boolean {
  return (container?.size ?? 0) > SINGLE_CHEST_SLOTS;
}

/** Each half shows the whole double chest, so it is saved under one. A row of chests is paired from its end. */
function halvesOf(block: Block): [first: Place, second: Place] {
  const [dimension, place, facing] = [CachedDimension.of(block), placeOf(block), stateOf(block.permutation, FACING)];
  const [east, south] = facing === "north" || facing === "south" ? [1, 0] : [0, 1];
  const back = (steps: number): Place => placeAt(dimension.id, offset(place, -east * steps, 0, -south * steps));
  const isInRow = (other: Block | undefined): boolean =>
    other !== undefined && isDouble(containerOf(other)) && stateOf(other.permutation, FACING) === facing;
  let before = 0;
  while (isInRow(dimension.blockAt(back(before + 1)))) before++;
  return [back(before % 2), back((before % 2) - 1)];
}

export function cellsOfContainer(block: Block, container: Container | undefined): [Place] | [Place, Place] {
  return isDouble(container) ? halvesOf(block) : [placeOf(block)];
}
