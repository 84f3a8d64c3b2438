/** Explosion and piston events do not name a player, so the range is protected from an operator's too. */
import { world } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Scheduler } from "../../../platform/scheduler.ts";
import { placeAt } from "../../../platform/store.ts";
import { encloses } from "../../../rules/site-boxes.ts";
import type { RangeBuilder } from "./builder.ts";
import type { RangeLocation } from "./location.ts";

/** No vanilla explosion is this wide, so one of its blocks tells whether the rest need reading. */
const EXPLOSION_SPAN = 128;
/** A piston's blocks have stopped moving by then. */
export const PISTON_TICKS = 6;
const PISTON_SPAN = 14;

export function protectFromPhysics(scheduler: Scheduler, rangeLocation: RangeLocation, builder: RangeBuilder): void {
  world.beforeEvents.explosion.subscribe((event) => {
    const { plot } = rangeLocation;
    if (plot?.dimension !== CachedDimension.of(event)) return;
    const blocks = event.getImpactedBlocks();
    if (!blocks[0] || !plot.contains(placeAt(plot.dimension.id, blocks[0].location), EXPLOSION_SPAN)) return;
    const outside = blocks.filter((block) => !encloses(plot.box, block.location));
    if (outside.length < blocks.length) event.setImpactedBlocks(outside);
  });

  // A piston cannot be cancelled, only undone.
  world.afterEvents.pistonActivate.subscribe((event) => {
    const { plot } = rangeLocation;
    if (!plot) return;
    const [at, piston] = [event.block.location, event.piston];
    if (!plot.contains(placeAt(CachedDimension.of(event).id, at), PISTON_SPAN)) return;
    const cells = [at, ...(piston.isValid ? piston.getAttachedBlocksLocations() : [])];
    scheduler.after(PISTON_TICKS, "a piston at the range", () => {
      if (rangeLocation.plot === plot) builder.repair(plot, cells);
    });
  });
}
