/** A device is two blocks of one type, told apart by their state `half`. It is named by its lower cell. */
import type { Block, BlockPermutation } from "@minecraft/server";
import { DEVICES, HALF } from "../../../content/devices.ts";
import { cellsOf, permutationOf, stateOf, type CachedDimension } from "../../../platform/cached-dimension.ts";
import { DEVICE_KINDS, type DeviceKind } from "../../../rules/devices.ts";
import { offset, type Point } from "../../../rules/geometry.ts";

export interface Device extends Point {
  readonly kind: DeviceKind;
}

export const DEVICE_TYPES: readonly string[] = Object.values(DEVICES);

function kindOf(typeId: string): DeviceKind | undefined {
  return DEVICE_KINDS.find((kind) => DEVICES[kind] === typeId);
}

/** The device of which this is either half. */
export function deviceOf(permutation: BlockPermutation, cell: Point): Device | undefined {
  const kind = kindOf(permutation.type.id);
  return kind && { ...offset(cell, 0, stateOf(permutation, HALF) === "upper" ? -1 : 0, 0), kind };
}

export function deviceIn(block: Block): Device | undefined {
  return deviceOf(block.permutation, block.location);
}

/** Whether its lower half is still there. */
export function isDevicePresent(dimension: CachedDimension, device: Device): boolean {
  const block = dimension.blockAt(device);
  const found = block && deviceIn(block);
  return found?.kind === device.kind && found.y === device.y;
}

/** Those whose lower half is in the box, in loaded chunks. */
export function devicesIn(dimension: CachedDimension, from: Point, to: Point): Device[] {
  const box = dimension.box(from, to);
  if (!box || !dimension.native.containsBlock(box, { includeTypes: [...DEVICE_TYPES] }, true)) return [];
  return DEVICE_KINDS.flatMap((kind) => {
    const includePermutations = [permutationOf(DEVICES[kind], { [HALF]: "lower" })];
    return cellsOf(dimension.native.getBlocks(box, { includePermutations }, true)).map((cell) => ({ ...cell, kind }));
  });
}

export function setDevice(dimension: CachedDimension, device: Device): void {
  ["lower", "upper"].forEach((half, height) => {
    dimension
      .blockAt(offset(device, 0, height, 0))
      ?.setPermutation(permutationOf(DEVICES[device.kind], { [HALF]: half }));
  });
}

export function removeDevice(dimension: CachedDimension, device: Device): void {
  for (const height of [0, 1]) {
    const block = dimension.blockAt(offset(device, 0, height, 0));
    if (block && deviceOf(block.permutation, offset(device, 0, height, 0))?.y === device.y)
      block.setType("minecraft:air");
  }
}
