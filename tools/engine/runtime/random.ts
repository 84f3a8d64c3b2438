import { setup } from "./host.ts";

/** Mulberry32. Users' scenarios rely on what a seed rolls, so this cannot change to the generator of the art. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Separate from `Math.random`, so that an extra call in the script does not change the world's rolls. */
export const worldRandom = seededRandom(~setup.seed);

export function randomInteger(min: number, max: number): number {
  return min + Math.floor(worldRandom() * (max - min + 1));
}
