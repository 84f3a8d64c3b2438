/** Stacks and containers. */
import { EnchantmentType, ItemLockMode, ItemStack, ItemTypes, type Container } from "@minecraft/server";
import type { Workbench } from "../workbench.ts";
import { required, throws, UNKNOWN_ID, vanilla, type ProbeTable } from "./probe.ts";

const KEY = "probe";
const apple = (amount = 1): ItemStack => new ItemStack("apple", amount);
const sword = (): ItemStack => new ItemStack("diamond_sword");

function changed(stack: ItemStack, change: (stack: ItemStack) => unknown): ItemStack {
  change(stack);
  return stack;
}

/** The sword's wear after it is set. */
function worn(stack: ItemStack, damage: number): number | undefined {
  required(stack.getComponent("minecraft:durability")).damage = damage;
  return stack.getComponent("minecraft:durability")?.damage;
}

/** Adds the enchantments to a sword in turn, and gives the level of the last one. */
function enchant(...added: readonly (readonly [name: string, level: number])[]): () => unknown {
  return () => {
    const stack = sword();
    const enchantable = required(stack.getComponent("minecraft:enchantable"));
    for (const [name, level] of added) enchantable.addEnchantment({ type: new EnchantmentType(name), level });
    return enchantable.getEnchantment(added[added.length - 1]?.[0] ?? "looting")?.level;
  };
}

function chestOf(bench: Workbench, ...stacks: readonly (ItemStack | undefined)[]): Container {
  const chest = bench.chest();
  stacks.forEach((stack, slot) => chest.setItem(slot, stack));
  return chest;
}

/** What is left over, and the amounts in the first three slots. */
function afterAdding(chest: Container, stack: ItemStack): unknown[] {
  return [chest.addItem(stack)?.amount ?? 0, [0, 1, 2].map((slot) => chest.getItem(slot)?.amount ?? 0)];
}

function removedChest(bench: Workbench): Container {
  const chest = bench.chest();
  bench.set([0, 0, 0], vanilla("air"));
  return chest;
}

