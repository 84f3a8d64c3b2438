/** How zones and fresh fallout tint the air. The game cannot fade fog, so it thickens in steps. */
import type { DoseBalance } from "./balance/schema.ts";
import { speedOf, type EfClass, type Source } from "./source.ts";

export interface Fog {
  readonly efClass: EfClass;
  /** From thin to thick. */
  readonly step: 0 | 1 | 2;
}

/** By the zone's share of its full speed, which distance and age lower. So does each class that cover takes off. */
export function zoneFog(element: EfClass, source: Source, rules: DoseBalance): Fog {
  const strength = (source.speed / speedOf(source.efClass, rules)) * 0.6 ** (element - source.efClass);
  return { efClass: element, step: strength >= 0.75 ? 2 : strength >= 0.4 ? 1 : 0 };
}

/** Fresh fallout is Ricenite. Its fog is never the thickest, which is the mark of a zone's core. */
export function falloutFog(range: number, reach: number): Fog | undefined {
  return range > reach ? undefined : { efClass: 5, step: range < reach / 2 ? 1 : 0 };
}

/** The most dangerous element shows, since its colour is a warning. */
export function worstFog(fogs: readonly Fog[]): Fog | undefined {
  return [...fogs].sort((a, b) => b.efClass - a.efClass || b.step - a.step)[0];
}
