/** The silo's shell: wall, ribs and lid. */
import { SILO } from "../../../../scripts/content/sites.ts";
import type { Block } from "../../../shared/structures/plan.ts";
import { eightWays, within, type Frame, type Spot } from "../rocket/frame.ts";
import { AIR, ARMOUR, PAINTED, RUST, STRIPES } from "../materials.ts";
import { speckle } from "../wear.ts";
import { worn } from "./concrete.ts";

export const INNER_RADIUS = SILO.radius + 0.5;
/** Thick enough that a niche in the wall lets no water in. */
export const OUTER_RADIUS = INNER_RADIUS + 2.4;
export const FOUNDATION = -4;
export const ROOF = SILO.height + 1;

/** Each gallery hangs from one of these. */
const RING_BEAMS = [10, 22, 33, 43, 53, 63, 75, 86, 96, 105];
const RIBS: readonly Spot[] = eightWays([15, 6]);

export function isInSilo(x: number, z: number): boolean {
  return Math.hypot(x, z) <= INNER_RADIUS;
}

function wallAt(x: number, y: number, z: number): Block {
  if (RING_BEAMS.includes(y)) return speckle(x, y, z) < 0.15 ? RUST : ARMOUR;
  if (within(y, [0, 2])) return speckle(x, y, z) < 0.08 ? worn(x, y, z) : PAINTED;
  if (y === 3 || y === SILO.height - 2) return STRIPES;
  const beamAbove = RING_BEAMS.find((height) => height > y) ?? Infinity;
  const rustRun = (speckle(x, beamAbove, z) - 0.88) * 50;
  return beamAbove - y < rustRun ? RUST : worn(x, y, z);
}

function drawRibs(frame: Frame): void {
  for (const [x, z] of RIBS) {
    frame.fill([x, 0, z], [x, SILO.height - 1, z], ARMOUR);
  }
}

/** Two leaves that meet along a striped seam, on a grid of girders. */
function drawLid(frame: Frame): void {
  frame.cylinder(INNER_RADIUS, [SILO.height, ROOF], (x, _, z) => {
    if (x === 0) return RUST;
    if (Math.abs(x) === 1) return STRIPES;
    return Math.abs(x) % 6 === 0 || Math.abs(z) % 6 === 0 ? RUST : ARMOUR;
  });
}

export function drawSilo(frame: Frame): void {
  frame.cylinder(OUTER_RADIUS, [FOUNDATION, ROOF], (x, y, z) =>
    isInSilo(x, z) && within(y, [0, SILO.height - 1]) ? AIR : wallAt(x, y, z),
  );
  drawRibs(frame);
  drawLid(frame);
}
