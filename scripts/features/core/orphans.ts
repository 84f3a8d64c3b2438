/**
 * Finds records whose block has gone. A block without its record says so by ticking, but a record has nothing to tell
 * it of a command, of a crash that saved the two apart, or of a restart just after the block was broken.
 */
import type { Platform } from "../../platform/platform.ts";
import type { Place } from "../../platform/store.ts";
import { TICKS_PER_SECOND } from "../../rules/units.ts";
import { isAnyoneNear, SIMULATION_REACH } from "./nearby.ts";
import type { Subjects } from "./subjects/subjects.ts";

/** Whoever keeps records of blocks. */
interface RecordOwner {
  recorded(): Iterable<Place>;
  /** Drops the record there if its chunk is loaded and its block is gone. */
  pruneIfGone(place: Place): void;
}

/** Passing over a distant record costs no call, but still takes time. */
const MOST_PASSED = 8;

/** Looks at one record of each keeper a second. */
export function sweepOrphans(
  { scheduler }: Platform,
  subjects: Subjects,
  keepers: Readonly<Record<string, RecordOwner>>,
): void {
  for (const [name, keeper] of Object.entries(keepers)) {
    let unchecked: Place[] = [];
    scheduler.every(TICKS_PER_SECOND, "work", `checking ${name}`, () => {
      if (unchecked.length === 0) unchecked = [...keeper.recorded()];
      for (let passed = 0; passed < MOST_PASSED; passed++) {
        const place = unchecked.pop();
        if (!place) return;
        if (!isAnyoneNear(subjects, place, SIMULATION_REACH)) continue;
        keeper.pruneIfGone(place);
        return;
      }
    });
  }
}