export const ITEM_PROBES: ProbeTable = {
  "ItemStack.constructor ItemStack.typeId": [["JSP items 4", vanilla("apple"), () => apple().typeId]],
  "ItemStack.constructor ItemStack.amount": [
    ["JSP items 5", 16, () => apple(16).amount],
    ["JSP items 6", 65, () => apple(65).amount],
    ["JSP items 8", 255, () => apple(255).amount],
    ["JSP items 18", 7, () => changed(apple(), (stack) => (stack.amount = 7)).amount],
    ["JSP items 19", throws("PropertyOutOfBoundsError"), () => (apple().amount = 0)],
    ["JSP items 20", 64, () => changed(apple(), (stack) => (stack.amount = 65)).amount],
  ],
  "ItemStack.constructor": [["JSP items 7", throws("ArgumentOutOfBoundsError"), () => apple(0)]],
  "ItemStack.nameTag": [
    ["JSP items 11", undefined, () => apple().nameTag],
    ["JSP items 12", "Named", () => changed(apple(), (stack) => (stack.nameTag = "Named")).nameTag],
  ],
  "ItemStack.localizationKey": [["JSP item-members 1", "item.diamond_sword.name", () => sword().localizationKey]],
  "ItemStack.maxAmount": [
    [
      "JSP item-members 2",
      [1, 64, 16],
      () => [sword(), apple(), new ItemStack("ender_pearl")].map((stack) => stack.maxAmount),
    ],
  ],
  "ItemStack.hasTag": [
    ["JSP item-members 5a", true, () => sword().hasTag(vanilla("is_sword"))],
    ["JSP item-members 5b", true, () => sword().hasTag("is_sword")],
    ["JSP item-members 5c", true, () => apple().hasTag(vanilla("is_food"))],
  ],
  "ItemStack.lockMode": [
    ["JSP item-members 7", "none", () => apple().lockMode],
    ["JSP item-members 8", "slot", () => changed(apple(), (stack) => (stack.lockMode = ItemLockMode.slot)).lockMode],
  ],
  "ItemStack.setLore ItemStack.getRawLore": [
    [
      "JSP item-members 14",
      ["a", "b"],
      () =>
        changed(apple(), (stack) => stack.setLore(["a", "b"]))
          .getRawLore()
          .map(({ text }) => text),
    ],
  ],
  "ItemStack.isStackableWith": [
    [
      "JSP item-members 16a",
      [true, false],
      () => [apple(), new ItemStack("bread")].map((other) => apple(5).isStackableWith(other)),
    ],
    ["JSP item-members 16b", false, () => changed(apple(), (stack) => (stack.nameTag = KEY)).isStackableWith(apple())],
    ["JSP item-members 16c", false, () => sword().isStackableWith(sword())],
  ],
  "ItemStack.hasComponent": [
    ["JSP block-inventory 21", true, () => sword().hasComponent("minecraft:durability")],
    ["JSP block-inventory 27", false, () => apple().hasComponent("durability")],
    ["JSP item-members 18", true, () => sword().hasComponent("enchantable")],
    ["JSP item-members 53", true, () => new ItemStack("book").hasComponent("minecraft:enchantable")],
  ],
  "ItemDurabilityComponent.maxDurability": [
    [
      "JSP block-inventory 22",
      1561,
      () => {
        const stack = sword();
        return stack.getComponent("minecraft:durability")?.maxDurability;
      },
    ],
  ],
  "ItemStack.getComponent ItemDurabilityComponent.damage": [
    ["JSP block-inventory 24", 10, () => worn(sword(), 10)],
    ["JSP block-inventory 25", throws("Error"), () => worn(sword(), 5000)],
    [
      "JSP block-inventory 28",
      throws("Error"),
      (b) =>
        chestOf(
          b,
          changed(sword(), (stack) => worn(stack, 7)),
        )
          .getItem(0)
          ?.getComponent("minecraft:durability")?.damage,
    ],
    [
      "Cob 3-motor T11",
      7,
      (b) => {
        const stored = chestOf(
          b,
          changed(sword(), (stack) => worn(stack, 7)),
        ).getItem(0);
        return stored?.getComponent("minecraft:durability")?.damage;
      },
    ],
  ],
  "ItemEnchantableComponent.getEnchantment": [["JSP item-members 32b", undefined, enchant()]],
  "ItemEnchantableComponent.addEnchantment EnchantmentType.constructor": [
    ["JSP item-members 32a", 3, enchant(["sharpness", 3])],
    ["JSP item-members 34", throws("EnchantmentLevelOutOfBoundsError"), enchant(["looting", 9])],
    ["JSP item-members 35", true, () => !enchant(["looting", 0])()],
    ["JSP item-members 36", throws("EnchantmentTypeNotCompatibleError"), enchant(["efficiency", 1])],
    ["JSP item-members 37", throws("EnchantmentLevelOutOfBoundsError"), enchant(["sharpness", 3], ["smite", 1])],
    ["JSP item-members 38", 5, enchant(["sharpness", 3], ["sharpness", 5])],
  ],
  "ItemTypes.get": [
    [
      "JSP item-members 60",
      [vanilla("apple"), undefined],
      () => ["apple", UNKNOWN_ID].map((id) => ItemTypes.get(id)?.id),
    ],
  ],
  "ItemStack.setDynamicProperty": [
    [
      "JSP persistence 196",
      throws("ArgumentOutOfBoundsError"),
      () => sword().setDynamicProperty(KEY, "a".repeat(32_768)),
    ],
    ["JSP persistence 219", throws("UnsupportedFunctionalityError"), () => apple().setDynamicProperty(KEY, 1)],
  ],
  "ItemStack.getDynamicProperty": [
    [
      "JSP persistence 147",
      1,
      () => changed(sword(), (stack) => stack.setDynamicProperty(KEY, 1)).getDynamicProperty(KEY),
    ],
    ["JSP persistence 215", undefined, () => apple().getDynamicProperty(KEY)],
  ],
  "ItemStack.getDynamicPropertyIds": [
    [
      "JSP persistence 201",
      [KEY],
      () => changed(sword(), (stack) => stack.setDynamicProperty(KEY, 1)).getDynamicPropertyIds(),
    ],
    ["JSP persistence 216", [], () => apple().getDynamicPropertyIds()],
  ],
  "Container.size": [
    ["JSP block-inventory 8", 27, (b) => b.chest().size],
    ["JSP block-inventory 30", throws("Error"), (b) => removedChest(b).size],
  ],
  "Container.isValid": [
    ["JSP block-inventory 10", true, (b) => b.chest().isValid],
    ["JSP block-inventory 29", false, (b) => removedChest(b).isValid],
  ],
  "Container.emptySlotsCount Container.setItem": [["JSP entities 35", 26, (b) => chestOf(b, apple(5)).emptySlotsCount]],
  "Container.setItem": [["JSP entities 37", throws("Error"), (b) => b.chest().setItem(27, apple())]],
  "Container.getItem": [
    ["JSP block-inventory 12", 5, (b) => chestOf(b, apple(5)).getItem(0)?.amount],
    ["JSP block-inventory 15", throws("Error"), (b) => b.chest().getItem(27)],
    ["JSP entities 32", undefined, (b) => b.chest().getItem(0)],
    ["JSP entities 38", throws("ArgumentOutOfBoundsError"), (b) => b.chest().getItem(-1)],
  ],
  "Container.addItem": [
    ["JSP block-inventory 13", [0, [64, 3, 0]], (b) => afterAdding(chestOf(b, apple(5)), apple(62))],
    ["JSP entity-members 12", [0, [5, 0, 0]], (b) => afterAdding(b.chest(), apple(5))],
    [
      "JSP entity-members 16",
      [0, [64, 3, 2]],
      (b) =>
        afterAdding(
          chestOf(b, apple(64), apple(3)),
          changed(apple(2), (stack) => (stack.nameTag = KEY)),
        ),
    ],
    ["JSP entity-members 19", [0, [1, 4, 1]], (b) => afterAdding(chestOf(b, sword(), undefined, sword()), apple(4))],
    ["JSP entity-members 20", 7, (b) => changed(apple(7), (stack) => b.chest().addItem(stack)).amount],
    [
      "JSP entity-members 21",
      [6, [64, 64, 64]],
      (b) => afterAdding(chestOf(b, ...Array<ItemStack>(26).fill(apple(64)), apple(60)), apple(10)),
    ],
  ],
};
