/** The climb as a table: it winds anticlockwise round the rocket, from the floor to the fairing. */
import type { Facing } from "../../../shared/structures/plan.ts";
import { BAY_HEIGHT } from "../rocket/fairing.ts";
import type { Span, Spot } from "../rocket/frame.ts";
import { PASSAGE } from "../rocket/passage.ts";

/** What holds a foothold up. A `deck` is part of something drawn elsewhere: a gallery or the rocket. */
export type Support = "tower" | "bracket" | "chains" | "pipe" | "arm" | "deck";

export interface Foothold {
  readonly support: Support;
  readonly xs: Span;
  readonly zs: Span;
  /** Where one stands on it. */
  readonly height: number;
  /** Rises from here to the next foothold. Without one, the next is reached by a straight jump. */
  readonly ladder?: { readonly at: Spot; readonly facing: Facing };
}

const on = (support: Support, xs: Span, zs: Span, height: number): Foothold => ({ support, xs, zs, height });
const climb = (foothold: Foothold, at: Spot, facing: Facing): Foothold => ({ ...foothold, ladder: { at, facing } });

/** Falls from here hurt but do not kill, so the jumps can be learned. */
const SCAFFOLDS_AND_PIPES = [
  on("tower", [12, 13], [8, 9], 1),
  on("tower", [13, 14], [5, 6], 2),
  on("tower", [14, 15], [2, 3], 3),
  on("tower", [14, 15], [-2, -1], 4),
  climb(on("tower", [12, 14], [-8, -5], 4), [12, -8], "east"),
  on("tower", [9, 11], [-10, -8], 9),
  on("tower", [5, 6], [-12, -10], 10),
  on("deck", [-2, 2], [-13, -10], 10),
  on("tower", [-6, -5], [-12, -11], 11),
  on("tower", [-11, -9], [-11, -10], 12),
  on("bracket", [-12, -11], [-7, -6], 13),
  on("pipe", [-16, -9], [-3, -3], 14),
  on("pipe", [-16, -9], [0, 0], 15),
  on("pipe", [-16, -9], [3, 3], 15),
  climb(on("bracket", [-13, -11], [6, 8], 16), [-11, 8], "north"),
  on("deck", [-12, -10], [9, 10], 23),
];

const LOWER_GALLERY = [
  on("deck", [-7, -6], [13, 15], 23),
  on("deck", [-3, 1], [14, 16], 23),
  on("deck", [5, 6], [13, 15], 23),
];

const HANGING_STAGES = [
  on("deck", [12, 14], [7, 8], 23),
  on("chains", [12, 13], [3, 4], 24),
  on("chains", [12, 13], [-1, 0], 25),
  on("bracket", [11, 13], [-6, -5], 25),
  on("bracket", [10, 12], [-10, -9], 26),
  on("chains", [6, 7], [-11, -10], 27),
  climb(on("bracket", [2, 3], [-12, -11], 28), [2, -12], "east"),
  on("arm", [-1, 1], [-16, -11], PASSAGE.entry),
  on("arm", [-1, 1], [-8, -7], PASSAGE.entry),
];

const BREACH_TO_GALLERY = [on("arm", [-9, -6], [-1, 1], PASSAGE.exit), on("deck", [-16, -13], [-1, 1], PASSAGE.exit)];

const PIPES_AND_GIRDERS = [
  on("deck", [-10, -9], [11, 12], PASSAGE.exit),
  on("pipe", [-6, -6], [10, 15], 45),
  on("pipe", [-3, -3], [10, 16], 46),
  on("pipe", [0, 0], [10, 16], 47),
  on("pipe", [3, 3], [10, 16], 48),
  climb(on("bracket", [6, 9], [10, 12], 48), [9, 10], "west"),
  on("bracket", [10, 12], [8, 10], 55),
  on("bracket", [11, 11], [2, 5], 56),
  on("bracket", [11, 11], [-4, -2], 56),
  climb(on("bracket", [10, 12], [-9, -7], 57), [10, -9], "south"),
  on("deck", [9, 11], [-11, -10], 64),
];

const UPPER_GALLERY = [on("deck", [4, 5], [-15, -13], 64), on("deck", [-1, 0], [-16, -14], 64)];

const LAST_STAGES = [
  on("deck", [-13, -11], [-8, -7], 64),
  on("chains", [-12, -11], [-4, -3], 65),
  on("chains", [-12, -11], [0, 1], 66),
  on("chains", [-11, -10], [5, 6], 66),
  on("bracket", [-10, -9], [9, 10], 67),
  on("chains", [-6, -6], [10, 11], 68),
  climb(on("bracket", [-3, -2], [11, 12], 69), [-2, 12], "west"),
  on("arm", [-1, 1], [10, 16], BAY_HEIGHT),
  on("arm", [-1, 1], [4, 6], BAY_HEIGHT),
];

/** From the end of one leg to the start of the next is a walk along a gallery, or through the rocket. */
export const LEGS: readonly (readonly Foothold[])[] = [
  SCAFFOLDS_AND_PIPES,
  LOWER_GALLERY,
  HANGING_STAGES,
  BREACH_TO_GALLERY,
  PIPES_AND_GIRDERS,
  UPPER_GALLERY,
  LAST_STAGES,
];
