import { CACHE_LIFETIMES } from "../../scripts/platform/cache.ts";
import { toSeconds } from "../../scripts/rules/units.ts";
import { DESIGN } from "./design.ts";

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

/** What a dose can fall by while a player's cover is out of date. */
const DOSE_LAG = DESIGN.balance.dose.decay.fast * toSeconds(CACHE_LIFETIMES.playerCover);

/** What a reactor makes while a machine's record waits to be saved. A restart may lose as much. */
const ENERGY_LAG = DESIGN.balance.reactor.power * toSeconds(CACHE_LIFETIMES.machineSaving);

/** The HE in a reading, or in a screen's line about the network. Anything else gives NaN. */
function energyIn(key, value) {
  if (["energy", "networkEnergy"].includes(key)) return Number(value);
  return typeof value !== "string" ? NaN : Number(/^В сети: ([\d\s]+)HE$/.exec(value)?.[1].replace(/\s/g, ""));
}

const wordsOf = (line) => line?.replace(/\p{Private_Use}|\d+:\d\d/gu, "");

/** Says where two outcomes differ by more than the caches' delays explain. */
export function differences(cached, uncached, path = "") {
  const key = path.split("/").at(-1);
  if (["savedBytes", "console"].includes(key)) return [];
  if (key === "dose" && Math.abs(cached - uncached) <= DOSE_LAG) return [];
  // The gauge and the countdown follow the dose, and lag with it.
  if (key === "actionBar" && wordsOf(cached) === wordsOf(uncached)) return [];
  // Each scan of a hot chest rolls the dice, so a later blast can get another seed, and another edge to its film.
  if (key.endsWith("_film") && Math.abs(cached - uncached) <= uncached / 50) return [];
  const [held, wanted] = [cached, uncached].map((value) => energyIn(key, value));
  // One battery may bear all that its network has lost.
  if (Math.abs(held - wanted) <= Math.min(ENERGY_LAG, key === "energy" ? Infinity : wanted / 100)) return [];
  if ([cached, uncached].every((value) => typeof value === "object")) {
    const keys = Object.keys({ ...cached, ...uncached });
    return keys.flatMap((inner) => differences(cached[inner], uncached[inner], `${path}/${inner}`));
  }
  return cached === uncached
    ? []
    : [`${path}: ${JSON.stringify(cached)} with caches, ${JSON.stringify(uncached)} without`];
}
