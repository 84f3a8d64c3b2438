/** A number in [0, 1) that depends only on the integer keys, so a job that resumes makes the same choices. */
export function seededChance(...keys: readonly number[]): number {
  let hash = 0x9e3779b9;
  for (let index = 0; index < keys.length; index++) {
    hash = Math.imul(hash ^ (keys[index] ?? 0), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}
