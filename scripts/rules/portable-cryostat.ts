/** A portable cryostat's state is worked out from the time that has passed, so it runs down in a chest or offline too. */
import { TICKS_PER_SECOND } from "./units.ts";

export interface Flask {
  /** The tick at which the other fields were last updated. */
  readonly at: number;
  readonly charge: number;
  /** For each unit of Ricenite, the ticks until it cools. */
  readonly lives: readonly number[];
  /** Units that cooled inside. */
  readonly mixture: number;
}

export const EMPTY_FLASK: Flask = { at: 0, charge: 0, lives: [], mixture: 0 };

/** How long the charge lasts at `draw` HE a second. */
export function ticksOfCharge(charge: number, draw: number): number {
  return draw > 0 ? Math.floor((charge * TICKS_PER_SECOND) / draw) : Infinity;
}

/** It uses charge only while it holds Ricenite. Once the charge is gone, the Ricenite starts to age again. */
export function flaskAt(flask: Flask, now: number, draw: number): Flask {
  const elapsed = Math.max(0, now - flask.at);
  if (flask.lives.length === 0 || elapsed === 0) return { ...flask, at: now };
  const warmTicks = elapsed - ticksOfCharge(flask.charge, draw);
  if (warmTicks < 0) return { ...flask, at: now, charge: flask.charge - (elapsed * draw) / TICKS_PER_SECOND };
  const lives = flask.lives.map((life) => life - warmTicks).filter((life) => life > 0);
  return { at: now, charge: 0, lives, mixture: flask.mixture + flask.lives.length - lives.length };
}
