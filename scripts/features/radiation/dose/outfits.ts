/** What each subject wears. Nothing here is saved. The stable API does not show a mob's armour. */
import { tierOfPiece } from "../../../content/suits.ts";
import type { Platform } from "../../../platform/platform.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { NO_SUIT, weakerOf, type Outfit } from "../../../rules/suits.ts";
import { PerSubject, type PlayerSubject, type Subject, type Subjects } from "../../core/index.ts";
import type { Exposure } from "./exposure.ts";

export class Outfits {
  private readonly slots = new PerSubject(({ player }) => player && playerSlots(player).armour);
  /** For each subject that a suit protects now, this holds the weakest outfit worn since its last update. */
  private readonly weakest = new Map<Subject, Outfit>();

  constructor({ scheduler }: Platform, subjects: Subjects) {
    // No event reports armour, and a suit worn only on the tick of each update must not count for the whole update.
    scheduler.whileAny(this.weakest, "sense", "suits", () => {
      for (const [subject, outfit] of this.weakest) {
        const poll = (): void => void this.weakest.set(subject, weakerOf(outfit, this.of(subject)));
        if (!subjects.runIfValid(subject, "suits", poll)) this.weakest.delete(subject);
      }
    });
  }

  /** Reads the armour slots, with no cache. Someone who wears no piece gets `NO_SUIT` itself. */
  of(subject: Subject): Outfit {
    const slots = this.slots.of(subject) ?? [];
    let outfit: (number | undefined)[] | undefined;
    for (let part = 0; part < slots.length; part++) {
      const tier = tierOfPiece(slots[part]?.read()?.typeId, part);
      if (tier !== undefined) (outfit ??= [...NO_SUIT])[part] = tier;
    }
    return outfit ?? NO_SUIT;
  }

  /** Returns the outfit that counts for one step. A step of zero ticks does not start a new update period. */
  during(subject: PlayerSubject, exposure: Exposure, ticks: number): Outfit {
    const now = this.mayHelp(exposure, ticks) ? this.of(subject) : NO_SUIT;
    if (now === NO_SUIT) {
      this.weakest.delete(subject);
      return now;
    }
    const weakest = weakerOf(this.weakest.get(subject) ?? now, now);
    this.weakest.set(subject, ticks > 0 ? now : weakest);
    return weakest;
  }

  /** The tracker has just read one piece, so a whole suit is never missed. Boots alone matter only on a layer. */
  private mayHelp(exposure: Exposure, ticks: number): boolean {
    if (exposure.sources.length === 0) return false;
    return ticks === 0 || exposure.inventory.outfit !== NO_SUIT || exposure.isOnLayer || exposure.mayKill;
  }
}
