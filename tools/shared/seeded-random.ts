/** Numbers from 0 up to 1 that are the same on every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const stirred = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const mixed = Math.imul(stirred ^ (stirred >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}
