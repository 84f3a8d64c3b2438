import { MolangVariableMap } from "@minecraft/server";
import type { CachedDimension } from "../../platform/cached-dimension.ts";
import { distance, type Point } from "../../rules/geometry.ts";

/** One particle, which stretches itself along the line. */
export function drawRay(dimension: CachedDimension, particle: string, from: Point, to: Point): void {
  const variables = new MolangVariableMap();
  variables.setVector3("variable.direction", directionOf(from, to));
  variables.setFloat("variable.length", distance(from, to));
  dimension.native.spawnParticle(particle, from, variables);
}

export function directionOf(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length, z: (to.z - from.z) / length };
}
