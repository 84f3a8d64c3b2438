/** One interface for every slot of a player or a container. A stack that is read is a copy. */
import { EquipmentSlot, type Container, type ItemStack, type Player } from "@minecraft/server";
import { give } from "./giving.ts";

export interface Slot {
  read(): ItemStack | undefined;
  write(stack: ItemStack | undefined): void;
}

export interface PlayerSlots {
  readonly inventory: readonly Slot[];
  readonly armour: readonly Slot[];
  readonly offhand: Slot;
  readonly cursor: Slot;
}

export const HOTBAR_SIZE = 9;

/** Returns another stack to put in its place, `null` to take it out, or `undefined` to leave it. */
type Visitor = (stack: ItemStack, typeId: string) => ItemStack | null | undefined;

const storageByType = new Map<string, boolean>();

export function isStorage(stack: ItemStack, typeId: string): boolean {
  const answer = storageByType.get(typeId) ?? stack.hasComponent("minecraft:inventory");
  storageByType.set(typeId, answer);
  return answer;
}

export function containerSlot(container: Container, index: number): Slot {
  return { read: () => container.getItem(index), write: (stack) => container.setItem(index, stack) };
}

export function containerSlots(container: Container): Slot[] {
  return Array.from({ length: container.size }, (_, index) => containerSlot(container, index));
}

export function playerSlots(player: Player): PlayerSlots {
  const container = player.getComponent("minecraft:inventory")?.container;
  const equipment = player.getComponent("minecraft:equippable");
  const cursor = player.getComponent("minecraft:cursor_inventory");
  const worn = (slot: EquipmentSlot): Slot => ({
    read: () => equipment?.getEquipment(slot),
    write: (stack) => equipment?.setEquipment(slot, stack),
  });
  return {
    inventory: container ? containerSlots(container) : [],
    armour: [EquipmentSlot.Head, EquipmentSlot.Chest, EquipmentSlot.Legs, EquipmentSlot.Feet].map(worn),
    offhand: worn(EquipmentSlot.Offhand),
    cursor: {
      read: () => cursor?.item,
      // The cursor can only be emptied, so a changed stack goes to the inventory.
      write: (stack) => {
        cursor?.clear();
        if (stack) give(player, stack);
      },
    },
  };
}

export function everySlot({ inventory, armour, offhand, cursor }: PlayerSlots): Slot[] {
  return [...inventory, ...armour, offhand, cursor];
}

/** Visits the slot's stack and all that it holds. The game limits how deep bundles nest, and so this recursion. */
export function visitSlot(slot: Slot, visitor: Visitor): "empty" | "kept" | "changed" {
  const stack = slot.read();
  return stack ? visitStack(slot, stack, stack.typeId, visitor) : "empty";
}

/** As `visitSlot`, for a stack that has been read from the slot already. */
export function visitStack(slot: Slot, stack: ItemStack, typeId: string, visitor: Visitor): "kept" | "changed" {
  let replacement = visitor(stack, typeId);
  if (replacement === undefined && isStorage(stack, typeId)) {
    const contents = stack.getComponent("minecraft:inventory")?.container;
    if (contents && visitContainer(contents, visitor)) replacement = stack;
  }
  if (replacement === undefined) return "kept";
  slot.write(replacement ?? undefined);
  return "changed";
}

/** Returns whether anything changed. */
export function visitContainer(container: Container, visitor: Visitor): boolean {
  const { size } = container;
  let stacksLeft = size - container.emptySlotsCount;
  let isChanged = false;
  for (let index = 0; index < size && stacksLeft > 0; index++) {
    const outcome = visitSlot(containerSlot(container, index), visitor);
    if (outcome !== "empty") stacksLeft--;
    if (outcome === "changed") isChanged = true;
  }
  return isChanged;
}
