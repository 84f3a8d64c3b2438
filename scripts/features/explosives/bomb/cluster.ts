import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { cellKey, distance, offset } from "../../../rules/geometry.ts";
import { boxAround } from "../../../rules/site-boxes.ts";
import { devicesIn, type Device } from "../../sites/index.ts";

/** The crater stops growing long before this. Any more go off in the chain that follows. */
const MAX_CLUSTER = 64;

/** Every device that a chain of short steps joins to the first. `loose` are charges whose blocks are gone. */
export function clusterOf(
  dimension: CachedDimension,
  first: Device,
  loose: readonly Device[],
  range: number,
): Device[] {
  const members = new Map([[cellKey(first), first]]);
  for (let frontier = [first]; frontier.length > 0 && members.size < MAX_CLUSTER;) {
    const reached = frontier;
    const { from, to } = boxAround(reached);
    const around = [
      ...loose,
      ...devicesIn(dimension, offset(from, -range, -range, -range), offset(to, range, range, range)),
    ];
    frontier = [];
    for (const device of around) {
      if (members.size >= MAX_CLUSTER || members.has(cellKey(device))) continue;
      if (!reached.some((member) => distance(member, device) <= range)) continue;
      members.set(cellKey(device), device);
      frontier.push(device);
    }
  }
  return [...members.values()];
}
