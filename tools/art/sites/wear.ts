/** Decay that depends only on the place, so that changing one room does not reshuffle the others. */
import type { Block, Painter } from "../../shared/structures/plan.ts";
import { seededRandom } from "../../shared/seeded-random.ts";
import { ANDESITE, COBBLE, CONCRETE, CRACKED, MOSS, STONE } from "./materials.ts";

/** From 0 up to 1, unrelated to the neighbours' values. */
export function speckle(x: number, y: number, z: number): number {
  return seededRandom(Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663) ^ Math.imul(z, 83_492_791))();
}

/** From 0 up to 1, in ragged patches taller than they are wide, as damp runs down a wall. */
export function stain(x: number, y: number, z: number): number {
  return 0.6 * speckle(Math.floor(x / 2), Math.floor(y / 3) + 99, Math.floor(z / 2)) + 0.4 * speckle(x, y, z);
}

export function mix(...blocks: readonly Block[]): Painter {
  return (x, y, z) => blocks[Math.floor(speckle(x, y, z) * blocks.length)];
}

export function worn(block: Block): Painter {
  return (x, y, z) => (stain(x, y, z) > 0.7 ? CRACKED : block);
}

/** No gravel: it would fall at the first block update. */
export const RUBBLE = mix(CRACKED, CRACKED, CONCRETE, COBBLE, ANDESITE, STONE);
export const ROCK = mix(STONE, STONE, ANDESITE, COBBLE, MOSS);
