import { AIR } from "../../../shared/structures/cells.ts";
import { VOID } from "../../../shared/structures/mcstructure.ts";
import type { Structure } from "../../../shared/structures/mcstructure.ts";
import { fromBedrock } from "../blocks/bedrock.ts";
import { withProperties } from "../blocks/block.ts";
import { joinHalves } from "../blocks/neighbours.ts";
import { Build } from "../build.ts";
import { BEDROCK } from "../contents/dialect.ts";
import { textOf } from "../contents/plain.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";

export function buildOf({
  size,
  palette,
  layers: [blocks, liquids],
  blockEntities,
  entities,
  typed,
}: Structure): Build {
  const build = new Build(size);
  const translated = palette.map(fromBedrock);
  const inWater = (waterlogged: string): number[] =>
    translated.map((block) => build.indexOf(withProperties(block, { waterlogged })));
  const [dry, wet] = [inWater("false"), inWater("true")];
  blocks.forEach((index, cell) => {
    const second = liquids[cell] === VOID ? AIR : (translated[liquids[cell] ?? VOID]?.name ?? AIR);
    const isWet = second === "minecraft:water";
    if (second !== AIR && (!isWet || index === VOID)) build.tally.lose(`${second} that shares its cell with a block`);
    if (index !== VOID) build.cells[cell] = (isWet ? wet : dry)[index] ?? VOID;
  });
  for (const [cell, tag] of blockEntities) readBlockEntity(build, cell, tag, BEDROCK);
  build.loseEntities(entities.map(({ identifier }) => textOf(identifier)));
  build.tally.lose("pending block update", [...typed.cells.values()].filter((record) => record.tick_queue_data).length);
  joinHalves(build);
  return build;
}
