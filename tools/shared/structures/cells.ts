/** Converts between positions and cell indices, and finds blocks in a structure. */
import type { PaletteEntry, Structure, Triple } from "./mcstructure.ts";

export const AIR = "minecraft:air";

export function isInside(size: Triple, x: number, y: number, z: number): boolean {
  return x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
}

export function cellAt(size: Triple, x: number, y: number, z: number): number {
  return (x * size[1] + y) * size[2] + z;
}

export function positionOf(size: Triple, cell: number): Triple {
  return [Math.floor(cell / (size[1] * size[2])), Math.floor(cell / size[2]) % size[1], cell % size[2]];
}

export function plus(a: Triple, b: Triple, times = 1): Triple {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

/** Returns nothing for a void cell or a position outside. */
export function blockAt({ size, palette, layers }: Structure, [x, y, z]: Triple): PaletteEntry | undefined {
  return isInside(size, x, y, z) ? palette[layers[0][cellAt(size, x, y, z)] ?? -1] : undefined;
}

export function findBlocks(structure: Structure, isWanted: (block: PaletteEntry) => boolean): Triple[] {
  const [blocks] = structure.layers;
  const cells: number[] = [];
  structure.palette.forEach((block, index) => {
    if (!isWanted(block)) return;
    for (let cell = blocks.indexOf(index); cell >= 0; cell = blocks.indexOf(index, cell + 1)) cells.push(cell);
  });
  return cells.sort((a, b) => a - b).map((cell) => positionOf(structure.size, cell));
}

/** By id, the most common first. Void cells are not counted. */
export function countBlocks({
  palette,
  layers,
}: {
  readonly palette: readonly Pick<PaletteEntry, "name">[];
  readonly layers: readonly [Int32Array, ...Int32Array[]];
}): Record<string, number> {
  const counts = new Map<string, number>();
  for (const index of layers[0]) {
    const name = index < 0 ? undefined : palette[index]?.name;
    if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1)));
}
