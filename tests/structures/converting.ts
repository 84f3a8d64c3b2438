import { readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { formatBlock } from "../../tools/structures/convert/blocks/block.ts";
import { convert } from "../../tools/structures/convert/convert.ts";
import { buildOf } from "../../tools/structures/convert/read/bedrock.ts";
import { readJava } from "../../tools/structures/convert/read/index.ts";
import { unpack } from "./make-java.ts";

/** A gzipped file is Java's. */
const sourceOf = (bytes, world = undefined) =>
  bytes[0] === 0x1f ? readJava(bytes, world) : { structure: readMcstructure(bytes) };

export function buildIn(bytes, world = undefined) {
  const source = sourceOf(bytes, world);
  return source.build ?? buildOf(source.structure);
}

/** In a `.mcstructure`'s order of cells. */
export const blocksIn = (build) => Array.from(build.cells, (_, cell) => build.get(cell));
export const namesIn = (bytes, world = undefined) =>
  blocksIn(buildIn(bytes, world)).map((block) => block?.name.replace("minecraft:", ""));

export function toBedrock(bytes, options = {}) {
  const { bytes: out, report } = convert(sourceOf(bytes), ".mcstructure", options);
  const structure = readMcstructure(out);
  const cells = Array.from(structure.layers[0], (index) => structure.palette[index]);
  return { ...structure, cells, bytes: out, report };
}

export function toSchematic(bytes, options = {}) {
  const { bytes: out, report } = convert(sourceOf(bytes), ".schematic", options);
  const file = unpack(out);
  // As WorldEdit 6.1 reads them.
  const high = (index) => ((file.AddBlocks?.[index >> 1] ?? 0) >> (index & 1 ? 4 : 0)) & 15;
  const cells = file.Blocks.map((low, index) => `${high(index) * 256 + (low & 255)}:${file.Data[index]}`);
  return { ...file, cells, bytes: out, report };
}

export function toTemplate(bytes, options = {}) {
  const { bytes: out, report } = convert(sourceOf(bytes), ".nbt", options);
  const file = unpack(out);
  const states = file.palette.map(({ Name, Properties = {} }) => formatBlock({ name: Name, properties: Properties }));
  const cells = file.blocks.toSorted((a, b) => a.pos[0] - b.pos[0]).map(({ state }) => states[state]);
  return { ...file, cells, bytes: out, report };
}

export function toSponge(bytes, options = {}) {
  const { bytes: out, report } = convert(sourceOf(bytes), ".schem", options);
  return { ...unpack(out), bytes: out, report };
}

export const lossesOf = ({ report }) => Object.fromEntries(report.losses.map(({ what, count }) => [what, count]));
