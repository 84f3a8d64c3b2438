/**
 * Finds records whose block has gone. A block without its record is found by its tick, but a record has no way to learn
 * of a command, of a crash that saved the two apart, or of a restart just after the block was broken.
 */
import type { Platform } from "../../platform/platform.ts";
import type { Place } from "../../platform/store.ts";
import { TICKS_PER_SECOND } from "../../rules/units.ts";
import { isAnyoneNear, SIMULATION_REACH } from "./nearby.ts";
import type { Subjects } from "./subjects/subjects.ts";

/** A feature that keeps records of blocks. */
interface RecordOwner {
  /** Asked again once these have been checked, so an owner of very many may give a part at a time. */
  recorded(): Iterable<Place>;
  /** Drops the record there if its chunk is loaded and its block is gone. */
  pruneIfGone(place: Place): void;
}

/** Skipping a distant record costs no engine call, but it still takes time. */
const MAX_SKIPPED = 8;

/** Checks one record of each owner every second. */
export function sweepOrphans(
  { scheduler }: Platform,
  subjects: Subjects,
  owners: Readonly<Record<string, RecordOwner>>,
): void {
  for (const [name, owner] of Object.entries(owners)) {
    let unchecked: Place[] = [];
    scheduler.every(TICKS_PER_SECOND, "work", `checking ${name}`, () => {
      if (unchecked.length === 0) unchecked = [...owner.recorded()];
      for (let skipped = 0; skipped < MAX_SKIPPED; skipped++) {
        const place = unchecked.pop();
        if (!place) return;
        if (!isAnyoneNear(subjects, place, SIMULATION_REACH)) continue;
        owner.pruneIfGone(place);
        return;
      }
    });
  }
}
