/** The script's changes to blocks, which are counted. */
import type * as mc from "@minecraft/server";
import { resolvePermutation, type Permutation } from "../content/block-types.ts";
import { gameError } from "../runtime/errors.ts";
import { countChangedBlocks } from "../runtime/meter.ts";
import { fault } from "../runtime/problems.ts";
import { setBlock } from "../world/blocks.ts";
import type { Place, DimensionState } from "../world/dimensions.ts";
import { containerAt } from "../world/containers.ts";
import { dropItems } from "../world/dropped-items.ts";
import { centreOf } from "../world/geometry.ts";
import { idOf, only } from "./arguments.ts";
import { permutationOf } from "./block-permutation.ts";
import { blockFilter, matchingCells } from "./block-search.ts";
import { requireHeight } from "./location-checks.ts";
import { listVolume, shapeOf, sizeOf } from "./volumes.ts";

const MAX_FILL_CELLS = 32768;

/** Unlike a fill, this spills a container that it replaces. */
export function editBlock(place: Place, block: Permutation): void {
  const { dimension, cell } = place;
  if (dimension.blockAt(cell).id !== block.id)
    dropItems(containerAt(place)?.takeAll() ?? [], dimension, centreOf(cell));
  if (setBlock(place, block)) countChangedBlocks(1);
}

export function fillBlocks(
  dimension: DimensionState,
  volume: mc.BlockVolumeBase,
  given: mc.BlockPermutation | mc.BlockType | string,
  options: mc.BlockFillOptions,
): mc.ListBlockVolume {
  only(options, "BlockFillOptions", ["blockFilter", "ignoreChunkBoundErrors"]);
  const block =
    typeof given === "string" || "id" in given ? resolvePermutation(idOf(given), {}, fault) : permutationOf(given);
  const [shape, accepts] = [shapeOf(volume), blockFilter(options.blockFilter ?? {})];
  if (sizeOf(shape) > MAX_FILL_CELLS) {
    throw gameError("Error", `A fill of ${sizeOf(shape)} blocks is over the limit of ${MAX_FILL_CELLS}.`);
  }
  for (const cell of Array.isArray(shape) ? shape : [shape.from, shape.to]) requireHeight(dimension, cell);
  const changes = (old: Permutation): boolean => old !== block && accepts(old);
  const cells = [...matchingCells(dimension, shape, changes, options.ignoreChunkBoundErrors === true)].flat();
  for (const cell of cells) setBlock({ dimension, cell }, block);
  countChangedBlocks(cells.length);
  return listVolume(cells);
}
