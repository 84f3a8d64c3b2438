import type * as mc from "@minecraft/server";
import { behaviourOf } from "../content/block-behaviour.ts";
import type { Permutation } from "../content/block-types.ts";
import { BLOCK_TYPE_IDS } from "../content/ids.ts";
import { gameError } from "../runtime/errors.ts";
import { setup, switches } from "../runtime/host.ts";
import { countBulk } from "../runtime/meter.ts";
import { fault, unimplemented } from "../runtime/problems.ts";
import { capacityOf, type Box, type Vec } from "../world/geometry.ts";
import type { DimensionState } from "../world/dimensions.ts";
import { only } from "./arguments.ts";
import { permutationOf } from "./block-permutation.ts";
import { boundsOf, shapeOf, type Shape } from "./volumes.ts";

const PACK_TAGS = new Set(
  setup.content.blocks
    .flatMap((block) => [block, ...(block.permutations ?? [])])
    .flatMap(({ components }) => components?.["minecraft:tags"] ?? []),
);

function anyOf(
  types: string[] = [],
  tags: string[] = [],
  handles: mc.BlockPermutation[] = [],
): ((block: Permutation) => boolean) | undefined {
  if (types.length + tags.length + handles.length === 0) return undefined;
  const ids = new Set(types.map((id) => BLOCK_TYPE_IDS.check(id, fault)));
  const exact = new Set(handles.map(permutationOf));
  for (const tag of tags)
    if (!PACK_TAGS.has(tag)) unimplemented(`the block tag "${tag}", which no block of the pack has`);
  return (block) => ids.has(block.id) || exact.has(block) || tags.some((tag) => behaviourOf(block).tags.includes(tag));
}

export function blockFilter(filter: mc.BlockFilter): (block: Permutation) => boolean {
  only(filter, "BlockFilter", [
    "includeTypes",
    "includeTags",
    "includePermutations",
    "excludeTypes",
    "excludeTags",
    "excludePermutations",
  ]);
  const included = anyOf(filter.includeTypes, filter.includeTags, filter.includePermutations);
  const excluded = anyOf(filter.excludeTypes, filter.excludeTags, filter.excludePermutations);
  return (block) => (included?.(block) ?? true) && !excluded?.(block);
}

function isWhollyLoaded(dimension: DimensionState, { min, max }: Box): boolean {
  for (let x = min.x & ~15; x <= max.x; x += 16) {
    for (let z = min.z & ~15; z <= max.z; z += 16) if (!dimension.isLoaded({ x, y: 0, z })) return false;
  }
  return true;
}

function unloadedChunks(): Error {
  return gameError("UnloadedChunksError", "The volume reaches into chunks that are not loaded.");
}

/** Matching cells a batch at a time, so that `containsBlock` can stop at the first. */
export function searchBlocks(
  dimension: DimensionState,
  volume: mc.BlockVolumeBase,
  filter: mc.BlockFilter,
  allowUnloaded: boolean,
): Generator<Vec[], void> {
  const shape = shapeOf(volume);
  const box = switches.listVolumeSearchesBoundingBox ? boundsOf(shape) : undefined;
  return matchingCells(dimension, box ? { from: box.min, to: box.max } : shape, blockFilter(filter), allowUnloaded);
}

export function* matchingCells(
  dimension: DimensionState,
  shape: Shape,
  accepts: (block: Permutation) => boolean,
  allowUnloaded: boolean,
): Generator<Vec[], void> {
  if (Array.isArray(shape)) {
    countBulk(shape.length);
    const loaded = shape.filter((cell) => dimension.isLoaded(cell));
    if (!allowUnloaded && loaded.length < shape.length) throw unloadedChunks();
    yield loaded.filter((cell) => dimension.hasHeight(cell.y) && accepts(dimension.blockAt(cell)));
    return;
  }
  const box = boundsOf(shape);
  if (!box) return;
  countBulk(capacityOf(box));
  if (!allowUnloaded && !isWhollyLoaded(dimension, box)) throw unloadedChunks();
  const min = { ...box.min, y: Math.max(box.min.y, dimension.floor) };
  const max = { ...box.max, y: Math.min(box.max.y, dimension.ceiling - 1) };
  for (const part of dimension.grid.candidates({ min, max }, accepts)) {
    if (dimension.isLoaded(part.min)) yield dimension.grid.find(part, accepts);
  }
}
