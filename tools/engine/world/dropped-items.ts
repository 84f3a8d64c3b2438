import { behaviourOf } from "../content/block-behaviour.ts";
import { TICKS_PER_SECOND } from "../runtime/clock.ts";
import { despawn, DroppedItem, spawn } from "./entities.ts";
import { cellOf, ZERO, type Vec } from "./geometry.ts";
import { splitIntoStacks, type Item } from "./items.ts";
import { teleportEntity } from "./presence.ts";
import type { DimensionState } from "./dimensions.ts";

const LIFE_TICKS = 300 * TICKS_PER_SECOND;
const GRAVITY = 0.04;
const AIR_DRAG = 0.98;
const GROUND_DRAG = 0.588;
const STILL = 0.001;
const VOID_DEPTH = 64;

export function dropItems(items: Item[], dimension: DimensionState, position: Vec): DroppedItem[] {
  return items.flatMap(splitIntoStacks).map((item) => spawn(new DroppedItem(item, dimension, position)));
}

/** The highest collision surface in the cells from the position's down to that of `lowest`. */
export function surfaceUnder(dimension: DimensionState, position: Vec, lowest: number): number {
  const { x, y: start, z } = cellOf(position);
  for (let y = start; y >= Math.floor(lowest); y--) {
    const { top } = behaviourOf(dimension.blockAt({ x, y, z }));
    if (top > 0) return y + top;
  }
  return -Infinity;
}

export function isInsideBlock(dimension: DimensionState, position: Vec): boolean {
  return surfaceUnder(dimension, position, position.y) > position.y;
}

function slowed(speed: number, drag: number): number {
  return Math.abs(speed) < STILL ? 0 : speed * drag;
}

/** An item moves sideways only after an impulse. One that a block has buried rises to its top. */
export function tickDroppedItem(entity: DroppedItem): void {
  const { dimension, position } = entity;
  if (entity.age++ === 0) return;
  if (entity.age > LIFE_TICKS || position.y < dimension.floor - VOID_DEPTH) {
    despawn(entity);
    return;
  }
  const ahead = { x: position.x + entity.velocity.x, y: position.y, z: position.z + entity.velocity.z };
  const blocked = isInsideBlock(dimension, ahead);
  const from = blocked ? position : ahead;
  const sideways = blocked ? ZERO : entity.velocity;
  const rise = entity.velocity.y - GRAVITY;
  const surface = surfaceUnder(dimension, from, from.y + Math.min(0, rise));
  entity.onGround = from.y + rise <= surface;
  const drag = entity.onGround ? GROUND_DRAG : AIR_DRAG;
  entity.velocity = {
    x: slowed(sideways.x, drag),
    y: entity.onGround ? 0 : rise * AIR_DRAG,
    z: slowed(sideways.z, drag),
  };
  teleportEntity(entity, { x: from.x, y: Math.max(surface, from.y + rise), z: from.z });
}
