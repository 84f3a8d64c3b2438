import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { Triple } from "../../../shared/structures/mcstructure.ts";
import type { Frame } from "../rocket/frame.ts";
import { AIR, ARMOUR } from "../materials.ts";

/** All at ankle height, so an attentive player can jump them. No two share a height, or they would pair wrongly. */
const BEAMS: readonly (readonly [Triple, Triple])[] = [
  [
    [-3, 0, 28],
    [3, 0, 28],
  ],
  [
    [8, 23, 10],
    [8, 23, 14],
  ],
  [
    [-2, 32, -14],
    [2, 32, -14],
  ],
  [
    [-16, 44, 4],
    [-12, 44, 4],
  ],
  [
    [-4, 64, -16],
    [-4, 64, -12],
  ],
  [
    [-2, 76, 4],
    [2, 76, 4],
  ],
];

/** Each stands on a shelf that touches the wall. */
const TURRETS: readonly Triple[] = [
  [3, 3, 24],
  [-1, 28, 16],
  [-7, 36, -14],
  [-16, 48, -4],
  [-14, 70, -8],
  [8, 80, 14],
];

/** Plates to crouch behind until the turrets sleep again. */
const COVER: readonly (readonly [Triple, Triple])[] = [
  [
    [2, 0, 26],
    [2, 1, 26],
  ],
  [
    [10, 23, 12],
    [10, 25, 13],
  ],
  [
    [-14, 44, 7],
    [-14, 46, 8],
  ],
  [
    [-8, 64, -14],
    [-8, 66, -13],
  ],
];

export function drawSecurity(frame: Frame): void {
  for (const [from, to] of BEAMS) {
    frame.fill(from, to, AIR);
    for (const [x, y, z] of [from, to]) {
      frame.set(x, y, z, SITE_BLOCKS.sensor);
      frame.set(x, y - 1, z, ARMOUR);
    }
  }
  for (const [x, y, z] of TURRETS) {
    frame.set(x, y, z, SITE_BLOCKS.turret);
    frame.set(x, y - 1, z, ARMOUR);
  }
  for (const [from, to] of COVER) frame.fill(from, to, ARMOUR);
}
