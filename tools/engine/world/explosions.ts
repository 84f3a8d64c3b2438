/** An explosion is a plain ball: nothing shields a block or an entity. */
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR } from "../content/block-types.ts";
import { worldRandom } from "../runtime/random.ts";
import { destroyBlock } from "./blocks.ts";
import { entities } from "./entities.ts";
import { add, cellsIn, distanceSquared, type Vec } from "./geometry.ts";
import { hurt } from "./health.ts";
import { lootOf } from "./loot.ts";
import { queueEvent } from "./events.ts";
import type { Place, DimensionState } from "./dimensions.ts";

export const MAX_BLAST_RADIUS = 64;

export function blastCells({ dimension, cell: centre }: Place, radius: number): Vec[] {
  const reach = Math.floor(radius);
  const corner = { x: reach, y: reach, z: reach };
  return [...cellsIn({ min: add(centre, corner, -1), max: add(centre, corner) })].filter((cell) => {
    if (distanceSquared(cell, centre) > radius ** 2 || !dimension.isLoaded(cell)) return false;
    const block = dimension.blockAt(cell);
    return block !== AIR && !behaviourOf(block).blastProof;
  });
}

/** Returns the number of blocks destroyed. Containers and a pack's blocks always drop, and others with `dropChance`. */
export function explodeCells(dimension: DimensionState, cells: Vec[], dropChance = 1): number {
  let destroyed = 0;
  for (const cell of cells) {
    const block = dimension.blockAt(cell);
    if (block === AIR) continue;
    const alwaysDrops = dropChance >= 1 || Boolean(block.json ?? behaviourOf(block).containerSize);
    destroyBlock({ dimension, cell }, alwaysDrops || worldRandom() < dropChance ? lootOf(block) : []);
    queueEvent("blockExplode", { dimension, cell, block });
    destroyed++;
  }
  queueEvent("explosion", { dimension, cells });
  return destroyed;
}

/** Vanilla's formula for an entity in the open on normal difficulty. */
export function hurtByBlast(dimension: DimensionState, centre: Vec, radius: number): void {
  const reach = 2 * radius;
  // Copied, so that the items which victims drop are not hit by the same blast.
  for (const entity of [...entities.values()]) {
    const impact = 1 - Math.sqrt(distanceSquared(entity.position, centre)) / reach;
    if (!entity.presence || entity.dimension !== dimension || !(impact > 0)) continue;
    hurt(entity, Math.floor(3.5 * (impact ** 2 + impact) * reach + 1), "blockExplosion");
  }
}
