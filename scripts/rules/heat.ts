/** Storage heat: what a store of Viercite and Allenite does to its surroundings. */
import type { Balance } from "./balance/schema.ts";
import { distance, type Point } from "./geometry.ts";

type HeatRules = Balance["heat"];

/** Units of each of the two elements that give heat. */
export interface HotMatter {
  readonly viercite: number;
  readonly allenite: number;
}

export const NO_HOT_MATTER: HotMatter = { viercite: 0, allenite: 0 };

/** A chest smokes this long before each chance to catch fire. */
export const SMOKING_SECONDS = 10;

export function withUnits(matter: HotMatter, efClass: number, units: number): HotMatter {
  if (efClass === 3) return { ...matter, viercite: matter.viercite + units };
  return efClass === 4 ? { ...matter, allenite: matter.allenite + units } : matter;
}

export function hasNoHotMatter({ viercite, allenite }: HotMatter): boolean {
  return viercite + allenite === 0;
}

export function heatOf({ viercite, allenite }: HotMatter, rules: HeatRules): number {
  return viercite * rules.viercite + allenite * rules.allenite;
}

/** `a` and `b` are cells. Heat does not weaken with distance, and walls do not stop it. */
export function isWithinReach(a: Point, b: Point, rules: HeatRules): boolean {
  return distance(a, b) <= rules.radius;
}

/** The heat that still reaches `threshold` after these blocks of water have cooled it. */
export function heatToReach(threshold: number, waterBlocks: number, rules: HeatRules): number {
  return threshold + waterBlocks * rules.water;
}

/** The fewest blocks of water that bring `heat` below `threshold`. */
export function waterToQuench(heat: number, threshold: number, rules: HeatRules): number {
  if (heat < threshold) return 0;
  return rules.water > 0 ? Math.floor((heat - threshold) / rules.water) + 1 : Infinity;
}
