/** Explosion and piston events do not name a player, so the range is protected from an operator's too. */
import type { Platform } from "../../../platform/platform.ts";
import { placeAt } from "../../../platform/store.ts";
import { encloses, overlaps } from "../../../rules/site-boxes.ts";
import type { RangeBuilder } from "./builder.ts";
import type { RangeLocation } from "./location.ts";

export function protectFromPhysics(
  { explosions, pistons }: Platform,
  rangeLocation: RangeLocation,
  builder: RangeBuilder,
): void {
  explosions.before((explosion) => {
    const [{ plot }, { dimension, bounds }] = [rangeLocation, explosion];
    if (plot?.dimension === dimension && bounds && overlaps(plot.box, bounds))
      explosion.spare((block) => encloses(plot.box, block.location));
  });

  // A piston cannot be cancelled, only undone.
  pistons.onStopped((dimension, cells) => {
    const { plot } = rangeLocation;
    if (plot && cells.some((cell) => plot.contains(placeAt(dimension.id, cell), 1))) builder.repair(plot, cells);
  });
}
