import type { DoseBalance } from "./balance/schema.ts";

export const EF_CLASSES = [1, 2, 3, 4, 5] as const;
export type EfClass = (typeof EF_CLASSES)[number];

/** The classes whose dose stops at a cap. */
export const CAPPED_CLASSES = [1, 2, 3, 4] as const;

export const ELEMENT_OF_CLASS = { 1: "energite", 2: "aigerite", 3: "viercite", 4: "allenite", 5: "ricenite" } as const;

/** The class that a class 5 zone has once its Ricenite has cooled. */
export const COOLED_CLASS = 3;

type SourceKind = "carried" | "layer" | "zone";

/** The effect of one source on one entity's dose, after distance and shielding. */
export interface Source {
  readonly kind: SourceKind;
  readonly efClass: EfClass;
  /** Dose a second. */
  readonly speed: number;
  /** `Infinity` for class 5. */
  readonly cap: number;
  /** Ricenite at full strength, which makes death certain. */
  readonly direct?: boolean;
  /** Dose that is added at once. */
  readonly jump?: number;
  /** The dose is lifted to this at once. */
  readonly floor?: number;
}

export function isEfClass(value: unknown): value is EfClass {
  return (EF_CLASSES as readonly unknown[]).includes(value);
}

export function capOf(efClass: EfClass, rules: DoseBalance): number {
  return efClass === 5 ? Infinity : rules[ELEMENT_OF_CLASS[efClass]].cap;
}

export function speedOf(efClass: EfClass, rules: DoseBalance): number {
  return rules[ELEMENT_OF_CLASS[efClass]].speed;
}

/** More units of an element raise the dose faster, but never raise the cap. */
function stackingFactor(units: number, rules: DoseBalance): number {
  return Math.min(rules.stacking.limit, 1 + rules.stacking.per_doubling * Math.log2(units));
}

/** Matter that touches the body: carried, or underfoot. */
export function contactSource(kind: SourceKind, efClass: EfClass, units: number, rules: DoseBalance): Source {
  const speed = speedOf(efClass, rules) * stackingFactor(units, rules);
  return { kind, efClass, speed, cap: capOf(efClass, rules), direct: efClass === 5 };
}

export function layerJump(efClass: EfClass, rules: DoseBalance): number {
  return efClass === 5 ? 0 : rules[ELEMENT_OF_CLASS[efClass]].jump;
}

/** Caps never add. Zero when there is no source. */
export function highestCap(sources: readonly Source[]): number {
  let highest = 0;
  for (const source of sources) if (source.cap > highest) highest = source.cap;
  return highest;
}

export function highestClass(sources: readonly Source[]): number {
  let highest = 0;
  for (const source of sources) if (source.efClass > highest) highest = source.efClass;
  return highest;
}

export function hasDirect(sources: readonly Source[]): boolean {
  for (const source of sources) if (source.direct) return true;
  return false;
}
