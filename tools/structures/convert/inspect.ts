/** What `info` and `render` need of a file in any format. */
import { countBlocks } from "../../shared/structures/cells.ts";
import type { Structure, Triple } from "../../shared/structures/mcstructure.ts";
import { labelOf } from "./blocks/block.ts";
import { readSource } from "./read/index.ts";
import { Tally } from "./report.ts";
import { structureOf } from "./write/bedrock.ts";

interface Summary {
  readonly format: string;
  readonly size: Triple;
  /** By the file's own names, or today's for vanilla blocks of 1.12.2. */
  readonly blocks: Record<string, number>;
  readonly blockEntities: number;
  readonly entities: number;
}

export function summarise(file: string): Summary {
  const source = readSource(file);
  const { format } = source;
  if ("structure" in source) {
    const { size, blockEntities, entities } = source.structure;
    return {
      format,
      size,
      blocks: countBlocks(source.structure),
      blockEntities: blockEntities.size,
      entities: entities.length,
    };
  }
  const { size, palette, cells, held } = source.build;
  const blocks = countBlocks({ palette: palette.map((block) => ({ name: labelOf(block) })), layers: [cells] });
  return { format, size, blocks, ...held };
}

/** As it would be after conversion to `.mcstructure`. */
export function readAsBedrock(file: string): Structure {
  const source = readSource(file);
  return "structure" in source ? source.structure : structureOf(source.build, {}, new Tally());
}
