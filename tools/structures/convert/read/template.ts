/** A structure block's `.nbt`, of any version. A cell that it does not list is void. */
import { z } from "zod";
import { InputError } from "../../../shared/io/input-error.ts";
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";
import { completeClassic } from "../blocks/neighbours.ts";
import { VERSIONS } from "../blocks/renames.ts";
import { Build } from "../build.ts";
import { javaDialect, readJavaBlock } from "../contents/dialect.ts";
import { fieldsOf, listOf, numberOf, textOf } from "../contents/plain.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";
import { laidOutAs, notInPalette, STATE, TAGS } from "./java-file.ts";

const FILE = z.object({
  DataVersion: z.int().default(VERSIONS.classic),
  size: z.tuple([z.int(), z.int(), z.int()]),
  palette: z.array(STATE),
  blocks: z.custom<Iterable<unknown>>(
    (value) => value instanceof Object && Symbol.iterator in value,
    "expected a list",
  ),
  entities: TAGS,
});

export function readTemplate(root: PlainTag): Build {
  // A shipwreck has a palette for each wood.
  const [first, ...others] = listOf(root.palettes);
  const file = laidOutAs("a structure block's file", FILE, { palette: first, ...root });
  const build = new Build(file.size);
  const dialect = javaDialect(file.palette, file.DataVersion, build.tally);
  const palette = file.palette.map((state) => build.indexOf(readJavaBlock(state, dialect)));
  for (const entry of file.blocks) {
    const { pos, state, nbt: data } = fieldsOf(entry);
    const [x, y, z] = listOf(pos);
    const cell = build.cellAt([Number(x), Number(y), Number(z)]);
    if (cell === undefined) throw new InputError(`a block at ${JSON.stringify(pos)} is outside ${file.size.join("×")}`);
    build.cells[cell] = palette[numberOf(state) ?? -1] ?? notInPalette(state);
    if (data) readBlockEntity(build, cell, fieldsOf(data), dialect);
  }
  build.loseEntities(file.entities.map((entity) => textOf(fieldsOf(entity.nbt).id)));
  build.tally.lose("alternative palette", others.length);
  if (dialect.edition === "classic") completeClassic(build);
  return build;
}
