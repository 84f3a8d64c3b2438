import { isFresh } from "../../../platform/cache.ts";
import { distance, type Point } from "../../../rules/geometry.ts";
import type { Cover } from "../../../rules/shielding.ts";
import type { Subject } from "../../core/index.ts";
import type { LiveZone } from "./live-zone.ts";

/** A subject who has moved farther than this has their cover measured again. */
const MAX_MOVE = { player: 5, mob: 3 } as const;

/** The cover between one subject and each zone, as it was measured from one spot. */
export class CoverCache {
  readonly covers = new Map<LiveZone, Cover>();
  /** Some line crossed a chunk whose walls were not known. Such a cover is not kept. */
  hasUnknown = false;

  constructor(
    private readonly position: Point,
    private readonly measuredAt: number,
    private readonly wallsVersion: number,
  ) {}

  keep(zone: LiveZone, cover: Cover): void {
    if (cover.isUnknown) this.hasUnknown = true;
    else this.covers.set(zone, cover);
  }

  isValidFor(subject: Subject, now: number, wallsVersion: number): boolean {
    if (wallsVersion !== this.wallsVersion) return false;
    // For someone who stands still, only cladding can change with no event.
    // It must last until their next poll.
    if (subject.position === this.position)
      return isFresh("stillCover", this.measuredAt, now + subject.pollCycle * subject.period - 1);
    return (
      isFresh(subject.player ? "playerCover" : "mobCover", this.measuredAt, now) &&
      distance(subject.position, this.position) <= (subject.player ? MAX_MOVE.player : MAX_MOVE.mob)
    );
  }
}
