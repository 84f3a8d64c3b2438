/** The blocks of one dimension. Only sections that differ from the flat world are stored. */
import { AIR, permutations, STONE, type Permutation } from "../content/block-types.ts";
import { cellsIn, type Box, type Vec } from "./geometry.ts";

interface Section {
  cells: Uint16Array;
  /** How many cells each permutation has, so that a search can skip the section. */
  counts: Map<Permutation, number>;
  ground: Permutation;
  corner: Vec;
}

type Row = [x: number, y: number, z: number, length: number];

const SECTION_CELLS = 4096;
const HIGHEST_STONE_SECTION = 3;

/** Small enough near the origin to stay a machine integer, and distinct everywhere inside the world border. */
export function chunkKey(chunkX: number, chunkZ: number): number {
  return chunkX * 2 ** 22 + chunkZ;
}

function sectionKey(x: number, y: number, z: number): number {
  return chunkKey(x, z) * 32 + y;
}

function groundAt(sectionY: number): Permutation {
  return sectionY <= HIGHEST_STONE_SECTION ? STONE : AIR;
}

function indexOf({ x, y, z }: Vec): number {
  return ((x & 15) << 8) | ((y & 15) << 4) | (z & 15);
}

function clip({ min, max }: Box, x: number, y: number, z: number): Box {
  return {
    min: { x: Math.max(min.x, x * 16), y: Math.max(min.y, y * 16), z: Math.max(min.z, z * 16) },
    max: { x: Math.min(max.x, x * 16 + 15), y: Math.min(max.y, y * 16 + 15), z: Math.min(max.z, z * 16 + 15) },
  };
}

export class Grid {
  readonly #sections = new Map<number, Section>();

  get(cell: Vec): Permutation {
    const section = this.#sections.get(sectionKey(cell.x >> 4, cell.y >> 4, cell.z >> 4));
    return section ? (permutations[section.cells[indexOf(cell)] ?? 0] ?? AIR) : groundAt(cell.y >> 4);
  }

  set(cell: Vec, block: Permutation): void {
    const key = sectionKey(cell.x >> 4, cell.y >> 4, cell.z >> 4);
    let section = this.#sections.get(key);
    if (!section) {
      const ground = groundAt(cell.y >> 4);
      const cells = new Uint16Array(SECTION_CELLS).fill(ground.index);
      const corner = { x: cell.x & ~15, y: cell.y & ~15, z: cell.z & ~15 };
      this.#sections.set(key, (section = { cells, counts: new Map([[ground, SECTION_CELLS]]), ground, corner }));
    }
    const { cells, counts } = section;
    const old = this.get(cell);
    const left = (counts.get(old) ?? 0) - 1;
    if (left > 0) counts.set(old, left);
    else counts.delete(old);
    counts.set(block, (counts.get(block) ?? 0) + 1);
    cells[indexOf(cell)] = block.index;
  }

  /** The parts of the box, a section each, that may hold an accepted block. */
  candidates(box: Box, accepts: (block: Permutation) => boolean): Box[] {
    const parts: Box[] = [];
    for (let x = box.min.x >> 4; x <= box.max.x >> 4; x++) {
      for (let z = box.min.z >> 4; z <= box.max.z >> 4; z++) {
        for (let y = box.min.y >> 4; y <= box.max.y >> 4; y++) {
          const section = this.#sections.get(sectionKey(x, y, z));
          if (section ? [...section.counts.keys()].some(accepts) : accepts(groundAt(y))) parts.push(clip(box, x, y, z));
        }
      }
    }
    return parts;
  }

  /** The accepted cells of a box that lies within one section. */
  find(part: Box, accepts: (block: Permutation) => boolean): Vec[] {
    const { min, max } = part;
    const section = this.#sections.get(sectionKey(min.x >> 4, min.y >> 4, min.z >> 4));
    if (!section) return accepts(groundAt(min.y >> 4)) ? [...cellsIn(part)] : [];
    const wanted = new Uint8Array(permutations.length);
    for (const block of section.counts.keys()) wanted[block.index] = Number(accepts(block));
    const found: Vec[] = [];
    for (let x = min.x; x <= max.x; x++) {
      for (let y = min.y; y <= max.y; y++) {
        const row = indexOf({ x, y, z: 0 });
        for (let z = min.z; z <= max.z; z++) if (wanted[section.cells[row | (z & 15)] ?? 0]) found.push({ x, y, z });
      }
    }
    return found;
  }

  /** Where each block that differs from the flat world is, in rows that run south. */
  changedRows(): Map<Permutation, Row[]> {
    const found = new Map<Permutation, Row[]>();
    for (const { cells, ground, corner } of this.#sections.values()) {
      let row: Row | undefined;
      for (let index = 0; index < SECTION_CELLS; index++) {
        if (cells[index] === ground.index) continue;
        if (row && index % 16 > 0 && cells[index] === cells[index - 1]) {
          row[3]++;
          continue;
        }
        const block = permutations[cells[index] ?? 0] ?? AIR;
        const rows = found.get(block) ?? [];
        rows.push((row = [corner.x + (index >> 8), corner.y + ((index >> 4) & 15), corner.z + (index & 15), 1]));
        found.set(block, rows);
      }
    }
    return found;
  }

  /** Each block that differs from the flat world, with a count; one may come up several times. */
  changes(): [Permutation, number][] {
    return [...this.#sections.values()].flatMap(({ counts, ground }) =>
      [...counts].filter(([block]) => block !== ground),
    );
  }
}
