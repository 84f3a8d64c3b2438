import type * as mc from "@minecraft/server";
import { qualify } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import type { Slot } from "../protocol.ts";
import { fault, unimplemented } from "../runtime/problems.ts";
import { DroppedItem, PlayerState, type EntityState } from "../world/entities.ts";
import { writeHealth } from "../world/health.ts";
import { bounded, text } from "./arguments.ts";
import type { EntityRef } from "./entity-ref.ts";
import { Container } from "./container.ts";
import { equipmentSlot } from "./equipment-slot.ts";
import { record } from "./guard.ts";
import { itemOf, stackOf } from "./item-stack.ts";

type Factory<Linked extends EntityState = EntityState> = (link: EntityRef<Linked>) => mc.EntityComponent | undefined;

const EQUIPMENT: Record<string, Slot> = {
  Mainhand: "hand",
  Offhand: "offhand",
  Head: "head",
  Chest: "chest",
  Legs: "legs",
  Feet: "feet",
};

function slotNamed(name: string): Slot {
  return EQUIPMENT[name] ?? fault(`Unknown equipment slot "${name}".`, "TypeError");
}

function fits(id: string, slot: Slot): boolean {
  const { fitsOffhand, armourSlot } = itemType(id);
  return slot === "hand" || (slot === "offhand" ? fitsOffhand : slot === armourSlot);
}

function onlyFor<Linked extends EntityState>(
  type: new (...values: never[]) => Linked,
  factory: Factory<Linked>,
): Factory {
  return (link) => (link.entity instanceof type ? factory(link as EntityRef<Linked>) : undefined);
}

const health: Factory = (link) => {
  const max = link.entity.typeInfo.health;
  if (max === 0) return undefined;
  return record("EntityHealthComponent", {
    effectiveMax: max,
    get currentValue() {
      return link.entity.health;
    },
    setCurrentValue(value) {
      writeHealth(link.entity, bounded(value, "Health", 0, max));
      return true;
    },
  });
};

const equippable: Factory<PlayerState> = (link) =>
  record("EntityEquippableComponent", {
    get isValid() {
      return link.isValid;
    },
    getEquipment: (name) => stackOf(link.entityOrPlainError.itemIn(slotNamed(name))),
    getEquipmentSlot: (name) => equipmentSlot(link, slotNamed(name)),
    setEquipment(name, stack) {
      const [slot, item] = [slotNamed(name), stack && itemOf(stack)];
      if (item && !fits(item.id, slot)) return false;
      link.entity.putIn(slot, item);
      return true;
    },
  });

const cursor: Factory<PlayerState> = (link) =>
  record("PlayerCursorInventoryComponent", {
    get item() {
      return stackOf(link.entity.itemIn("cursor"));
    },
    clear: () => link.entity.putIn("cursor", undefined),
  });

const inventory: Factory<PlayerState> = (link) =>
  record("EntityInventoryComponent", {
    container: new Container(() => (link.isValid ? link.entity.inventory : undefined)),
  });

const item: Factory<DroppedItem> = (link) =>
  record("EntityItemComponent", {
    get itemStack() {
      return stackOf(link.entity.item);
    },
  });

const typeFamily: Factory = (link) =>
  link.entity.typeInfo.families.length === 0
    ? undefined
    : record("EntityTypeFamilyComponent", {
        hasTypeFamily: (family) => link.entity.typeInfo.families.includes(family),
        getTypeFamilies: () => [...link.entity.typeInfo.families],
      });

const FACTORIES: Record<string, Factory> = {
  "minecraft:health": health,
  "minecraft:type_family": typeFamily,
  "minecraft:inventory": onlyFor(PlayerState, inventory),
  "minecraft:equippable": onlyFor(PlayerState, equippable),
  "minecraft:cursor_inventory": onlyFor(PlayerState, cursor),
  "minecraft:item": onlyFor(DroppedItem, item),
};

export function entityComponent(link: EntityRef, id: string): mc.EntityComponent | undefined {
  return (FACTORIES[qualify(text(id, "A component id"))] ?? unimplemented(`the entity component ${id}`))(link);
}
