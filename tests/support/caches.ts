import { CACHE_LIFETIMES } from "../../scripts/platform/cache.ts";
import { energyOf, secondsOf } from "../../scripts/rules/production.ts";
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

/**
 * The HE that these machines can turn over while their records wait to be saved. A restart takes that work back, and it
 * is paid for again. The save that is read at the end lags once more.
 */
export function energyLagOf(machines, restarts) {
  const { balance, processes } = DESIGN;
  const rateOf = (process) => energyOf(process, balance) / secondsOf(process, balance);
  const rate = machines.reduce((sum, { type }) => sum + Math.max(0, ...(processes[type] ?? []).map(rateOf)), 0);
  return rate * toSeconds(CACHE_LIFETIMES.machineSaving) * (restarts + 1);
}

/** The HE in a reading, or in a screen's line about the network. Anything else gives NaN. */
function energyIn(key, value) {
  if (["energy", "networkEnergy"].includes(key)) return Number(value);
  return typeof value !== "string" ? NaN : Number(/^В сети: ([\d\s]+)HE$/.exec(value)?.[1].replace(/\s/g, ""));
}

const wordsOf = (line) => line?.replace(/\p{Private_Use}|\d+:\d\d/gu, "");

/** What each line of the log is about. Its times lag, and its ids come from the hour at which the game began. */
function subjectsOf(lines) {
  return lines.map((line) => /"event":"\w+"(,"id":"\w+")?(,"player":"\w+")?/.exec(line)?.[0] ?? line).sort();
}

/** Says where two outcomes differ by more than the caches' delays explain. HE must agree within `energyLag`. */
export function differences(cached, uncached, energyLag = 0, path = "") {
  const key = path.split("/").at(-1);
  // The length of the records follows the digits of all that may lag.
  if (key === "savedBytes") return [];
  if (key === "console") return differences(subjectsOf(cached), subjectsOf(uncached), 0, `${path}/subjects`);
  if (key === "dose" && Math.abs(cached - uncached) <= DOSE_LAG) return [];
  // The gauge and the countdown follow the dose, and lag with it.
  if (key === "actionBar" && wordsOf(cached) === wordsOf(uncached)) return [];
  if (Math.abs(energyIn(key, cached) - energyIn(key, uncached)) <= energyLag) return [];
  if ([cached, uncached].every((value) => typeof value === "object")) {
    const keys = Object.keys({ ...cached, ...uncached });
    return keys.flatMap((inner) => differences(cached[inner], uncached[inner], energyLag, `${path}/${inner}`));
  }
  return cached === uncached
    ? []
    : [`${path}: ${JSON.stringify(cached)} with caches, ${JSON.stringify(uncached)} without`];
}
