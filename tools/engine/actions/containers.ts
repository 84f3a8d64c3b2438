/** Steps that use chests and other containers. */
import type { Actions } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import type { PlayerState } from "../world/entities.ts";
import { inventoryAt } from "../world/containers.ts";
import { dropItems } from "../world/dropped-items.ts";
import { add, centreOf, FACES, label } from "../world/geometry.ts";
import { copyItem } from "../world/items.ts";
import { queueEvent } from "../world/events.ts";
import type { Place } from "../world/dimensions.ts";
import { Slots } from "../world/slots.ts";
import { giveOrDrop, takeUnlocked } from "./inventory.ts";
import { blockPlace, createItem, itemId, livingPlayer, loadedPlace } from "./resolve.ts";

const EJECT_DISTANCE = 0.7;

function container(place: Place): Slots {
  return (
    inventoryAt(place) ??
    refuse(`${place.dimension.blockAt(place.cell).id} at ${label(place.cell)} is not a container.`)
  );
}

export function openAndClose(player: PlayerState | undefined, place: Place): void {
  const event = { ...place, block: place.dimension.blockAt(place.cell), player };
  queueEvent("blockContainerOpened", event);
  queueEvent("blockContainerClosed", event);
}

export function put({ at, opened, ...stack }: Actions["put"]): void {
  const place = blockPlace(at);
  const [slots, item] = [container(place), createItem(stack)];
  if (new Slots([...slots.items]).add(item)) refuse(`The container has no room for ${item.amount} of ${item.id}.`);
  slots.add(item);
  if (opened && place.dimension.isLoaded(place.cell)) openAndClose(undefined, place);
}

export function take({ who, at, item }: Actions["take"]): void {
  const player = livingPlayer(who);
  const [place, id] = [loadedPlace(at, player.dimension), itemId(item)];
  const slots = container(place);
  const taken = slots.takeAll((held) => held.id === id);
  if (taken.length === 0) refuse(`The container at ${label(place.cell)} holds no ${id}.`);
  for (const stack of taken) {
    const rest = player.inventory.add(stack);
    if (rest) slots.add(rest);
  }
  openAndClose(player, place);
}

export function stash({ who, at, item, count = Infinity }: Actions["stash"]): void {
  const player = livingPlayer(who);
  const place = loadedPlace(at, player.dimension);
  const slots = container(place);
  let left = count;
  for (const stack of takeUnlocked(player, item)) {
    const offered = Math.min(left, stack.amount);
    const moved = offered - (offered > 0 ? (slots.add(copyItem(stack, offered))?.amount ?? 0) : 0);
    if (moved < stack.amount) giveOrDrop(player, copyItem(stack, stack.amount - moved));
    left -= moved;
  }
  openAndClose(player, place);
}

export function dispense({ at }: Actions["dispense"]): void {
  const place = loadedPlace(at);
  const { id, states } = place.dimension.blockAt(place.cell);
  if (!/^minecraft:(dropper|dispenser)$/.test(id))
    refuse(`${id} at ${label(place.cell)} is not a dropper or dispenser.`);
  const slots = container(place);
  const item = slots.takeOne(slots.items.findIndex(Boolean)) ?? refuse(`The ${id} at ${label(place.cell)} is empty.`);
  const facing = Object.values(FACES)[Number(states.facing_direction)] ?? FACES.down;
  dropItems([item], place.dimension, add(centreOf(place.cell), facing, EJECT_DISTANCE));
}
