import nbt from "prismarine-nbt";
import { positionOf } from "../../../shared/structures/cells.ts";
import { completeStructure, VOID } from "../../../shared/structures/mcstructure.ts";
import type { PaletteEntry, Structure, TypedTag } from "../../../shared/structures/mcstructure.ts";
import { BLOCK_VERSION, Palette } from "../../../shared/structures/palette.ts";
import { toBedrock } from "../blocks/bedrock.ts";
import type { Block } from "../blocks/block.ts";
import { ALWAYS_WET, isWaterlogged } from "../blocks/java.ts";
import { NO_CONTENTS, type Build } from "../build.ts";
import { toBedrockItem } from "../contents/items.ts";
import { buildOf } from "../read/bedrock.ts";
import type { Tally } from "../report.ts";
import { bedrockEntity } from "./bedrock-entities.ts";
import { chooseAndReport, chooseContents } from "./choose.ts";
import { reportLostStates } from "./lost-states.ts";
import type { WriteOptions } from "./options.ts";
import { byte, compound } from "./tags.ts";

const WATER: PaletteEntry = { name: "minecraft:water", states: { liquid_depth: 0 }, version: BLOCK_VERSION };
const inBedrock = (block: Block): boolean => toBedrock(block) !== undefined;

export function structureOf(build: Build, { table = [], onProgress }: WriteOptions, tally: Tally): Structure {
  const palette = new Palette();
  const counts = build.counts();
  const chosen = build.palette.map((source, index) => {
    const count = counts[index] ?? 0;
    if (count === 0) return undefined;
    const block = chooseAndReport(source, count, table, inBedrock, tally);
    const entry = block.name === "minecraft:structure_void" ? undefined : toBedrock(block);
    const isWet = entry && (isWaterlogged(source) || ALWAYS_WET.test(block.name));
    return {
      source,
      block,
      index: entry ? palette.indexOf(entry) : VOID,
      liquid: isWet ? palette.indexOf(WATER) : VOID,
      hasEntity: bedrockEntity(block, [0, 0, 0], NO_CONTENTS, []) !== undefined,
    };
  });

  const records = new Map<number, TypedTag>();
  const [blocks, liquids] = [build.cells.slice(), new Int32Array(build.cells.length).fill(VOID)];
  build.cells.forEach((index, cell) => {
    if (cell % (build.size[1] * build.size[2]) === 0) onProgress?.(cell / blocks.length);
    const choice = index === VOID ? undefined : chosen[index];
    if (!choice) return;
    blocks[cell] = choice.index;
    liquids[cell] = choice.liquid;
    if (!choice.hasEntity && !build.contents.has(cell)) return;
    const [contents, at] = [build.contents.get(cell) ?? NO_CONTENTS, positionOf(build.size, cell)];
    const stacks = chooseContents(choice.source, choice.block, contents, toBedrockItem, tally);
    const [id, fields] = bedrockEntity(choice.block, at, contents, stacks) ?? [];
    const place = { x: nbt.int(at[0]), y: nbt.int(at[1]), z: nbt.int(at[2]) };
    if (id)
      records.set(cell, {
        block_entity_data: compound({ isMovable: byte(1), ...fields, id: nbt.string(id), ...place }),
      });
  });
  onProgress?.(1);
  const typed = { cells: records, entities: [] };
  const structure = completeStructure({
    formatVersion: 1,
    size: build.size,
    origin: [0, 0, 0],
    palette: palette.entries,
    layers: [blocks, liquids],
    typed,
  });
  reportLostStates(
    build,
    chosen.map((choice) => choice?.block),
    buildOf(structure),
    tally,
  );
  return structure;
}
