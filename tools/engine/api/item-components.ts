import type * as mc from "@minecraft/server";
import { checkEnchantment } from "../content/enchantments.ts";
import { ENCHANTMENT_IDS, qualify } from "../content/ids.ts";
import { itemType, type ItemType } from "../content/item-types.ts";
import { gameError } from "../runtime/errors.ts";
import { fault, unimplemented } from "../runtime/problems.ts";
import type { Item } from "../world/items.ts";
import { Slots } from "../world/slots.ts";
import { idOf, text, whole } from "./arguments.ts";
import { classes } from "./classes.ts";
import { EnchantmentType } from "./enchantment-type.ts";
import { record } from "./guard.ts";

type Factory = (item: Item, type: ItemType) => mc.ItemComponent | undefined;

const inventory: Factory = ({ contents }, { storage }) =>
  contents && storage?.kind === "bundle"
    ? record("ItemInventoryComponent", { container: new classes.Container(() => new Slots(contents)) })
    : undefined;

const durability: Factory = (item, { durability: maxDurability }) =>
  maxDurability === undefined
    ? undefined
    : record("ItemDurabilityComponent", {
        maxDurability,
        get damage() {
          return item.damage;
        },
        set damage(value) {
          const damage = whole(value, "An item's damage", 0);
          if (damage > maxDurability) throw gameError("Error", `A damage of ${damage} is over ${maxDurability}.`);
          item.damage = damage;
        },
      });

function enchantment(item: Item, type: mc.EnchantmentType | string): mc.Enchantment | undefined {
  const id = ENCHANTMENT_IDS.check(idOf(type), fault);
  const level = item.enchantments[id];
  return level === undefined ? undefined : { level, type: new EnchantmentType(id) };
}

const enchantable: Factory = (item, type) =>
  type.enchantable
    ? record("ItemEnchantableComponent", {
        getEnchantment: (wanted) => enchantment(item, wanted),
        addEnchantment({ type: added, level }) {
          const id = ENCHANTMENT_IDS.check(added.id, fault);
          checkEnchantment(item.id, Object.keys(item.enchantments), id, whole(level, "An enchantment's level", 0));
          item.enchantments = { ...item.enchantments, [id]: Math.trunc(level) };
        },
      })
    : undefined;

const FACTORIES: Record<string, Factory> = {
  "minecraft:inventory": inventory,
  "minecraft:durability": durability,
  "minecraft:enchantable": enchantable,
};

export function itemComponent(item: Item, id: string): mc.ItemComponent | undefined {
  const factory = FACTORIES[qualify(text(id, "A component id"))] ?? unimplemented(`the item component ${id}`);
  return factory(item, itemType(item.id));
}
