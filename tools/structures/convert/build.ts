/** A structure between reading and writing, in no file's format. */
import { InputError } from "../../shared/io/input-error.ts";
import { AIR, cellAt, isInside, plus, positionOf } from "../../shared/structures/cells.ts";
import { countCells, VOID, type Triple } from "../../shared/structures/mcstructure.ts";
import { formatBlock, labelOf, type Block } from "./blocks/block.ts";
import { completed } from "./blocks/java.ts";
import { Tally } from "./report.ts";

/** Twice the number of states that the game has. */
const MAX_STATES = 65_536;

export interface Item {
  readonly name: string;
  readonly count: number;
  /** In Java's order. */
  readonly slot: number;
  /** A tool's lost durability, or the variant of a 1.12.2 mod's item. */
  readonly damage: number;
  /** Whether it is a 1.12.2 mod's. */
  readonly isClassicMod?: boolean;
}

export interface Contents {
  readonly items: readonly Item[];
  /** A sign's lines. */
  readonly front: readonly string[];
  readonly back: readonly string[];
  /** One of ours, such as `chests/bunker_bunks`. */
  readonly lootTable?: string;
}

export const NO_CONTENTS: Contents = { items: [], front: [], back: [] };

export class Build {
  readonly size: Triple;
  readonly palette: Block[] = [];
  /** Palette indices, in a `Structure`'s order. */
  readonly cells: Int32Array;
  readonly contents = new Map<number, Contents>();
  /** What reading could not keep. */
  readonly tally = new Tally();
  /** How many the file held. */
  readonly held = { blockEntities: 0, entities: 0 };
  private readonly indices = new Map<string, number>();

  /** All void. */
  constructor(size: Triple) {
    this.size = size;
    this.cells = new Int32Array(countCells(size)).fill(VOID);
  }

  indexOf(given: Block): number {
    if (given.name === "minecraft:structure_void") return VOID;
    const block = /^minecraft:(cave_|void_)?air$/.test(given.name) ? { name: AIR, properties: {} } : completed(given);
    const key = `${formatBlock(block)} ${labelOf(block)} ${block.meta ?? ""} ${block.dropped?.join() ?? ""}`;
    const index = this.indices.get(key) ?? this.palette.push(block) - 1;
    if (index >= MAX_STATES) throw new InputError(`over the limit of ${MAX_STATES} different block states`);
    this.indices.set(key, index);
    return index;
  }

  /** Nothing for void. */
  get(cell: number | undefined): Block | undefined {
    return cell === undefined ? undefined : this.palette[this.cells[cell] ?? VOID];
  }

  set(cell: number, block: Block): void {
    this.cells[cell] = this.indexOf(block);
  }

  /** Nothing outside. */
  cellAt([x, y, z]: Triple): number | undefined {
    return isInside(this.size, x, y, z) ? cellAt(this.size, x, y, z) : undefined;
  }

  /** Nothing outside. */
  beside(cell: number, step: Triple): number | undefined {
    return this.cellAt(plus(positionOf(this.size, cell), step));
  }

  /** Visits in order the cells whose block is wanted. */
  visit(isWanted: (block: Block) => boolean, visit: (cell: number, block: Block) => void): void {
    const wanted = this.palette.map((block) => (isWanted(block) ? block : undefined));
    if (!wanted.some(Boolean)) return;
    this.cells.forEach((index, cell) => {
      const block = index === VOID ? undefined : wanted[index];
      if (block) visit(cell, block);
    });
  }

  /** The cells of each palette entry. */
  counts(): Int32Array {
    const counts = new Int32Array(this.palette.length);
    for (const index of this.cells) if (index !== VOID) counts[index] = (counts[index] ?? 0) + 1;
    return counts;
  }

  /** A build of this size with another block for each palette entry, or void, and no contents. */
  translated(blocks: readonly (Block | undefined)[]): Build {
    const other = new Build(this.size);
    const indices = blocks.map((block) => (block ? other.indexOf(block) : VOID));
    this.cells.forEach((index, cell) => {
      if (index !== VOID) other.cells[cell] = indices[index] ?? VOID;
    });
    return other;
  }

  loseEntities(ids: readonly string[]): void {
    this.held.entities += ids.length;
    for (const id of ids) this.tally.lose(`entity ${id}`.trim());
  }
}

/** Java's formats run x fastest, then z, then y. */
export function visitInJavaOrder(size: Triple, visit: (x: number, y: number, z: number, index: number) => void): void {
  let index = 0;
  for (let y = 0; y < size[1]; y++) {
    for (let z = 0; z < size[2]; z++) for (let x = 0; x < size[0]; x++) visit(x, y, z, index++);
  }
}
