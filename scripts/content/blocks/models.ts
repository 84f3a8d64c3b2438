/** The looks of machines and of whole multiblocks. `tools/art/models` draws what is named here. */
import { FACINGS } from "../../rules/multiblock.ts";
import {
  COLUMN,
  formedModelName,
  FRONT,
  GLOW,
  LAYER,
  PART_COMPONENT,
  slotsOf,
  type Multiblock,
  type Slot,
} from "../machines/formed.ts";
import type { BlockPiece, Components } from "../piece.ts";
import { IMMOVABLE, NO_SNOW, surface, turnedBy, whenState } from "./parts.ts";

/** The material instance of the faces that move or glow. */
export const LIT_MATERIAL = "lit";
export const WORKING_BONE = "working";
export const RAISED_BONE = "raised";
export const LOWERED_BONE = "lowered";
/** The model of a machine that a designer has added. */
export const GENERIC_MODEL = "generic_machine";

/**
 * A model's faces lie inside its cell and take their light from it, so the cell must let light in. It keeps the full
 * collision box, so players, levers and hoppers meet it as they meet a cube.
 */
export const OPEN_MODEL: Components = { "minecraft:light_dampening": 0, ...NO_SNOW };

/** Level 0 is at rest. */
export function litTextureName(model: string, level: number): string {
  return `${model}_lit_${level}`;
}

export function materialsAt(model: string, level: number): Components {
  const lit = surface(litTextureName(model, level), { glows: level > 0 });
  return { "minecraft:material_instances": { "*": surface(model), [LIT_MATERIAL]: lit } };
}

/** Each of the `bones` shows only while its condition holds. */
export function geometry(model: string, bones?: Readonly<Record<string, string>>): Components {
  const identifier = `geometry.energatives.${model}`;
  return { "minecraft:geometry": bones ? { identifier, bone_visibility: bones } : identifier };
}

function slotComponents({ name, moving }: Multiblock, id: string, slot: Slot): Components {
  const bones = { [RAISED_BONE]: whenState(moving.state, false), [LOWERED_BONE]: whenState(moving.state, true) };
  const isMoving = moving.id === id && moving.layer === slot.layer;
  return {
    ...geometry(formedModelName(id, slot), isMoving ? bones : undefined),
    ...materialsAt(name, 0),
    ...OPEN_MODEL,
    ...IMMOVABLE,
  };
}

/** The block stays a cube by default, and becomes its piece of the multiblock's model when the script says where it is. */
export function formable(multiblock: Multiblock, block: BlockPiece): BlockPiece {
  const slots = slotsOf(multiblock).filter(({ blocks }) => blocks.includes(block.id));
  const components = { ...block.components, [PART_COMPONENT]: {} };
  if (slots.length === 0) return { ...block, components };
  const valuesOf = (key: "layer" | "column"): number[] => [...new Set([0, ...slots.map((slot) => slot[key])])];
  const glows = multiblock.lightLevels.map((light, level) => ({
    condition: whenState(GLOW, level),
    components: { ...materialsAt(multiblock.name, level), "minecraft:light_emission": light },
  }));
  return {
    ...block,
    states: {
      ...block.states,
      [LAYER]: valuesOf("layer"),
      [COLUMN]: valuesOf("column"),
      [FRONT]: FACINGS,
      [GLOW]: glows.map((_, level) => level),
    },
    components,
    permutations: [
      ...(block.permutations ?? []),
      ...turnedBy(FRONT),
      ...slots.map((slot) => ({
        condition: `${whenState(LAYER, slot.layer)} && ${whenState(COLUMN, slot.column)}`,
        components: slotComponents(multiblock, block.id, slot),
      })),
      ...glows.slice(1),
    ],
  };
}
