import type { Player } from "@minecraft/server";
import { TICKS_PER_SECOND } from "../rules/units.ts";
import { toRaw, type Phrase } from "./messages.ts";
import type { Scheduler } from "./scheduler.ts";

const COOLDOWN_TICKS = 5 * TICKS_PER_SECOND;

/** Tells a player why nothing happened. A held button repeats the cause, so each hint has a cooldown. */
export class Hints {
  private readonly coolingDown = new Set<string>();

  constructor(private readonly scheduler: Scheduler) {}

  show(player: Player, hint: Phrase): void {
    const key = `${player.id} ${hint.key}`;
    if (this.coolingDown.has(key)) return;
    this.coolingDown.add(key);
    this.scheduler.after(COOLDOWN_TICKS, "a hint", () => this.coolingDown.delete(key));
    player.sendMessage(toRaw(["§7", hint]));
  }
}
