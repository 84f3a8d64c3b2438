import { ListBlockVolume } from "@minecraft/server";
import type { Budget } from "../../platform/budget.ts";
import type { CachedDimension } from "../../platform/cached-dimension.ts";
import { blockPosition, decimal } from "../../platform/command-parameters.ts";
import { command } from "../../platform/commands.ts";
import { say } from "../../platform/messages.ts";
import type { Platform } from "../../platform/platform.ts";
import { ZONE_RADIUS_RANGE } from "../../rules/balance/schema.ts";
import { chunksWithin, isInSphere, type Column } from "../../rules/crater.ts";
import type { Point } from "../../rules/geometry.ts";
import { chunkBox } from "../core/index.ts";
import type { Work } from "../explosives/index.ts";
import { DUST_BLOCKS } from "../gear/index.ts";
import type { Zones } from "../radiation/index.ts";

/** Each cell found costs a call to read, and a layer several more for its hook. */
const BATCH = 100;
const CALLS_FOR_CELL = 5;

function* sweep(
  dimension: CachedDimension,
  centre: Point,
  radius: number,
  chunks: readonly Column[],
  budget: Budget,
): Work {
  for (const chunk of chunks) {
    const { from, to } = chunkBox(chunk, { bottom: Math.floor(centre.y - radius), top: Math.ceil(centre.y + radius) });
    for (let isSwept = false; !isSwept;) {
      while (budget.blocks === 0) yield;
      // Nearest first, so one cell outside the ball means that none is left inside.
      const closest = Math.min(BATCH, Math.max(1, budget.blocks));
      const cells = dimension
        .find(from, to, { includeTypes: DUST_BLOCKS, closest, location: centre })
        .filter((one) => isInSphere(one, centre, radius));
      if (cells.length > 0) dimension.native.fillBlocks(new ListBlockVolume(cells), "minecraft:air");
      budget.spend(cells.length, (cells.length + 2) * CALLS_FOR_CELL);
      isSwept = cells.length < closest;
    }
  }
}

export const CLEANUP_COMMAND = command({
  name: "energatives:cleanup",
  about: ["Убрать слои, осадки и зоны вокруг точки", "Remove the layers, film and zones round a point"],
  parameters: [blockPosition("pos"), decimal("radius", ZONE_RADIUS_RANGE)],
  run({ zones, scheduler, budget }: Platform & { zones: Zones }, [centre, radius], { dimension }) {
    const isInside = (zone: Point & { dimension: string }): boolean =>
      zone.dimension === dimension.id && isInSphere(zone, centre, radius);
    const timed = zones.timed().filter(isInside);
    for (const zone of timed) zones.end(zone);

    const chunks = chunksWithin(centre, radius);
    const loaded = chunks.filter((chunk) => dimension.isLoaded({ ...chunk, y: centre.y }));
    const work = sweep(dimension, centre, radius, loaded, budget);
    const resume = (): void => {
      if (!work.next().done) scheduler.defer("cleaning up", resume);
    };
    scheduler.defer("cleaning up", resume);

    const permanent = zones.permanent().filter(isInside).length;
    return [
      say("energatives.cleanup.started", radius, timed.length),
      ...(permanent > 0 ? [say("energatives.cleanup.permanent", permanent)] : []),
      ...(loaded.length < chunks.length ? [say("energatives.cleanup.unloaded", chunks.length - loaded.length)] : []),
    ];
  },
});
