import { ItemLockMode, type ItemStack, type Player } from "@minecraft/server";
import { stacksOf } from "../../platform/item-entities.ts";
import { playerSlots, type Slot } from "../../platform/slots.ts";
import { addStock, type Stock } from "../../rules/production.ts";

/** A copy of a stack, and the slot to write it back to. It is good only within the call that read it. */
export interface Held {
  readonly slot: Slot;
  readonly stack: ItemStack;
}

function heldIn(slot: Slot | undefined): Held | undefined {
  const stack = slot?.read();
  return slot && stack && { slot, stack };
}

export function handOf(player: Player): Held | undefined {
  return heldIn(playerSlots(player).inventory[player.selectedSlotIndex]);
}

export function inHand(player: Player, typeId: string): Held | undefined {
  const held = handOf(player);
  return held?.stack.typeId === typeId ? held : undefined;
}

export function findStacks(player: Player, typeId: string): Held[] {
  return playerSlots(player)
    .inventory.flatMap((slot) => heldIn(slot) ?? [])
    .filter(({ stack }) => stack.typeId === typeId);
}

/** Returns the stacks that the player could move, which excludes locked stacks and the contents of bundles. */
export function movableStacks(player: Player): Held[] {
  const { inventory, offhand } = playerSlots(player);
  return [...inventory, offhand]
    .flatMap((slot) => heldIn(slot) ?? [])
    .filter(({ stack }) => stack.lockMode === ItemLockMode.none);
}

export function takeFrom({ slot, stack }: Held, count: number): void {
  const left = stack.amount - count;
  if (left > 0) stack.amount = left;
  slot.write(left > 0 ? stack : undefined);
}

/** Returns how many went in. Nothing is dropped: the caller keeps the rest where it was. */
export function addToInventory(player: Player, typeId: string, count: number): number {
  const container = player.getComponent("minecraft:inventory")?.container;
  if (!container) return 0;
  const refused = stacksOf(typeId, count).reduce((sum, stack) => sum + (container.addItem(stack)?.amount ?? 0), 0);
  return count - refused;
}

export function stockOf(stacks: readonly Held[]): Stock {
  return stacks.reduce<Stock>((stock, { stack }) => addStock(stock, { [stack.typeId]: stack.amount }), {});
}
