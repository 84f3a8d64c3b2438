import { isDated } from "./calendar.ts";
import type { Entry } from "./read-log.ts";

/** Files may be given in any order. `entry` was read after `other`. */
export function isLater(entry: Entry, other: Entry): boolean {
  if (entry.data.run === other.data.run) return entry.data.line > other.data.line;
  const [time, otherTime] = [entry.origin.time, other.origin.time];
  if (isDated(time) && isDated(otherTime) && time !== otherTime) return time > otherTime;
  return entry.origin.file === other.origin.file || entry.data.tick >= other.data.tick;
}
