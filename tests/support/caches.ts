import { CACHE_LIFETIMES } from "../../scripts/platform/cache.ts";

export const ALL_CACHES = Object.keys(CACHE_LIFETIMES);

const SCRIPT = "scripts/main.js";
const TABLE = /^var CACHE_LIFETIMES = \{[^}]*\};/m;

/** The same packs with these caches off. No build has such a switch, so the script is edited. */
export function withoutCaches(packs, names = ALL_CACHES) {
  const script = new TextDecoder().decode(packs.behavior.get(SCRIPT));
  if (!TABLE.test(script)) throw new Error("The script has no table of caches.");
  for (const name of names) if (!ALL_CACHES.includes(name)) throw new Error(`There is no cache "${name}".`);
  const edited = script.replace(TABLE, `$& ${names.map((name) => `CACHE_LIFETIMES.${name} = 0;`).join(" ")}`);
  return { ...packs, behavior: new Map(packs.behavior).set(SCRIPT, new TextEncoder().encode(edited)) };
}

/** Says where two outcomes differ by more than the caches' delays explain. */
export function differences(cached, uncached, path = "") {
  const key = path.split("/").at(-1);
  if (["savedBytes", "console"].includes(key)) return [];
  if ([cached, uncached].every((value) => typeof value === "object")) {
    const keys = Object.keys({ ...cached, ...uncached });
    return keys.flatMap((inner) => differences(cached[inner], uncached[inner], `${path}/${inner}`));
  }
  return cached === uncached ? [] : [`${path}: ${JSON.stringify(cached)} with caches, ${JSON.stringify(uncached)} without`];
}
