import { isFresh, isSameLifetime } from "../../../platform/cache.ts";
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
  private readonly position: Point;
  /** The subject's last update on that spot, once it has left. */
  private leftAt: number | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly measuredAt: number,
    private readonly wallsVersion: number,
  ) {
    this.position = subject.position;
  }

  keep(zone: LiveZone, cover: Cover): void {
    if (cover.isUnknown) this.hasUnknown = true;
    else this.covers.set(zone, cover);
  }

  isValid(now: number, wallsVersion: number): boolean {
    if (wallsVersion !== this.wallsVersion) return false;
    const subject = this.subject;
    // For someone who stands still, only cladding can change with no event. It must last until their next poll.
    if (subject.position === this.position)
      return isFresh("stillCover", this.measuredAt, now + subject.pollCycle * subject.period - 1);
    this.leftAt ??= Math.max(this.measuredAt, now - subject.period);
    // A group that sets off together must not have all its walls measured in the same ticks.
    return (
      isSameLifetime(subject.player ? "playerCover" : "mobCover", this.leftAt, now, subject.stagger) &&
      distance(subject.position, this.position) <= (subject.player ? MAX_MOVE.player : MAX_MOVE.mob)
    );
  }
}
