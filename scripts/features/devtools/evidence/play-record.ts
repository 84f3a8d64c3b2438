/**
 * A player's own time in play, in their property `play_time`. The world property `untimed` is how many ticks the world
 * had run before anyone's time was counted.
 */
import { world, type Player } from "@minecraft/server";
import type { Clock } from "../../../platform/clock.ts";
import { bareProperty, hasSetAside, Saved } from "../../../platform/saved.ts";
import { isBoolean, isString, isTick, listOf, maybe, objectOf, oneOf } from "../../../platform/validators.ts";
import { HELPS, type Help } from "../../../rules/log-line.ts";

const KEY = "play_time";

interface Moment {
  readonly ticks: number;
  readonly helpedBy: readonly Help[];
}

export interface PlayRecord extends Moment {
  readonly attempt: string;
  readonly isPartial: boolean;
  readonly reached: readonly (Moment & { readonly id: string })[];
}

const MOMENT = { ticks: isTick, helpedBy: listOf(oneOf(HELPS)) };
const RECORD = objectOf<PlayRecord>({
  ...MOMENT,
  attempt: isString,
  isPartial: isBoolean,
  reached: listOf(objectOf<PlayRecord["reached"][number]>({ ...MOMENT, id: isString })),
});

/** Release 0.1.0 did not record who played, so anyone may have. Call it at each start, before the first tick. */
export function hasUntimedPlay(clock: Clock): boolean {
  const untimed = bareProperty("untimed", isTick)(world);
  if (untimed.value === undefined) untimed.set(clock.now);
  return untimed.value !== 0;
}

export class SavedPlay {
  private readonly saved: Saved<PlayRecord | undefined>;
  private current: PlayRecord;

  constructor(player: Player, isWorldUntimed: boolean) {
    this.saved = new Saved(player, KEY, maybe(RECORD), undefined);
    this.current = this.saved.value ?? {
      attempt: Date.now().toString(36),
      isPartial: isWorldUntimed || this.saved.isNewer || hasSetAside(player, KEY),
      ticks: 0,
      helpedBy: [],
      reached: [],
    };
  }

  get value(): PlayRecord {
    return this.current;
  }

  patch(changes: Partial<PlayRecord>): void {
    this.current = { ...this.current, ...changes };
    this.saved.set(this.current);
  }
}
