/** An entity on fire loses a point of health a second. */
import { clock, TICKS_PER_SECOND } from "../runtime/clock.ts";
import type { EntityState } from "./entities.ts";
import { effectOn } from "./effects.ts";
import { cellOf } from "./geometry.ts";
import { hurt } from "./health.ts";

function isWet({ dimension, position }: EntityState): boolean {
  const cell = cellOf(position);
  return dimension.hasHeight(cell.y) && /^minecraft:(flowing_)?water$/.test(dimension.blockAt(cell).id);
}

export function ignite(entity: EntityState, seconds: number, stoppedByWater: boolean): boolean {
  if (seconds <= 0 || (stoppedByWater && isWet(entity))) return false;
  entity.fireTicks = Math.max(entity.fireTicks, Math.round(seconds * TICKS_PER_SECOND));
  return true;
}

export function tickBurning(entity: EntityState): void {
  if (entity.fireTicks === 0) return;
  entity.fireTicks = !entity.alive || isWet(entity) ? 0 : entity.fireTicks - 1;
  const isDue = entity.fireTicks > 0 && clock.tick % TICKS_PER_SECOND === 0;
  if (isDue && !effectOn(entity, "minecraft:fire_resistance")) hurt(entity, 1, "fireTick");
}
