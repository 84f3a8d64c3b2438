/** Reads `.mcstructure` files: format 1, whose layers are lists, and format 2, whose layers are int arrays. */
import nbt from "prismarine-nbt";
import type { NBT } from "prismarine-nbt";
import { z } from "zod";
import { InputError } from "../io/input-error.ts";
import { isGzipped, parseNbt } from "./parse-nbt.ts";

export const MAX_STRUCTURE_BYTES = 32 * 1024 * 1024;
/** Twice the most that the game saves at once. */
const MAX_STRUCTURE_CELLS = 2 * 64 * 384 * 64;
/** The index of a cell that leaves the world untouched. */
export const VOID = -1;

export type Triple = readonly [x: number, y: number, z: number];
export type PlainTag = Readonly<Record<string, unknown>>;
/** A compound's fields with their NBT types, which the game is strict about. */
export type TypedTag = NBT["value"];

export interface PaletteEntry {
  readonly name: string;
  readonly states: Readonly<Record<string, boolean | number | string>>;
  /** The block format it was saved in, a byte for each part. The game upgrades older entries. */
  readonly version: number;
}

export interface Structure {
  readonly formatVersion: 1 | 2;
  readonly size: Triple;
  readonly origin: Triple;
  readonly palette: readonly PaletteEntry[];
  /** Palette indices, at `(x * sizeY + y) * sizeZ + z`. The second layer holds the water in a waterlogged block. */
  readonly layers: readonly [Int32Array, Int32Array];
  /** By cell index. */
  readonly blockEntities: ReadonlyMap<number, PlainTag>;
  readonly entities: readonly PlainTag[];
  /** What is written back. A cell's record holds its `block_entity_data` and its pending ticks. */
  readonly typed: { readonly cells: ReadonlyMap<number, TypedTag>; readonly entities: readonly TypedTag[] };
}

/** Adds the plain views of the typed records. */
export function completeStructure(parts: Omit<Structure, "blockEntities" | "entities">): Structure {
  const plain = (value: TypedTag): PlainTag => nbt.simplify({ type: "compound", value }) as PlainTag;
  const blockEntities = new Map<number, PlainTag>();
  for (const [cell, { block_entity_data: data }] of parts.typed.cells) {
    if (data?.type === "compound") blockEntities.set(cell, plain(data.value));
  }
  return { ...parts, blockEntities, entities: parts.typed.entities.map(plain) };
}

const tag = <Value extends z.ZodType>(type: string, value: Value): z.ZodType<z.output<Value>> =>
  z
    .object({ type: z.literal(type), value: z.unknown() })
    .transform((found): unknown => found.value)
    .pipe(value);
const compound = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> =>
  tag("compound", z.object(shape));
/** An empty list has the element type End, so the element type is left to the elements to show. */
const listOf = <Value extends z.ZodType>(values: Value): z.ZodType<z.output<Value>> =>
  tag(
    "list",
    z
      .object({ value: z.unknown() })
      .transform((list): unknown => list.value)
      .pipe(values),
  );

const int = tag("int", z.int());
const triple = listOf(z.tuple([z.int(), z.int(), z.int()]));
const fields = z.record(z.string(), z.unknown()).transform((value) => value as TypedTag);
const stateValue = z.union([tag("byte", z.int().transform(Boolean)), int, tag("string", z.string())]);
/** Checked by hand below: a schema for each of millions of cells is slow. */
const cells = z.custom<number[]>(Array.isArray);
const layer = z.union([cells, z.object({ type: z.literal("int"), value: cells }).transform(({ value }) => value)]);

const FILE = z.object({
  format_version: tag("int", z.literal([1, 2], "only formats 1 and 2 are known")),
  size: triple,
  structure_world_origin: triple,
  structure: compound({
    block_indices: listOf(z.array(layer).min(1).max(2)),
    entities: listOf(z.array(fields)).optional(),
    palette: compound({
      default: compound({
        block_palette: listOf(
          z.array(
            z.object({
              name: tag("string", z.string()),
              states: tag("compound", z.record(z.string(), stateValue)),
              version: int,
            }),
          ),
        ),
        block_position_data: tag("compound", z.record(z.string().regex(/^\d+$/), tag("compound", fields))).optional(),
      }).optional(),
    }),
  }),
});

function parseFile(bytes: Uint8Array): NBT {
  if (bytes.length > MAX_STRUCTURE_BYTES) {
    throw new InputError(`larger than the limit of ${MAX_STRUCTURE_BYTES / 1024 / 1024} MB`);
  }
  if (isGzipped(bytes)) {
    throw new InputError("gzipped, as Java Edition structures are; a .mcstructure is uncompressed");
  }
  return parseNbt(bytes, "little");
}

export function countCells(size: Triple): number {
  const count = size[0] * size[1] * size[2];
  if (size.some((side) => side < 1)) throw new InputError(`size ${size.join("×")} has a side below 1`);
  if (count > MAX_STRUCTURE_CELLS) {
    throw new InputError(`size ${size.join("×")} is over the limit of ${MAX_STRUCTURE_CELLS} cells`);
  }
  return count;
}

function readLayer(indices: readonly number[] | undefined, cellCount: number, paletteSize: number): Int32Array {
  if (!indices) return new Int32Array(cellCount).fill(VOID);
  if (indices.length !== cellCount) {
    throw new InputError(`a layer of block_indices has ${indices.length} cells, but the size needs ${cellCount}`);
  }
  const stray = indices.findIndex((index) => !Number.isInteger(index) || index < VOID || index >= paletteSize);
  if (stray >= 0) {
    throw new InputError(`cell ${stray} points to entry ${String(indices[stray])} of a palette of ${paletteSize}`);
  }
  return new Int32Array(indices);
}

/** Throws an `InputError` that gives the cause; the caller adds the file's name. */
export function readMcstructure(bytes: Uint8Array): Structure {
  const parsed = FILE.safeParse(parseFile(bytes).value);
  if (!parsed.success) {
    const causes = parsed.error.issues.slice(0, 1).map(({ path, message }) => `${path.join(".")}: ${message}`);
    throw new InputError(`not laid out as a .mcstructure: ${causes.join("")}`);
  }
  const { format_version: formatVersion, size, structure_world_origin: origin, structure } = parsed.data;
  const { block_palette: palette = [], block_position_data: positionData = {} } = structure.palette.default ?? {};
  const [blocks, liquids] = structure.block_indices;
  if (formatVersion === 1 && !liquids) throw new InputError("format 1 needs two layers in block_indices");

  const cellCount = countCells(size);
  const records = new Map<number, TypedTag>();
  for (const [cell, record] of Object.entries(positionData)) {
    if (Number(cell) >= cellCount) throw new InputError(`block_position_data names cell ${cell} of ${cellCount}`);
    records.set(Number(cell), record);
  }
  const layers = [readLayer(blocks, cellCount, palette.length), readLayer(liquids, cellCount, palette.length)] as const;
  const typed = { cells: records, entities: structure.entities ?? [] };
  return completeStructure({ formatVersion, size, origin, palette, layers, typed });
}
