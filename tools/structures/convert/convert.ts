/** Conversion without files. */
import { cellAt } from "../../shared/structures/cells.ts";
import { keepOnly, paste, type Filter } from "../../shared/structures/edit.ts";
import { VOID, type Structure } from "../../shared/structures/mcstructure.ts";
import { writeMcstructure } from "../../shared/structures/write-mcstructure.ts";
import type { Build } from "./build.ts";
import { buildOf } from "./read/bedrock.ts";
import { Tally, type Report } from "./report.ts";
import { applyTable } from "./substitutions.ts";
import { structureOf } from "./write/bedrock.ts";
import type { WriteOptions } from "./write/options.ts";
import { writeSchematic } from "./write/schematic.ts";
import { writeSponge } from "./write/sponge.ts";
import { writeTemplate } from "./write/template.ts";

const WRITERS = {
  ".mcstructure": (build: Build, options: WriteOptions, tally: Tally) =>
    writeMcstructure(structureOf(build, options, tally)),
  ".schematic": writeSchematic,
  ".nbt": writeTemplate,
  ".schem": writeSponge,
};

export type Target = keyof typeof WRITERS;
export const TARGETS = Object.keys(WRITERS) as readonly Target[];

interface Converted {
  readonly bytes: Uint8Array;
  readonly report: Report;
}

/** From Bedrock to Bedrock only the cells that the user's table names are translated, so all else is kept. */
function replaceBlocks(structure: Structure, { table = [] }: WriteOptions): Converted {
  if (table.length === 0) return { bytes: writeMcstructure(structure), report: new Tally().toReport() };
  const { palette, cells, size } = buildOf(structure);
  const isNamed = palette.map((block) => applyTable(table, block) !== undefined);
  const isReplaced: Filter = (_, x, y, z) => isNamed[cells[cellAt(size, x, y, z)] ?? VOID] ?? false;
  const build = buildOf({ ...keepOnly(structure, isReplaced), entities: [] });
  const replaced = structureOf(build, { table }, build.tally);
  const rest = keepOnly(structure, (...cell) => !isReplaced(...cell));
  return { bytes: writeMcstructure(paste(rest, replaced, [0, 0, 0])), report: build.tally.toReport() };
}

/** `convert({ structure }, ".nbt")` gives a site as a 1.12.2 file, with what that changed. */
export function convert(
  source: { readonly structure: Structure } | { readonly build: Build },
  target: Target,
  options: WriteOptions = {},
): Converted {
  if (target === ".mcstructure" && "structure" in source) return replaceBlocks(source.structure, options);
  const build = "build" in source ? source.build : buildOf(source.structure);
  const tally = new Tally(build.tally.toReport());
  const bytes = WRITERS[target](build, options, tally);
  return { bytes, report: tally.toReport() };
}
