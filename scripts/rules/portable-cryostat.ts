/** A portable cryostat's state is worked out from the time that has passed, so it runs down in a chest or offline too. */
import { TICKS_PER_SECOND } from "./units.ts";

export interface CryostatState {
  /** The tick at which the other fields were last updated. */
  readonly at: number;
  readonly charge: number;
  /** For each unit of Ricenite, the ticks until it cools. */
  readonly lives: readonly number[];
  /** Units that cooled inside. */
  readonly mixture: number;
}

export const EMPTY_CRYOSTAT: CryostatState = { at: 0, charge: 0, lives: [], mixture: 0 };

/** How long the charge lasts at `draw` HE a second. */
export function ticksOfCharge(charge: number, draw: number): number {
  return draw > 0 ? Math.floor((charge * TICKS_PER_SECOND) / draw) : Infinity;
}

/** It uses charge only while it holds Ricenite. Once the charge is gone, the Ricenite starts to age again. */
export function cryostatStateAt(state: CryostatState, now: number, draw: number): CryostatState {
  const elapsed = Math.max(0, now - state.at);
  if (state.lives.length === 0 || elapsed === 0) return { ...state, at: now };
  const warmTicks = elapsed - ticksOfCharge(state.charge, draw);
  if (warmTicks < 0) return { ...state, at: now, charge: state.charge - (elapsed * draw) / TICKS_PER_SECOND };
  const lives = state.lives.map((life) => life - warmTicks).filter((life) => life > 0);
  return { at: now, charge: 0, lives, mixture: state.mixture + state.lives.length - lives.length };
}
