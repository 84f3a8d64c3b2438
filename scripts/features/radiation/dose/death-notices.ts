/**
 * There is no custom damage type, so for an EF death the game's own line is switched off and ours is sent instead.
 * The world property `death_messages_muted` makes sure that the owner's rule comes back, even after a crash.
 */
import { world } from "@minecraft/server";
import { quoted, say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { isBoolean } from "../../../platform/validators.ts";

/** Long enough whether the game reads the rule at the death or a tick later. */
const MUTE_TICKS = 3;

const LINES = { ricenite: "energatives.death.ricenite", relaxation: "energatives.death.relaxation" } as const;

export class DeathNotices {
  private readonly isMuted = new Saved(world, "death_messages_muted", isBoolean, false);
  private mutedUntil = 0;

  constructor(private readonly platform: Platform) {
    platform.scheduler.every(1, "work", "restoring death messages", () => {
      if (!this.isMuted.value || platform.clock.played < this.mutedUntil) return;
      world.gameRules.showDeathMessages = true;
      this.isMuted.set(false);
    });
  }

  muteVanilla(): void {
    if (!this.isMuted.value && !world.gameRules.showDeathMessages) return;
    this.isMuted.set(true);
    this.mutedUntil = this.platform.clock.played + MUTE_TICKS;
    world.gameRules.showDeathMessages = false;
  }

  /** Silent where the owner has death messages off. */
  announce(name: string, cause: keyof typeof LINES): void {
    if (this.isMuted.value) world.sendMessage(toRaw(say(LINES[cause], quoted(name))));
  }
}
