/** The inner gate. It stands back in a tall vault: from the silo's wall the rocket is too near to take in. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { Frame } from "../rocket/frame.ts";
import { AIR, ARMOUR, HAZARD_PANEL, LAMP, STRIPES } from "../materials.ts";
import { paintedWall } from "./concrete.ts";
import { isInSilo } from "./silo.ts";

export const GATE_Z = 22;
const MOUTH_Z = 16;
const HALF_WIDTH = 4;

/** The vault steps up towards the silo, along the line of sight from the gate. */
function ceilingAt(x: number, z: number): number {
  const chamfer = Math.max(0, Math.abs(x) - 2);
  return Math.min(20, 8 + (GATE_Z - z) * 3) - chamfer;
}

function drawVault(frame: Frame): void {
  const wall = paintedWall(0);
  frame.fill([-HALF_WIDTH - 1, -1, MOUTH_Z], [HALF_WIDTH + 1, 20, GATE_Z], (x, y, z) => {
    if (isInSilo(x, z) || y > ceilingAt(0, z - 1)) return undefined;
    if (Math.abs(x) <= HALF_WIDTH && z < GATE_Z && y >= 0 && y < ceilingAt(x, z)) return AIR;
    if (y >= 0 && z === MOUTH_Z) return STRIPES;
    return y >= ceilingAt(x, z) || z === 17 || z === 19 ? ARMOUR : wall(x, y, z);
  });
  for (const x of [-HALF_WIDTH - 1, HALF_WIDTH + 1]) frame.set(x, 1, 19, LAMP);
}

export function drawPortal(frame: Frame): void {
  drawVault(frame);
  frame.fill([-3, -1, GATE_Z], [3, 5, GATE_Z], STRIPES);
  frame.fill([-2, 0, GATE_Z], [2, 4, GATE_Z], SITE_BLOCKS.gate);
  frame.set(0, 5, GATE_Z, HAZARD_PANEL);
  for (const x of [-3, 3]) frame.set(x, 5, GATE_Z, LAMP);
}
