/** The queues that the hooks of layers, element blocks and markers share. */
import type { BlockCustomComponent } from "@minecraft/server";
import { Throttle } from "../../platform/throttle.ts";
import type { Platform } from "../../platform/platform.ts";

const CHANGES_PER_TICK = 24;
const TICKS_PER_TICK = 32;
/** Ticks can come faster than they run for as long as the blocks stand. One that is dropped is made up for by a later one. */
const MAX_WAITING_TICKS = 8192;

export interface SourceHooks {
  readonly changes: Throttle;
  readonly ticks: Throttle;
}

export function createSourceHooks(platform: Platform): SourceHooks {
  return {
    changes: new Throttle(platform, "sources that came or went", CHANGES_PER_TICK),
    ticks: new Throttle(platform, "ticks of sources", TICKS_PER_TICK, MAX_WAITING_TICKS),
  };
}

/** Ticks have a queue of their own, so that they never hold up a block that a player has just placed. */
export function sourceQueue({ sourceHooks }: { sourceHooks: SourceHooks }, hook: keyof BlockCustomComponent): Throttle {
  return hook === "onPlace" || hook === "onBreak" ? sourceHooks.changes : sourceHooks.ticks;
}
