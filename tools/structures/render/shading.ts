/** The light on a face: a fixed sun by its direction, lamps nearby, and shadow in corners. */
import { cellAt, isInside, plus } from "../../shared/structures/cells.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import type { Camera } from "./camera.ts";
import { dot, scaled, type Quad } from "./mesh.ts";
import { FULL_LEVEL, type Scene } from "./scene.ts";

const AMBIENT = [0.94, 0.96, 1] as const;
/** A lamp lifts a face towards this, so that white walls keep their shape. */
const FULL_LIGHT = 1.2;
/** How much of the sun is left in the dark: about what the game shows at light level 0. */
const DARKNESS = 0.2;
const CORNER_SHADOW = 0.15;
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

function sunOn(normal: Triple, { right, near }: Camera): number {
  return 0.6 + 0.3 * normal[1] + 0.17 * dot(normal, near) - 0.15 * dot(normal, right);
}

/** RGB at each corner, from the four cells that meet in front of it. */
export function shadeQuad(scene: Scene, camera: Camera, quad: Quad, normal: Triple, cell: Triple): Float32Array {
  const light = new Float32Array(12);
  const sun = sunOn(normal, camera) * (scene.isDark ? DARKNESS : 1);
  const [across, down] = [quad.across, quad.down].map((edge) => scaled(edge, 0.5 / Math.hypot(...edge))) as [
    Triple,
    Triple,
  ];
  const start = plus(plus(quad.corner, cell), normal, 0.3);
  CORNERS.forEach(([s, t], corner) => {
    const point = plus(plus(start, quad.across, s), quad.down, t);
    let [open, shut] = [0, 0];
    const lamps = [0, 0, 0];
    for (const [a, d] of CORNERS) {
      const sample = plus(plus(point, across, a - 0.5), down, d - 0.5);
      const [x, y, z] = [Math.floor(sample[0]), Math.floor(sample[1]), Math.floor(sample[2])];
      if (scene.meshAt(x, y, z)?.isOpaque) shut++;
      else if (isInside(scene.size, x, y, z)) {
        const first = cellAt(scene.size, x, y, z) * 3;
        for (const channel of [0, 1, 2]) lamps[channel] = (lamps[channel] ?? 0) + (scene.light[first + channel] ?? 0);
        open++;
      }
    }
    AMBIENT.forEach((ambient, channel) => {
      const lamp = ((lamps[channel] ?? 0) / Math.max(open, 1) / FULL_LEVEL) ** (scene.isDark ? 1.5 : 2);
      light[corner * 3 + channel] = (sun * ambient + lamp * (FULL_LIGHT - sun)) * (1 - shut * CORNER_SHADOW);
    });
  });
  return light;
}
