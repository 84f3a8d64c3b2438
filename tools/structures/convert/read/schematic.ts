/** The legacy `.schematic` of MCEdit, WorldEdit 6 and Schematica. */
import { z } from "zod";
import { InputError } from "../../../shared/io/input-error.ts";
import { cellAt } from "../../../shared/structures/cells.ts";
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";
import { fullId } from "../blocks/block.ts";
import { fromClassic, vanillaNames } from "../blocks/classic.ts";
import { completeClassic } from "../blocks/neighbours.ts";
import { Build, visitInJavaOrder } from "../build.ts";
import { CLASSIC } from "../contents/dialect.ts";
import { textOf } from "../contents/plain.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";
import type { WorldIds } from "../world-ids.ts";
import { assertLength, laidOutAs, NUMBERS, SIDE, TAGS } from "./java-file.ts";

const FILE = z.object({
  Materials: z.literal("Alpha", 'only "Alpha", Java Edition\'s ids, is known').optional(),
  Width: SIDE,
  Height: SIDE,
  Length: SIDE,
  Blocks: NUMBERS,
  Data: NUMBERS,
  /** An id's high bits: half a byte for each cell, or Schematica's whole byte. */
  AddBlocks: NUMBERS.optional(),
  Add: NUMBERS.optional(),
  SchematicaMapping: z.record(z.string(), z.int()).default({}),
  /** MCEdit's. */
  BlockIDs: z.record(z.string(), z.string()).default({}),
  /** Ours: the blocks that the stand-ins are for, and for each cell 0 or one more than its place in the list. */
  StandIns: z.object({ Blocks: z.array(z.object({ Name: z.string(), Meta: z.int() })), Cells: NUMBERS }).optional(),
  WEOriginX: z.unknown().optional(),
  TileEntities: TAGS,
  Entities: TAGS,
  TileTicks: TAGS,
});

type File = z.output<typeof FILE>;

/** WorldEdit puts an even cell's bits in a byte's low half, and Schematica and MCEdit in its high half. */
function idsOf({ Blocks, AddBlocks, Add, WEOriginX }: File, names: ReadonlyMap<number, string>): Uint16Array {
  const withHighBits = (bitsAt: (index: number) => number): Uint16Array =>
    Uint16Array.from(Blocks, (low, index) => (low & 0xff) | (bitsAt(index) << 8));
  if (!AddBlocks) return withHighBits((index) => Add?.[index] ?? 0);
  const inOrder = (flip: number): Uint16Array =>
    withHighBits((index) => ((AddBlocks[index >> 1] ?? 0) >> (((index & 1) ^ flip) * 4)) & 15);
  const worldEdit = inOrder(0);
  if (WEOriginX !== undefined) return worldEdit;
  const known = (ids: Uint16Array): number => ids.filter((id) => names.has(id)).length;
  const schematica = inOrder(1);
  return known(schematica) > known(worldEdit) ? schematica : worldEdit;
}

/** A mod's id is looked up in the file's own mapping, and then in the world. */
export function readSchematic(root: PlainTag, world?: WorldIds): Build {
  const file = laidOutAs("a legacy .schematic", FILE, root);
  const build = new Build([file.Width, file.Height, file.Length]);
  assertLength("Blocks", file.Blocks.length, build.cells.length);
  assertLength("Data", file.Data.length, build.cells.length);
  const names = new Map([
    ...vanillaNames(),
    ...[...(world ?? [])].map(([name, id]) => [id, name] as const),
    ...Object.entries(file.BlockIDs).map(([id, name]) => [Number(id), fullId(name)] as const),
    ...Object.entries(file.SchematicaMapping).map(([name, id]) => [id, fullId(name)] as const),
  ]);
  const ids = idsOf(file, names);
  const known = new Map<number, number>();
  const indexOf = (id: number, meta: number): number => {
    const name = names.get(id);
    if (!name)
      build.tally.note(
        "The file holds mods' ids without their names: pass --world with the world that it was saved in.",
      );
    const index = build.indexOf(name ? fromClassic(name, meta) : { name: `id ${id}:${meta}`, properties: {} });
    known.set(id * 16 + meta, index);
    return index;
  };
  const meant =
    file.StandIns?.Blocks.map(({ Name, Meta }) => build.indexOf(fromClassic(fullId(Name), Meta & 15))) ?? [];
  visitInJavaOrder(build.size, (x, y, z, index) => {
    const [id, meta, standIn] = [ids[index] ?? 0, (file.Data[index] ?? 0) & 15, file.StandIns?.Cells[index] ?? 0];
    const entry = standIn === 0 ? (known.get(id * 16 + meta) ?? indexOf(id, meta)) : meant[standIn - 1];
    if (entry === undefined) throw new InputError(`StandIns points to entry ${standIn}, which it lacks`);
    build.cells[cellAt(build.size, x, y, z)] = entry;
  });

  for (const tag of file.TileEntities) {
    readBlockEntity(build, build.cellAt([Number(tag.x), Number(tag.y), Number(tag.z)]), tag, CLASSIC);
  }
  build.loseEntities(file.Entities.map(({ id }) => textOf(id)));
  build.tally.lose("pending block update", file.TileTicks.length);
  if (root.Biomes) build.tally.lose("biomes");
  completeClassic(build);
  return build;
}
