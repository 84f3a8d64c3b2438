/** A player's fog stack, which the API and `/fog` share. The game saves it with the player. */
import { unknown, type Fail } from "../runtime/errors.ts";
import { setup } from "../runtime/host.ts";
import type { PlayerState } from "./entities.ts";

const STACK_LIMIT = 16;
const KNOWN = new Set([...setup.content.fogs, "minecraft:fog_default", "minecraft:fog_hell"]);

/** Returns its index from the bottom. */
export function pushFog({ fog }: PlayerState, id: string, tag: string, fail: Fail): number {
  if (!KNOWN.has(id)) fail(unknown("fog", id, KNOWN));
  if (fog.length >= STACK_LIMIT) fail(`The fog stack holds at most ${STACK_LIMIT} entries.`);
  return fog.push({ id, tag }) - 1;
}

/** Without a tag it clears the whole stack. Returns whether anything went. */
export function removeFog(player: PlayerState, tag: string | undefined): boolean {
  const before = player.fog.length;
  player.fog = player.fog.filter((entry) => tag !== undefined && entry.tag !== tag);
  return player.fog.length < before;
}
