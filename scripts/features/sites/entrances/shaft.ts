/** The work between an entrance's anchor and its head, cut into steps. Any of them may safely be done again. */
import { FIRM_GROUND } from "../../../content/terrain.ts";
import type { Budget } from "../../../platform/budget.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import { offset } from "../../../rules/geometry.ts";
import { sharesColumns, volumeOf, type Box } from "../../../rules/site-boxes.ts";
import { keepingUnbreakable } from "../building/keep-unbreakable.ts";
import { pieceAt, slicesOf, type Piece, type Slice } from "../building/layouts.ts";
import { fill, placeSlice, PLACING_CALLS } from "../building/placing.ts";
import { HEIGHT_SEARCH_CALLS, highestOf } from "./ground.ts";

const FOUNDATION = "energatives:concrete";
/** Counts as ground, so that a survey made after a crash finds the same height. */
const LID = "minecraft:stone";

export interface Step {
  readonly blocks: number;
  readonly calls: number;
  readonly run: (budget: Budget) => void;
}

export function placingStep(dimension: CachedDimension, slices: readonly Slice[]): Step {
  return {
    blocks: slices.reduce((sum, slice) => sum + volumeOf(slice), 0),
    calls: slices.length * PLACING_CALLS,
    run: (budget) =>
      slices.forEach((slice) => keepingUnbreakable(dimension, slice, budget, () => placeSlice(dimension, slice))),
  };
}

function fillingStep(dimension: CachedDimension, box: Box, block: string, calls: number): Step {
  return {
    blocks: volumeOf(box),
    calls,
    run: (budget) => keepingUnbreakable(dimension, box, budget, () => fill(dimension, box, block)),
  };
}

/** Never below the shaft's first layer, where it could fill the site's own rooms. */
function* foundationSteps(dimension: CachedDimension, firstLayer: Piece, head: Box): Generator<Step, void> {
  const y = head.from.y - 1;
  for (const cell of dimension.find({ ...head.from, y }, { ...head.to, y }, { excludeTypes: [...FIRM_GROUND] })) {
    if (sharesColumns(firstLayer, { from: cell, to: cell })) continue;
    const lowest = { ...cell, y: firstLayer.from.y };
    const ground = highestOf(FIRM_GROUND, dimension, lowest, y) ?? lowest.y - 1;
    const pier = { from: { ...cell, y: Math.min(ground + 1, y) }, to: cell };
    yield fillingStep(dimension, pier, FOUNDATION, HEIGHT_SEARCH_CALLS + PLACING_CALLS);
  }
}

/** Sunk from the top under a lid, so that no sand or water gets into the well between two ticks. */
export function* shaftSteps(dimension: CachedDimension, firstLayer: Piece, head: Box): Generator<Step, void> {
  const depth = head.from.y - firstLayer.from.y;
  if (depth === 0) return;
  yield* foundationSteps(dimension, firstLayer, head);
  const lid = { from: offset(firstLayer.from, 1, depth, 1), to: offset(firstLayer.to, -1, depth, -1) };
  yield fillingStep(dimension, lid, LID, PLACING_CALLS);
  for (let height = depth - 1; height >= 0; height--) {
    yield placingStep(dimension, slicesOf(pieceAt(firstLayer.name, offset(firstLayer.from, 0, height, 0))));
  }
}
