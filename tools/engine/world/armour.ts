/** Each armour point of a pack's wearable takes 4 % off a hit. Vanilla armour, toughness and wear are not modelled. */
import { itemType } from "../content/item-types.ts";
import { PlayerState, type EntityState } from "./entities.ts";

const PER_POINT = 0.04;
const MAX_POINTS = 20;
const REDUCED = new Set([
  "entityAttack",
  "projectile",
  "blockExplosion",
  "entityExplosion",
  "contact",
  "fire",
  "lava",
  "magma",
  "lightning",
]);

export function shareThroughArmour(entity: EntityState, cause: string): number {
  if (!REDUCED.has(cause) || !(entity instanceof PlayerState)) return 1;
  const worn = (["head", "chest", "legs", "feet"] as const).map((slot) => entity.itemIn(slot));
  const points = worn.reduce((sum, item) => sum + (item ? (itemType(item.id).protection ?? 0) : 0), 0);
  return 1 - Math.min(MAX_POINTS, points) * PER_POINT;
}
