/** A structure drawn in code. */
import nbt from "prismarine-nbt";
import { cellAt, isInside } from "./cells.ts";
import { defaultStates } from "./default-states.ts";
import { completeStructure, VOID } from "./mcstructure.ts";
import type { PaletteEntry, Structure, Triple, TypedTag } from "./mcstructure.ts";
import { BLOCK_VERSION, Palette } from "./palette.ts";

export type Block = string | { readonly name: string; readonly states?: PaletteEntry["states"] };
export type Facing = "north" | "south" | "east" | "west";
/** `undefined` leaves the cell as it is. */
export type Painter = (x: number, y: number, z: number) => Block | undefined;

const BLACK = -16_777_216;
const byte = (value: number): { type: "byte"; value: number } => ({ type: "byte", value });

function complete(block: Block): PaletteEntry {
  const { name, states: given = {} } = typeof block === "string" ? { name: block } : block;
  const defaults = defaultStates(name);
  if (!defaults) throw new Error(`Unknown block "${name}".`);
  const stray = Object.keys(given).find((state) => !defaults.has(state));
  if (stray) throw new Error(`${name} has no state "${stray}", only: ${[...defaults.keys()].join(", ")}.`);
  const states: Record<string, boolean | number | string> = {};
  for (const state of [...defaults.keys()].sort()) {
    const [value, usual] = [given[state], defaults.get(state)];
    if (value !== undefined && usual !== undefined && typeof value !== typeof usual) {
      throw new Error(`The state "${state}" of ${name} is a ${typeof usual}, not ${JSON.stringify(value)}.`);
    }
    const chosen = value ?? usual;
    if (chosen !== undefined) states[state] = chosen;
  }
  return { name, states, version: BLOCK_VERSION };
}

export function signSide(text: string): TypedTag[string] {
  const value = {
    FilteredText: nbt.string(""),
    HideGlowOutline: byte(0),
    IgnoreLighting: byte(0),
    PersistFormatting: byte(1),
    SignTextColor: nbt.int(BLACK),
    Text: nbt.string(text),
    TextOwner: nbt.string(""),
  };
  return { type: "compound", value };
}

export class Plan {
  readonly size: Triple;
  private readonly cells: Int32Array;
  private readonly palette = new Palette();
  private readonly known = new Map<string, number>();
  private readonly records = new Map<number, TypedTag>();

  /** All void. */
  constructor(size: Triple) {
    this.size = size;
    this.cells = new Int32Array(size[0] * size[1] * size[2]).fill(VOID);
  }

  /** `undefined` makes the cell void again. */
  set(x: number, y: number, z: number, block: Block | undefined): void {
    if (!isInside(this.size, x, y, z) || ![x, y, z].every(Number.isInteger)) {
      throw new RangeError(`${x} ${y} ${z} is not a cell of a plan of ${this.size.join("×")}.`);
    }
    const cell = cellAt(this.size, x, y, z);
    this.cells[cell] = block === undefined ? VOID : this.indexOf(block);
    this.records.delete(cell);
  }

  /** Returns nothing for a void cell or a position outside. */
  get(x: number, y: number, z: number): PaletteEntry | undefined {
    return isInside(this.size, x, y, z)
      ? this.palette.entries[this.cells[cellAt(this.size, x, y, z)] ?? VOID]
      : undefined;
  }

  /** Both corners are included, in either order. */
  fill(from: Triple, to: Triple, block: Block | Painter): void {
    const along = (axis: 0 | 1 | 2): number[] =>
      Array.from({ length: Math.abs(to[axis] - from[axis]) + 1 }, (_, step) => Math.min(from[axis], to[axis]) + step);
    const [xs, ys, zs] = [along(0), along(1), along(2)];
    for (const x of xs) {
      for (const y of ys) {
        for (const z of zs) {
          const chosen = typeof block === "function" ? block(x, y, z) : block;
          if (chosen !== undefined) this.set(x, y, z, chosen);
        }
      }
    }
  }

  /** `lootTable` is a path in the pack: `loot_tables/….json`. */
  chest(x: number, y: number, z: number, lootTable: string, facing: Facing): void {
    this.set(x, y, z, { name: "minecraft:chest", states: { "minecraft:cardinal_direction": facing } });
    this.attach([x, y, z], "Chest", {
      Findable: byte(0),
      Items: { type: "list", value: { type: "compound", value: [] } },
      LootTable: nbt.string(lootTable),
      LootTableSeed: nbt.int(0),
    });
  }

  sign(x: number, y: number, z: number, block: Block, text: string): void {
    this.set(x, y, z, block);
    const id = this.get(x, y, z)?.name.endsWith("_hanging_sign") ? "HangingSign" : "Sign";
    this.attach([x, y, z], id, { BackText: signSide(""), FrontText: signSide(text), IsWaxed: byte(1) });
  }

  toStructure(): Structure {
    const used = new Palette();
    const blocks = this.cells.map(used.translator(this.palette.entries));
    return completeStructure({
      formatVersion: 1,
      size: this.size,
      origin: [0, 0, 0],
      palette: used.entries,
      layers: [blocks, new Int32Array(blocks.length).fill(VOID)],
      typed: { cells: new Map(this.records), entities: [] },
    });
  }

  private indexOf(block: Block): number {
    const key = typeof block === "string" ? block : JSON.stringify(block);
    const index = this.known.get(key) ?? this.palette.indexOf(complete(block));
    this.known.set(key, index);
    return index;
  }

  private attach([x, y, z]: Triple, id: string, fields: TypedTag): void {
    const value = { ...fields, id: nbt.string(id), isMovable: byte(1), x: nbt.int(x), y: nbt.int(y), z: nbt.int(z) };
    this.records.set(cellAt(this.size, x, y, z), { block_entity_data: { type: "compound", value } });
  }
}
