/** What the weapons do, and the geometry of the ray gun's beam and the emitter's cone. */
import type { Balance } from "./balance/schema.ts";
import { distance, type Point } from "./geometry.ts";
import { localToWorld, type Facing } from "./multiblock.ts";
import { capOf, type Source } from "./source.ts";

/** The blade's ordinary damage, which armour reduces. It includes the bare hand's 1. */
export const BLADE_DAMAGE = 5;

const BEAM_CLASS = 4;

/** One shot of the ray gun. */
export function raySource({ dose, weapons }: Balance): Source {
  return { kind: "zone", efClass: BEAM_CLASS, speed: 0, cap: capOf(BEAM_CLASS, dose), jump: weapons.ray_gun.dose };
}

/** A box by its middle and half its size. */
interface Bounds {
  readonly center: Point;
  readonly extent: Point;
}

/** How far a ray of unit direction goes before it enters the box; `undefined` if it never does. */
export function distanceAlongRay(from: Point, direction: Point, { center, extent }: Bounds): number | undefined {
  let [enters, leaves] = [0, Infinity];
  for (const axis of ["x", "y", "z"] as const) {
    const [gap, step] = [center[axis] - from[axis], direction[axis]];
    if (step === 0) {
      if (Math.abs(gap) > extent[axis]) return undefined;
      continue;
    }
    const half = extent[axis] / Math.abs(step);
    enters = Math.max(enters, gap / step - half);
    leaves = Math.min(leaves, gap / step + half);
  }
  return enters <= leaves ? enters : undefined;
}

/** A target exactly on the cone's edge counts as inside, however the cosine is rounded. */
const SLACK = 1e-9;

/** The emitter covers only a cone before it, so that its owner can work behind it. */
export function isInCone(
  apex: Point,
  facing: Facing,
  { range, angle }: Balance["weapons"]["emitter"],
  target: Point,
): boolean {
  const forward = localToWorld({ x: 0, y: 0, z: 0 }, facing, 0, 0, -1);
  const ahead = (target.x - apex.x) * forward.x + (target.z - apex.z) * forward.z;
  const away = distance(apex, target);
  return away <= range && ahead >= away * Math.cos((angle * Math.PI) / 180) - SLACK;
}
