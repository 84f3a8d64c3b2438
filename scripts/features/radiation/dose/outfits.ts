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
  /** For those whom a suit protects just now: the least that they have worn since their last turn. */
  private readonly least = new Map<Subject, Outfit>();

  constructor({ scheduler }: Platform, subjects: Subjects) {
    // No event reports armour, and a suit worn only on the tick of each turn must not count for the whole turn.
    scheduler.every(1, "sense", "suits", () => {
      for (const [subject, outfit] of this.least) {
        const look = (): void => void this.least.set(subject, weakerOf(outfit, this.of(subject)));
        if (!subjects.runIfValid(subject, "suits", look)) this.least.delete(subject);
      }
    });
  }

  /** Read afresh. */
  of(subject: Subject): Outfit {
    return this.slots.of(subject)?.map((slot, part) => tierOfPiece(slot.read()?.typeId, part)) ?? NO_SUIT;
  }

  /** What counts against the sources of one step. A step that takes no time does not start a new turn. */
  during(subject: PlayerSubject, exposure: Exposure, ticks: number): Outfit {
    const now = this.mayHelp(exposure, ticks) ? this.of(subject) : NO_SUIT;
    const least = weakerOf(this.least.get(subject) ?? now, now);
    if (now.some((tier) => tier !== undefined)) this.least.set(subject, ticks > 0 ? now : least);
    else this.least.delete(subject);
    return least;
  }

  /** The pockets have just read one piece, so a whole suit is never missed. Boots alone matter only on a layer. */
  private mayHelp({ sources, inventory }: Exposure, ticks: number): boolean {
    if (sources.length === 0) return false;
    if (ticks === 0 || sources.some(({ kind, direct }) => kind === "layer" || direct)) return true;
    return inventory.worn.some((id) => id !== undefined && SUIT_PIECES.has(id));
  }
}
