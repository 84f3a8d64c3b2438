/** A hopper passes one item on, and draws one from the container above, every 8 ticks. It picks nothing up. */
import { resolvePermutation, type Permutation } from "../content/block-types.ts";
import { clock } from "../runtime/clock.ts";
import { refuse } from "../runtime/errors.ts";
import { containerAt, inventoryAt } from "./containers.ts";
import { add, FACES, label, type Vec } from "./geometry.ts";
import { copyItem } from "./items.ts";
import type { Place } from "./dimensions.ts";
import { powerAt } from "./redstone.ts";
import type { Slots } from "./slots.ts";

const COOLDOWN_TICKS = 8;
/** Its state follows its signal within this many ticks. */
const LOCKING_TICKS = 4;

const hoppers = new Map<string, Place & { readyAt: number }>();

export function trackHopper({ dimension, cell }: Place, previous: Permutation, block: Permutation): void {
  if (block.id === "minecraft:hopper") hoppers.set(dimension.id + label(cell), { dimension, cell, readyAt: 0 });
  else if (previous.id === "minecraft:hopper") hoppers.delete(dimension.id + label(cell));
}

/** The first item that fits. */
function moveOne(from: Slots | undefined, to: Slots | undefined): boolean {
  if (!from || !to) return false;
  const index = from.items.findIndex((item) => item && !to.add(copyItem(item, 1)));
  return from.takeOne(index) !== undefined;
}

function showLock(hopper: Place): void {
  const { dimension, cell } = hopper;
  const [{ id, states }, isLocked] = [dimension.blockAt(cell), powerAt(hopper) > 0];
  if (states.toggle_bit !== isLocked)
    dimension.grid.set(cell, resolvePermutation(id, { ...states, toggle_bit: isLocked }, refuse));
}

export function runHoppers(): void {
  for (const hopper of hoppers.values()) {
    const { dimension, cell, readyAt } = hopper;
    if (clock.tick % LOCKING_TICKS === 0 && dimension.isLoaded(cell)) showLock(hopper);
    if (clock.tick < readyAt || !dimension.isLoaded(cell)) continue;
    const beside = (step: Vec): Slots | undefined =>
      dimension.isLoaded(add(cell, step)) ? inventoryAt({ dimension, cell: add(cell, step) }) : undefined;
    const spout = Object.values(FACES)[Number(dimension.blockAt(cell).states.facing_direction)] ?? FACES.down;
    const [own, target, source] = [containerAt(hopper), beside(spout), beside(FACES.up)];
    const hasWork = (target && own?.items.some(Boolean)) || source?.items.some(Boolean);
    if (!hasWork || powerAt(hopper) > 0) continue;
    const moves = [moveOne(own, target), moveOne(source, own)];
    if (moves.includes(true)) hopper.readyAt = clock.tick + COOLDOWN_TICKS;
  }
}
