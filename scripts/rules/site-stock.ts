import type { Balance } from "./balance/schema.ts";
import { cellKey, type Point } from "./geometry.ts";

interface StockPlan<Device> {
  readonly removed: readonly Device[];
  readonly aged: Device | undefined;
}

/** A number in [0, 1) that depends only on the text: FNV-1a, then the last step of MurmurHash3. */
function randomFromText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Which of a Mine's sound devices go, and which one turns old. Each device is ranked by a hash of its own position,
 * so running this again after a crash keeps the same devices, even if some were already removed.
 */
export function planDeviceStock<Device extends Point>(
  seed: string,
  sound: readonly Device[],
  hasOld: boolean,
  rules: Balance["sites"]["mine"],
): StockPlan<Device> {
  const fewest = Math.min(rules.fewest_devices, rules.most_devices);
  const wanted = fewest + Math.floor(randomFromText(`${seed} count`) * (rules.most_devices - fewest + 1));
  const ages = !hasOld && sound.length > 1 && randomFromText(`${seed} old`) * 100 < rules.old_device_chance;
  const ranked = [...sound].sort(
    (a, b) => randomFromText(`${seed} ${cellKey(a)}`) - randomFromText(`${seed} ${cellKey(b)}`),
  );
  const spare = ranked.slice(Math.min(wanted, sound.length - (ages ? 1 : 0)));
  return ages ? { aged: spare[0], removed: spare.slice(1) } : { aged: undefined, removed: spare };
}
