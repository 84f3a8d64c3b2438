import type { Tables } from "../design.ts";
import type { BlockPiece } from "../piece.ts";
import { REACTOR_BLOCKS } from "../reactor/blocks.ts";
import { DEVICE_BLOCKS } from "./devices.ts";
import { ELEMENT_BLOCKS } from "./elements.ts";
import { MACHINE_PARTS, machineBlock } from "./machines.ts";
import { SIGN_BLOCKS } from "./signs.ts";
import { SITE_PIECES } from "./sites.ts";

export function blocksOf({ machines }: Pick<Tables, "machines">): BlockPiece[] {
  return [
    ...ELEMENT_BLOCKS,
    ...SIGN_BLOCKS,
    ...DEVICE_BLOCKS,
    ...SITE_PIECES,
    ...Object.values(machines).map(machineBlock),
    ...MACHINE_PARTS,
    ...REACTOR_BLOCKS,
  ];
}
