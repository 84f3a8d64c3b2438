/** A layer is its block alone: the type is the material, and the state `depth` is the units of dust. */
import { LiquidType, type Block, type BlockPermutation } from "@minecraft/server";
import { COOLED_FILM, FALLOUT_FILM } from "../../../content/devices.ts";
import { STATES } from "../../../content/ids.ts";
import { POWDER_OF_LAYER, type Powder } from "../../../content/matter.ts";
import { stateOf } from "../../../platform/cached-dimension.ts";
import { offset, type Point } from "../../../rules/geometry.ts";

export interface Layer extends Powder {
  readonly units: number;
}

/** Soul sand, mud and paths are lower than a whole block, yet a layer on them is in the cell above. */
const SINK_DEPTH = 0.2;

/** Film holds no dust, and snow or low plants simply go under it. */
const REPLACEABLE = new Set([
  "minecraft:air",
  "minecraft:short_grass",
  "minecraft:fern",
  "minecraft:snow_layer",
  FALLOUT_FILM,
  COOLED_FILM,
]);

export function layerOfPermutation(permutation: BlockPermutation): Layer | undefined {
  const powder = POWDER_OF_LAYER.get(permutation.type.id);
  return powder && { ...powder, units: Number(stateOf(permutation, STATES.depth)) };
}

export function layerIn(block: Block, typeId = block.typeId): Layer | undefined {
  const powder = POWDER_OF_LAYER.get(typeId);
  return powder && { ...powder, units: depthOf(block) };
}

export function depthOf(layer: Block): number {
  return Number(stateOf(layer.permutation, STATES.depth));
}

export function raised(feet: Point): Point {
  return offset(feet, 0, SINK_DEPTH, 0);
}

export function cellUnderfoot(feet: Point): Point {
  return { x: Math.floor(feet.x), y: Math.floor(feet.y + SINK_DEPTH), z: Math.floor(feet.z) };
}

export function isBare(block: Block): boolean {
  return REPLACEABLE.has(block.typeId);
}

/** Such a block may stop water, but has no whole top for dust or film to lie on. */
export function isNarrow(typeId: string): boolean {
  return /fence|_wall$|_pane$|_bars$|chain$|carpet$|ladder|door$|torch$|sign$/.test(typeId);
}

/** The stable API cannot say whether a block is solid; stopping water is the nearest thing. */
export function canBearDust(block: Block): boolean {
  const typeId = block.typeId;
  if (block.isLiquid || POWDER_OF_LAYER.has(typeId) || REPLACEABLE.has(typeId) || isNarrow(typeId)) return false;
  const isSlab = typeId.endsWith("_slab") && !typeId.includes("double");
  if (isSlab) return stateOf(block.permutation, "minecraft:vertical_half") === "top";
  return block.isLiquidBlocking(LiquidType.Water);
}
