/** What players see and hear. */
import { withoutFormatting } from "../content/text.ts";
import type { Counts } from "../protocol.ts";
import { clock, TICKS_PER_SECOND } from "../runtime/clock.ts";
import { notify } from "../runtime/transcript.ts";
import { onlinePlayers, type PlayerState } from "./entities.ts";

const ACTION_BAR_TICKS = 3 * TICKS_PER_SECOND;

export const particlesSpawned: Counts = {};

export function broadcast(text: string): void {
  for (const player of onlinePlayers) notify("chat", text, player.who);
}

export function visibleActionBar({ actionBar }: PlayerState): string {
  const faded = clock.tick - actionBar.tick >= ACTION_BAR_TICKS;
  return faded || withoutFormatting(actionBar.text).trim() === "" ? "" : actionBar.text;
}
