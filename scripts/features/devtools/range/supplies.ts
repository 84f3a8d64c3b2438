/** The script fills the chests, because what placing a structure does to a chest that is already there is not known. */
import type { Container } from "@minecraft/server";
import { cellIn, STATIONS } from "../../../content/range.ts";
import type { Stack, Stand } from "../../../content/range-station.ts";
import { PROCESSES } from "../../../platform/design.ts";
import { stacksOf } from "../../../platform/item-entities.ts";
import { cellKey, type Point } from "../../../rules/geometry.ts";
import { needsOf } from "../../../rules/production.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { containerOf } from "../../industry/index.ts";
import type { Plot } from "./location.ts";

const CALLS_FOR_CHEST = 60;

const STANDS = STATIONS.flatMap((station) =>
  station.stands.map((stand) => ({ stand, cell: cellIn(station, stand.at) })),
);

export function standAt(plot: Plot, at: Point): Stand | undefined {
  return STANDS.find(({ cell }) => cellKey(plot.at(cell)) === cellKey(at))?.stand;
}

/** A machine's chest holds enough for a batch of whichever of its processes a tester picks. */
function stockOf({ stock = [] }: Stand): readonly Stack[] {
  if (!("inputOf" in stock)) return stock;
  const most = new Map<string, number>();
  for (const process of PROCESSES[stock.inputOf] ?? []) {
    if (process.variantOf) continue;
    for (const [item, count] of Object.entries(needsOf(process))) most.set(item, Math.max(count, most.get(item) ?? 0));
  }
  return [...most];
}

function refill(container: Container, stand: Stand): void {
  const stacks = stockOf(stand).flatMap(([item, count]) => stacksOf(item, count));
  for (let slot = container.size - 1; slot >= 0; slot--) container.setItem(slot, stacks[slot]);
}

/** Fills the chests and empties the bins in a part of the range. Returns the calls that it took. */
export function restock(plot: Plot, part: Box): number {
  const due = STANDS.filter(({ stand, cell }) => (stand.stock ?? stand.is === "bin") && encloses(part, plot.at(cell)));
  for (const { stand, cell } of due) {
    const container = containerOf(plot.dimension.blockAt(plot.at(cell)));
    if (container) refill(container, stand);
  }
  return due.length * CALLS_FOR_CHEST;
}

/** A chest that has run out of something, or a bin that is full, would strand the next tester. */
export function refillIfNeeded(plot: Plot, cell: Point, stand: Stand): void {
  const container = containerOf(plot.dimension.blockAt(cell));
  if (!container) return;
  const held = Array.from({ length: container.size }, (_, slot) => container.getItem(slot)?.typeId);
  const isDue = stand.stock ? stockOf(stand).some(([item]) => !held.includes(item)) : !held.includes(undefined);
  if (isDue) refill(container, stand);
}
