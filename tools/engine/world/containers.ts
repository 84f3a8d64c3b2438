/** The slots of block containers. Each half of a double chest keeps its own, and opening either half shows both. */
import { behaviourOf } from "../content/block-behaviour.ts";
import { add, FACES, label, type Vec } from "./geometry.ts";
import type { Place } from "./dimensions.ts";
import { Slots } from "./slots.ts";

const PAIRING = /^minecraft:(chest|trapped_chest|\w*copper_chest)$/;
const ROWS: Partial<Record<string, Vec>> = {
  north: FACES.east,
  south: FACES.east,
  west: FACES.south,
  east: FACES.south,
};

export function containerAt({ dimension, cell }: Place): Slots | undefined {
  const size = behaviourOf(dimension.blockAt(cell)).containerSize;
  if (size === undefined) return undefined;
  const slots = dimension.containers.get(label(cell)) ?? Slots.empty(size);
  dimension.containers.set(label(cell), slots);
  return slots;
}

/** The game remembers which two were put together. Here a row of like chests pairs off from its west or north end. */
function halvesAt({ dimension, cell }: Place): Vec[] {
  const block = dimension.blockAt(cell);
  const along = PAIRING.test(block.id) ? ROWS[String(block.states["minecraft:cardinal_direction"])] : undefined;
  if (!along) return [cell];
  let before = 0;
  while (dimension.blockAt(add(cell, along, -before - 1)) === block) before++;
  const first = add(cell, along, -(before % 2));
  const second = add(first, along);
  return dimension.blockAt(second) === block ? [first, second] : [cell];
}

/** Valid until anything else changes the container. */
export function inventoryAt(place: Place): Slots | undefined {
  const [first, second] = halvesAt(place).map((cell) => containerAt({ dimension: place.dimension, cell }));
  if (!first || !second) return first;
  const size = first.items.length;
  return new Slots([...first.items, ...second.items], (index, _before, after) => {
    (index < size ? first : second).set(index % size, after);
  });
}
