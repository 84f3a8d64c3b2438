import type { Player } from "@minecraft/server";
import { TICKS_PER_SECOND } from "../rules/units.ts";
import { toRaw, type Phrase } from "./messages.ts";
import type { Scheduler } from "./scheduler.ts";

const QUIET_TICKS = 5 * TICKS_PER_SECOND;

/** Tells a player why nothing happened. A held button repeats the cause, so each hint then rests for a while. */
export class Hints {
  private readonly given = new Set<string>();

  constructor(private readonly scheduler: Scheduler) {}

  show(player: Player, hint: Phrase): void {
    const key = `${player.id} ${hint.key}`;
    if (this.given.has(key)) return;
    this.given.add(key);
    this.scheduler.after(QUIET_TICKS, "a hint", () => this.given.delete(key));
    player.sendMessage(toRaw(["§7", hint]));
  }
}
