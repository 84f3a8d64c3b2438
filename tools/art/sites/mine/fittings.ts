/** The silo's plumbing, its crane and what has fallen to its floor. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { Triple } from "../../../shared/structures/mcstructure.ts";
import { fourTurns, type Frame, type Spot } from "../rocket/frame.ts";
import {
  AIR,
  ARMOUR,
  BARS,
  CHAIN,
  CRACKED,
  HAZARD_PANEL,
  PIPE,
  RUST,
  SCAFFOLD,
  STRIPES,
  TRUSS,
  WHITE_HULL,
} from "../materials.ts";
import { speckle } from "../wear.ts";
import { isInSilo } from "./silo.ts";

const CRANE_HEIGHT = 99;

/** Sheer from end to end, so none of them helps a climber. */
const RISERS: readonly (readonly [Spot, top: number])[] = [
  [[-16, -3], 13],
  [[-16, 0], 14],
  [[-16, 3], 14],
  [[16, -4], 104],
  [[16, 4], 74],
  [[-10, -13], 104],
  [[-13, 10], 104],
];

const RUBBLE: readonly Spot[] = [
  [-13, -8],
  [-7, -14],
  [9, -13],
];

function drawRisers(frame: Frame): void {
  for (const [[x, z], top] of RISERS) {
    frame.fill([x, 0, z], [x, top, z], (_, y) => (y % 7 === 3 ? ARMOUR : PIPE));
  }
}

function drawRubble(frame: Frame): void {
  for (const [heapX, heapZ] of RUBBLE) {
    frame.fill([heapX - 2, 0, heapZ - 2], [heapX + 2, 1, heapZ + 2], (x, y, z) => {
      if (frame.nameAt(x, y, z) !== AIR) return undefined;
      const height = 2.2 - Math.hypot(x - heapX, z - heapZ) * 0.8 - speckle(x, 0, z) * 0.7;
      if (y >= height) return undefined;
      return speckle(x, y + 1, z) < 0.3 ? SCAFFOLD : CRACKED;
    });
  }
}

/** Gas bottles, each with its valve, and a pallet of spare shielding. */
function drawStores(frame: Frame): void {
  const bottles: readonly Triple[] = [
    [-14, 2, 8],
    [-12, 2, 11],
    [-13, 1, 9],
  ];
  for (const [x, top, z] of bottles) {
    frame.fill([x, 0, z], [x, top, z], WHITE_HULL);
    frame.set(x, top + 1, z, BARS);
  }
  frame.fill([7, 0, 13], [8, 0, 14], SITE_BLOCKS.cladding);
  frame.set(8, 1, 14, SITE_BLOCKS.cladding);
}

/** A bridge crane, parked clear of the escape tower. */
function drawCrane(frame: Frame): void {
  for (const z of [-9, -6]) {
    frame.fill([-16, CRANE_HEIGHT, z], [16, CRANE_HEIGHT + 1, z], (x, y) => {
      if (!isInSilo(x, z)) return undefined;
      return y === CRANE_HEIGHT ? STRIPES : TRUSS;
    });
  }
  frame.fill([-7, CRANE_HEIGHT, -8], [-5, CRANE_HEIGHT + 2, -7], RUST);
  frame.fill([-6, CRANE_HEIGHT - 12, -7], [-6, CRANE_HEIGHT - 1, -7], CHAIN);
  frame.set(-6, CRANE_HEIGHT - 13, -7, SITE_BLOCKS.clamp);
}

export function drawFittings(frame: Frame): void {
  drawRisers(frame);
  drawRubble(frame);
  drawStores(frame);
  drawCrane(frame);
  for (const [x, z] of fourTurns([12, 12])) for (const y of [5, 79]) frame.set(x, y, z, HAZARD_PANEL);
}
