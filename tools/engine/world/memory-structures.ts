import type { Permutation } from "../content/block-types.ts";
import type { Template } from "../content/structures.ts";
import type { Position } from "../protocol.ts";

/** A structure that the script made in memory. `cells` are in a file's order, and one that was never set is void. */
export interface MemoryStructure {
  readonly size: Position;
  readonly cells: Map<number, Permutation>;
}

/** By id. They survive `/reload` but not a restart. */
export const memoryStructures = new Map<string, MemoryStructure>();

export function templateOf({ size, cells }: MemoryStructure): Template {
  const palette = [...new Set(cells.values())];
  const runs = Array.from({ length: size[0] * size[1] * size[2] }, (_, index): [number, number] => [
    palette.findIndex((block) => block === cells.get(index)),
    1,
  ]);
  return { size, palette, runs, containers: {}, entities: 0 };
}
