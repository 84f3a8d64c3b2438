/** The pieces of a whole multiblock. Their states do not fit in Java's metadata, so a table says where each one goes. */
import { materialsAt } from "../../../scripts/content/blocks/models.ts";
import { formedModelName, formedStates, GLOW, slotsOf } from "../../../scripts/content/machines/formed.ts";
import type { Multiblock, Slot } from "../../../scripts/content/machines/formed.ts";
import { FORMED_PRESS } from "../../../scripts/content/machines/press.ts";
import type { BlockPiece } from "../../../scripts/content/piece.ts";
import { FORMED_REACTOR } from "../../../scripts/content/reactor/shape.ts";
import { jsonFile, type PackFile } from "../../build/files.ts";
import { componentsIn } from "../../shared/structures/our-blocks.ts";
import { MOD_ID } from "../layout.ts";
import { modelOf, texturesOf, type NamedModel, type Shapes } from "./block-model.ts";

const AT_REST = { glow: 0, isRunning: false, isLowered: false };

function pieceOf(
  multiblock: Multiblock,
  slot: Slot,
  block: BlockPiece,
  shapes: Shapes,
): { row: object; models: NamedModel[] } {
  const { layer, column } = slot;
  const statesAt = (look: Partial<typeof AT_REST>): ReturnType<typeof formedStates> =>
    formedStates(multiblock, slot, block.id, "north", { ...AT_REST, ...look });
  const name = `${multiblock.name}/${formedModelName(block.id, slot)}`;
  const moves = multiblock.moving.id === block.id && multiblock.moving.layer === layer;
  const models = (moves ? [false, true] : [false]).map((isLowered): NamedModel => [
    isLowered ? `${name}_lowered` : name,
    modelOf(componentsIn(block, statesAt({ isLowered })), shapes),
  ]);
  const [model, lowered] = models.map(([each]) => `${MOD_ID}:${each}`);
  const lit = statesAt({ glow: 1 })[GLOW] ? "glow" : statesAt({ isRunning: true })[GLOW] ? "running" : undefined;
  return { row: { layer, column, block: block.id, model, lowered, lit_by: lit }, models };
}

export function multiblockModels(
  blocks: readonly BlockPiece[],
  shapes: Shapes,
): { file: PackFile; models: NamedModel[] } {
  const models: NamedModel[] = [];
  const entries = [FORMED_PRESS, FORMED_REACTOR].map((multiblock) => {
    const pieces = slotsOf(multiblock).flatMap((slot) =>
      blocks.filter(({ id }) => slot.blocks.includes(id)).map((block) => pieceOf(multiblock, slot, block, shapes)),
    );
    models.push(...pieces.flatMap((piece) => piece.models));
    const levels = multiblock.lightLevels.map((light, level) => ({
      light,
      textures: texturesOf(materialsAt(multiblock.name, level)),
    }));
    return [multiblock.name, { levels, pieces: pieces.map(({ row }) => row) }] as const;
  });
  return { file: jsonFile("data/multiblock_models.json", Object.fromEntries(entries)), models };
}
