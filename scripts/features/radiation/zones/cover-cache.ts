import { distance, type Point } from "../../../rules/geometry.ts";
import type { Cover } from "../../../rules/shielding.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Subject } from "../../core/index.ts";
import type { Zone } from "./zone.ts";

/** How stale a subject's cover may get while they move, in time and in distance. */
export const STALENESS = {
  player: { ticks: TICKS_PER_SECOND, blocks: 5 },
  mob: { ticks: 10 * TICKS_PER_SECOND, blocks: 3 },
} as const;
/** For someone who stands still, only cladding can change with no event. */
const STILL_TICKS = 30 * TICKS_PER_SECOND;

/** The cover between one subject and each zone, as it was measured from one spot. */
export class CoverCache {
  readonly covers = new Map<Zone, Cover>();

  constructor(
    private readonly position: Point,
    private readonly measuredAt: number,
    private readonly wallsVersion: number,
  ) {}

  isValidFor({ player, position }: Subject, now: number, wallsVersion: number): boolean {
    const { ticks, blocks } = STALENESS[player ? "player" : "mob"];
    const lifetime = position === this.position ? STILL_TICKS : ticks;
    return (
      wallsVersion === this.wallsVersion &&
      now - this.measuredAt < lifetime &&
      distance(position, this.position) <= blocks
    );
  }
}
