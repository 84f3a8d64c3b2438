import type { DimensionState } from "./dimensions.ts";

export interface TickingArea {
  readonly dimension: DimensionState;
  readonly chunks: readonly (readonly [x: number, z: number])[];
  /** Set until its chunks have loaded, which takes a while. */
  pending?: { readonly loadsAt: number; readonly resolve: () => void };
}

/** The script's own. They survive `/reload` but not a restart. */
export const tickingAreas = new Map<string, TickingArea>();
