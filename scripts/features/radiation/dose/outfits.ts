/** What each subject wears. Nothing here is saved. The stable API does not show a mob's armour. */
import { SUITS, tierOfPiece } from "../../../content/suits.ts";
import type { Platform } from "../../../platform/platform.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { NO_SUIT, weakerOf, type Outfit } from "../../../rules/suits.ts";
import { PerSubject, type PlayerSubject, type Subject, type Subjects } from "../../core/index.ts";
import type { Exposure } from "./exposure.ts";

const SUIT_PIECES: ReadonlySet<string> = new Set(SUITS.flat());

export class Outfits {
  private readonly slots = new PerSubject(({ player }) => player && playerSlots(player).armour);
  /** For each subject that a suit protects now, this holds the weakest outfit worn since its last update. */
  private readonly weakest = new Map<Subject, Outfit>();

  constructor({ scheduler }: Platform, subjects: Subjects) {
    // No event reports armour, and a suit worn only on the tick of each update must not count for the whole update.
    scheduler.every(1, "sense", "suits", () => {
      for (const [subject, outfit] of this.weakest) {
        const poll = (): void => void this.weakest.set(subject, weakerOf(outfit, this.of(subject)));
        if (!subjects.runIfValid(subject, "suits", poll)) this.weakest.delete(subject);
      }
    });
  }

  /** Reads the armour slots, with no cache. */
  of(subject: Subject): Outfit {
    return this.slots.of(subject)?.map((slot, part) => tierOfPiece(slot.read()?.typeId, part)) ?? NO_SUIT;
  }

  /** Returns the outfit that counts for one step. A step of zero ticks does not start a new update period. */
  during(subject: PlayerSubject, exposure: Exposure, ticks: number): Outfit {
    const now = this.mayHelp(exposure, ticks) ? this.of(subject) : NO_SUIT;
    const weakest = weakerOf(this.weakest.get(subject) ?? now, now);
    if (now.some((tier) => tier !== undefined)) this.weakest.set(subject, ticks > 0 ? now : weakest);
    else this.weakest.delete(subject);
    return weakest;
  }

  /** The tracker has just read one piece, so a whole suit is never missed. Boots alone matter only on a layer. */
  private mayHelp({ sources, inventory }: Exposure, ticks: number): boolean {
    if (sources.length === 0) return false;
    if (ticks === 0 || sources.some(({ kind, direct }) => kind === "layer" || direct)) return true;
    return inventory.worn.some((id) => id !== undefined && SUIT_PIECES.has(id));
  }
}
