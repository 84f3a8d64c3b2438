import { AIR } from "../../../shared/structures/cells.ts";
import { VOID, type Structure } from "../../../shared/structures/mcstructure.ts";
import { fromBedrock, NEWER_STATES } from "../blocks/bedrock.ts";
import { withDropped, withProperties, type Block } from "../blocks/block.ts";
import { shapeOf } from "../blocks/java.ts";
import { connect, extendPistons, joinHalves } from "../blocks/neighbours.ts";
import { Build } from "../build.ts";
import { BEDROCK } from "../contents/dialect.ts";
import { textOf } from "../contents/plain.ts";
import { readBlockEntity } from "../contents/read-block-entity.ts";

/** The second layer decides. Only a sea pickle's own state tells of water too, and may disagree. */
function withWater(block: Block, isWet: boolean): Block {
  if (!isWet && !shapeOf(block.name)?.waterlogged) return block;
  const waterlogged = String(isWet);
  const agrees = (block.properties.waterlogged ?? waterlogged) === waterlogged;
  return withDropped(withProperties(block, { waterlogged }), agrees ? [] : [...(block.dropped ?? []), "dead_bit"]);
}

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
  const dry = translated.map((block) => build.indexOf(withWater(block, false)));
  const wet = new Map<number, number>();
  blocks.forEach((index, cell) => {
    build.cells[cell] = index === VOID ? VOID : (dry[index] ?? VOID);
    const second = liquids[cell] === VOID ? undefined : translated[liquids[cell] ?? VOID];
    if (!second || second.name === AIR) return;
    const block = translated[index];
    if (!block || second.name !== "minecraft:water") {
      build.tally.lose(`${second.name} that shares its cell with a block`);
      return;
    }
    if (second.properties.level !== "0") build.tally.lose("depth of the water in a block");
    build.cells[cell] = wet.get(index) ?? build.indexOf(withWater(block, true));
    wet.set(index, build.cells[cell]);
  });
  for (const [cell, tag] of blockEntities) readBlockEntity(build, cell, tag, BEDROCK);
  build.loseEntities(entities.map(({ identifier }) => textOf(identifier)));
  build.tally.lose("pending block update", [...typed.cells.values()].filter((record) => record.tick_queue_data).length);
  joinHalves(build);
  extendPistons(build);
  const hasJoints = palette.some(({ states }) => Object.keys(states).some((state) => NEWER_STATES.has(state)));
  if (!hasJoints) connect(build, ["stairs", "fence", "pane"]);
  return build;
}
