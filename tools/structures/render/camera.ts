import type { Triple } from "../../shared/structures/mcstructure.ts";

/** Where the viewer stands, as steps east and south. */
// prettier-ignore
export const VIEWS = {
  se: [1, 1], sw: [-1, 1], nw: [-1, -1], ne: [1, -1],
  south: [0, 1], west: [-1, 0], north: [0, -1], east: [1, 0], top: [0, 1],
} as const;

export type View = keyof typeof VIEWS;

/** Unit vectors in the world. */
export interface Camera {
  readonly right: Triple;
  readonly down: Triple;
  readonly near: Triple;
}

/** `x` and `z` are a level unit vector towards the viewer, and `sin` the sine of how far above it they look from. */
export function cameraFrom(x: number, z: number, sin: number): Camera {
  const cos = Math.sqrt(1 - sin * sin);
  return { right: [z, 0, -x], down: [x * sin, -cos, z * sin], near: [x * cos, sin, z * cos] };
}

/** Corners are seen from 30° up, which gives the 2:1 slope of isometric art. */
export function cameraFor(view: View): Camera {
  const [east, south] = VIEWS[view];
  const length = Math.hypot(east, south);
  return cameraFrom(east / length, south / length, view === "top" ? 1 : length > 1 ? 0.5 : 0);
}
