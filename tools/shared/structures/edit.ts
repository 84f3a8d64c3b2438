/** Cutting and joining structures, with their block entities, liquids and entities. */
import { cellAt, isInside, plus } from "./cells.ts";
import { completeStructure, VOID } from "./mcstructure.ts";
import type { PaletteEntry, Structure, Triple, TypedTag } from "./mcstructure.ts";
import { Palette } from "./palette.ts";

/** Block entities hold world coordinates: their own, and a double chest's partner's. */
const COORDINATES = { x: 0, y: 1, z: 2, pairx: 0, pairz: 2 } as const;

function movedRecord(record: TypedTag, shift: Triple): TypedTag {
  const data = record.block_entity_data;
  if (data?.type !== "compound") return record;
  const value = { ...data.value };
  for (const [field, axis] of Object.entries(COORDINATES)) {
    const tag = value[field];
    if (tag?.type === "int") value[field] = { type: "int", value: tag.value + shift[axis] };
  }
  return { ...record, block_entity_data: { type: "compound", value } };
}

function worldPosition({ Pos: position }: TypedTag): Triple {
  const [x = 0, y = 0, z = 0] = position?.type === "list" ? (position.value.value as number[]) : [];
  return [x, y, z];
}

function movedEntity(entity: TypedTag, shift: Triple): TypedTag {
  const value = [...plus(worldPosition(entity), shift)];
  return { ...entity, Pos: { type: "list", value: { type: "float", value } } };
}

/** An entity on the very edge belongs to the nearest cell, so that no cut loses it. */
function cellOfEntity({ origin, size }: Structure, entity: TypedTag): Triple {
  const position = plus(worldPosition(entity), origin, -1);
  const clamped = (axis: 0 | 1 | 2): number => Math.max(0, Math.min(size[axis] - 1, Math.floor(position[axis])));
  return [clamped(0), clamped(1), clamped(2)];
}

export function voidStructure(size: Triple, origin: Triple = [0, 0, 0]): Structure {
  const layer = (): Int32Array => new Int32Array(size[0] * size[1] * size[2]).fill(VOID);
  const typed = { cells: new Map<number, TypedTag>(), entities: [] };
  return completeStructure({ formatVersion: 1, size, origin, palette: [], layers: [layer(), layer()], typed });
}

/** Receives a block and its position in the piece. */
export type Filter = (block: PaletteEntry, x: number, y: number, z: number) => boolean;

/** Lays a piece over a copy of the base, with its corner at `at`. Its void, and whatever overhangs, are left out. */
export function paste(base: Structure, piece: Structure, at: Triple, isTaken?: Filter): Structure {
  const palette = new Palette(base.palette);
  const fromPiece = palette.translator(piece.palette);
  const [blocks, liquids] = [base.layers[0].slice(), base.layers[1].slice()];
  const {
    palette: pieceBlocks,
    layers: [pieceCells, pieceLiquids],
    typed: { cells: records },
  } = piece;
  const cells = new Map(base.typed.cells);
  const shift = plus(plus(base.origin, at), piece.origin, -1);
  const first = (axis: 0 | 1 | 2): number => Math.max(0, -at[axis]);
  const end = (axis: 0 | 1 | 2): number => Math.min(piece.size[axis], base.size[axis] - at[axis]);

  for (let x = first(0); x < end(0); x++) {
    for (let y = first(1); y < end(1); y++) {
      const fromRow = cellAt(piece.size, x, y, 0);
      const toRow = cellAt(base.size, x + at[0], y + at[1], at[2]);
      for (let z = first(2), last = end(2); z < last; z++) {
        const index = pieceCells[fromRow + z] ?? VOID;
        const block = index === VOID ? undefined : pieceBlocks[index];
        if (!block || isTaken?.(block, x, y, z) === false) continue;
        blocks[toRow + z] = fromPiece(index);
        liquids[toRow + z] = fromPiece(pieceLiquids[fromRow + z] ?? VOID);
        const record = records.get(fromRow + z);
        if (record) cells.set(toRow + z, movedRecord(record, shift));
        else if (cells.size > 0) cells.delete(toRow + z);
      }
    }
  }
  const arrivals = piece.typed.entities
    .filter((entity) => isInside(base.size, ...plus(cellOfEntity(piece, entity), at)))
    .map((entity) => movedEntity(entity, shift));
  const typed = { cells, entities: [...base.typed.entities, ...arrivals] };
  return completeStructure({ ...base, palette: palette.entries, layers: [blocks, liquids], typed });
}

export function crop(structure: Structure, at: Triple, size: Triple): Structure {
  return paste(voidStructure(size, plus(structure.origin, at)), structure, plus([0, 0, 0], at, -1));
}

/** Turns the other cells to void. */
export function keepOnly(structure: Structure, isKept: Filter): Structure {
  return paste(voidStructure(structure.size, structure.origin), structure, [0, 0, 0], isKept);
}
