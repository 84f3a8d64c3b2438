/** Vanilla explosions and pistons. Neither says whose it is, so the range resists an operator's too. */
import { world } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Scheduler } from "../../../platform/scheduler.ts";
import { placeAt } from "../../../platform/store.ts";
import { encloses } from "../../../rules/site-boxes.ts";
import type { Grounds } from "./grounds.ts";
import type { Works } from "./works.ts";

/** No vanilla explosion is this wide, so one of its blocks tells whether the rest need reading. */
const EXPLOSION_SPAN = 128;
/** A piston's blocks have stopped moving by then. */
const PISTON_TICKS = 6;
const PISTON_SPAN = 14;

export function resistForces(scheduler: Scheduler, grounds: Grounds, works: Works): void {
  world.beforeEvents.explosion.subscribe((event) => {
    const { plot } = grounds;
    if (plot?.dimension !== CachedDimension.of(event)) return;
    const blocks = event.getImpactedBlocks();
    if (!blocks[0] || !plot.holds(placeAt(plot.dimension.id, blocks[0].location), EXPLOSION_SPAN)) return;
    const outside = blocks.filter((block) => !encloses(plot.box, block.location));
    if (outside.length < blocks.length) event.setImpactedBlocks(outside);
  });

  // A piston cannot be cancelled, only undone.
  world.afterEvents.pistonActivate.subscribe((event) => {
    const { plot } = grounds;
    if (!plot) return;
    const [at, piston] = [event.block.location, event.piston];
    if (!plot.holds(placeAt(CachedDimension.of(event).id, at), PISTON_SPAN)) return;
    const cells = [at, ...(piston.isValid ? piston.getAttachedBlocksLocations() : [])];
    scheduler.after(PISTON_TICKS, "a piston at the range", () => {
      if (grounds.plot === plot) works.repair(plot, cells);
    });
  });
}
