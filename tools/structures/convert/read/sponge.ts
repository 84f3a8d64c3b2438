/** Sponge `.schem`, versions 1 to 3. */
import { z } from "zod";
import { InputError } from "../../../shared/io/input-error.ts";
import { cellAt } from "../../../shared/structures/cells.ts";
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";
import { parseBlock } from "../blocks/block.ts";
import { completeClassic } from "../blocks/neighbours.ts";
import { VERSIONS } from "../blocks/renames.ts";
import { Build, visitInJavaOrder } from "../build.ts";
import { javaDialect, readJavaBlock } from "../contents/dialect.ts";
import { fieldsOf, listOf, textOf } from "../contents/plain.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";
import { assertLength, laidOutAs, notInPalette, NUMBERS, SIDE, TAGS } from "./java-file.ts";

const FORMAT = "a Sponge schematic";
const HEAD = z.object({
  Version: z.literal([1, 2, 3], "only versions 1 to 3 are known"),
  // Version 1 names none, and WorldEdit wrote it for 1.13.
  DataVersion: z.int().default(VERSIONS.flattened),
  Width: SIDE,
  Height: SIDE,
  Length: SIDE,
  Entities: TAGS,
});
const BLOCKS = z.object({ Palette: z.record(z.string(), z.int()), Data: NUMBERS, BlockEntities: TAGS });

function readVarints(bytes: readonly number[]): number[] {
  const values: number[] = [];
  let [value, shift] = [0, 0];
  for (const byte of bytes) {
    value |= (byte & 0x7f) << shift;
    shift += 7;
    if (byte & 0x80) continue;
    values.push(value);
    value = shift = 0;
  }
  if (shift > 0) throw new InputError("its block data ends in the middle of a number");
  return values;
}

export function readSponge(root: PlainTag): Build {
  const head = laidOutAs(FORMAT, HEAD, root);
  const build = new Build([head.Width, head.Height, head.Length]);
  const older = { Palette: root.Palette, Data: root.BlockData, BlockEntities: root.BlockEntities ?? root.TileEntities };
  const blocks = laidOutAs(FORMAT, BLOCKS, head.Version === 3 ? fieldsOf(root.Blocks) : older);
  const states = new Map(Object.entries(blocks.Palette).map(([state, entry]) => [entry, parseBlock(state)]));
  const dialect = javaDialect([...states.values()], head.DataVersion, build.tally, "java");
  const palette = new Map([...states].map(([entry, state]) => [entry, build.indexOf(readJavaBlock(state, dialect))]));
  const entries = readVarints(blocks.Data);
  assertLength("its block data", entries.length, build.cells.length);
  visitInJavaOrder(build.size, (x, y, z, index) => {
    build.cells[cellAt(build.size, x, y, z)] = palette.get(entries[index] ?? -1) ?? notInPalette(entries[index]);
  });

  for (const tag of blocks.BlockEntities) {
    const [x, y, z] = listOf(tag.Pos).map(Number);
    const data = head.Version === 3 ? fieldsOf(tag.Data) : tag;
    readBlockEntity(build, build.cellAt([x ?? -1, y ?? -1, z ?? -1]), data, dialect);
  }
  build.loseEntities(head.Entities.map(({ Id }) => textOf(Id)));
  if (root.Biomes ?? root.BiomeData) build.tally.lose("biomes");
  if (dialect.edition === "classic") completeClassic(build);
  return build;
}
