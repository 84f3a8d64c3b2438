import type * as mc from "@minecraft/server";
import type { Slot } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import type { PlayerState } from "../world/entities.ts";
import { copyItem, type Item } from "../world/items.ts";
import type { EntityRef } from "./entity-ref.ts";
import { record } from "./guard.ts";
import { setItemLore, setItemProperty } from "./item-stack.ts";

/** Unlike an `ItemStack`, this is not a copy: it reads and changes whatever is in the slot at the time. */
export function equipmentSlot(link: EntityRef<PlayerState>, slot: Slot): mc.ContainerSlot {
  const held = (): Item => {
    const item = link.entity.itemIn(slot);
    if (!item) throw gameError("InvalidContainerSlotError", "The slot is empty.");
    return item;
  };
  const edit = (change: (item: Item) => void): void => {
    const item = copyItem(held());
    change(item);
    link.entity.putIn(slot, item);
  };
  return record("ContainerSlot", {
    hasItem: () => link.entity.itemIn(slot) !== undefined,
    get typeId() {
      return held().id;
    },
    getDynamicProperty: (key) => held().properties?.get(key),
    setDynamicProperty: (key, value) => edit((item) => setItemProperty(item, key, value)),
    setLore: (lines = []) => edit((item) => setItemLore(item, lines)),
  });
}
