import { isFresh } from "../../../platform/cache.ts";
import { distance, type Point } from "../../../rules/geometry.ts";
import type { Cover } from "../../../rules/shielding.ts";
import type { Subject } from "../../core/index.ts";
import type { Zone } from "./zone.ts";

/** A subject who has moved farther than this has their cover measured again. */
const MAX_MOVE = { player: 5, mob: 3 } as const;

/** The cover between one subject and each zone, as it was measured from one spot. */
export class CoverCache {
  readonly covers = new Map<Zone, Cover>();

  constructor(
    private readonly position: Point,
    private readonly measuredAt: number,
    private readonly wallsVersion: number,
  ) {}

  isValidFor({ player, position }: Subject, now: number, wallsVersion: number): boolean {
    // For someone who stands still, only cladding can change with no event.
    const name = position === this.position ? "stillCover" : player ? "playerCover" : "mobCover";
    return (
      wallsVersion === this.wallsVersion &&
      isFresh(name, this.measuredAt, now) &&
      distance(position, this.position) <= MAX_MOVE[player ? "player" : "mob"]
    );
  }
}
