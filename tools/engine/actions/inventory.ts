/** Steps that move items. */
import { itemType } from "../content/item-types.ts";
import type { Actions } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import { entities, despawn, DroppedItem, type PlayerState } from "../world/entities.ts";
import { dropItems, isInsideBlock } from "../world/dropped-items.ts";
import { add, distanceSquared, FACES } from "../world/geometry.ts";
import { copyItem, type Item } from "../world/items.ts";
import { queueEvent } from "../world/events.ts";
import { amount, count, createItem, itemId, livingPlayer, onlinePlayer } from "./resolve.ts";

const THROW_HEIGHT = 1.3;

/** What does not fit falls at the player's feet. */
export function giveOrDrop(player: PlayerState, item: Item): void {
  const rest = player.inventory.add(item);
  if (rest) dropItems([rest], player.dimension, player.position);
}

/** Takes every stack of an item from a player, except locked ones. */
export function takeUnlocked(player: PlayerState, typed: string): Item[] {
  const id = itemId(typed);
  const taken = player.takeAll((item) => item.id === id && item.lockMode === "none");
  return taken.length > 0 ? taken : refuse(`${player.who} has no ${id} to part with.`);
}

export function give({ who, ...stack }: Actions["give"]): void {
  giveOrDrop(onlinePlayer(who), createItem(stack));
}

/** Replaces what is worn. What was in the hand moves to another slot, since `give` may have put it there. */
export function equip({ who, slot, ...stack }: Actions["equip"]): void {
  const [player, item] = [onlinePlayer(who), createItem(stack)];
  count(item.amount, `The count of ${item.id} in one slot`, 1, itemType(item.id).maxStack);
  const displaced = player.itemIn(slot);
  player.putIn(slot, item);
  if (displaced && slot === "hand") giveOrDrop(player, displaced);
}

export function wield({ who, slot, item }: Actions["wield"]): void {
  const [player, id] = [livingPlayer(who), itemId(item)];
  const displaced = player.itemIn(slot);
  if (displaced?.id === id) return;
  const index = player.inventory.items.findIndex((held) => held?.id === id);
  const chosen = player.inventory.items[index] ?? refuse(`${who} has no ${id} in the inventory.`);
  player.inventory.set(index, displaced);
  player.putIn(slot, chosen);
}

/** Returns the step that takes the item back. */
export function stowHand(player: PlayerState): () => void {
  if (!player.itemIn("hand")) return () => undefined;
  const free = player.inventory.items.lastIndexOf(undefined);
  if (free < 0) refuse(`${player.who} has no free slot for the item in the hand.`);
  const swap = (): void => {
    const [held, stored] = [player.itemIn("hand"), player.inventory.items[free]];
    player.inventory.set(free, held);
    player.putIn("hand", stored);
  };
  swap();
  return swap;
}

export function clear({ who, item }: Actions["clear"]): void {
  const id = item === undefined ? undefined : itemId(item);
  onlinePlayer(who).takeAll((held) => id === undefined || held.id === id);
}

export function drop({ who, item }: Actions["drop"]): void {
  const player = livingPlayer(who);
  const hand = add(player.position, FACES.up, THROW_HEIGHT);
  const ahead = add(hand, player.facing);
  const items = dropItems(
    takeUnlocked(player, item),
    player.dimension,
    isInsideBlock(player.dimension, ahead) ? hand : ahead,
  );
  queueEvent("entityItemDrop", { entity: player, items });
}

export function pickup({ who, radius = 2 }: Actions["pickup"]): void {
  const player = livingPlayer(who);
  const reach = amount(radius, "The radius", 0) ** 2;
  for (const entity of entities.values()) {
    if (!(entity instanceof DroppedItem) || !entity.presence || entity.dimension !== player.dimension) continue;
    if (distanceSquared(entity.position, player.position) > reach) continue;
    const rest = player.inventory.add(entity.item);
    const taken = entity.item.amount - (rest?.amount ?? 0);
    if (taken > 0) queueEvent("entityItemPickup", { entity: player, item: copyItem(entity.item, taken) });
    if (rest) entity.item.amount = rest.amount;
    else despawn(entity);
  }
}
