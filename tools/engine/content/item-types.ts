import { setup } from "../runtime/host.ts";
import type { Components } from "../setup.ts";
import { scriptedComponents } from "./block-behaviour.ts";
import { BLOCK_IDS, shorten } from "./ids.ts";

export interface ItemType {
  maxStack: number;
  tags: string[];
  durability?: number;
  /** Armour points, when it is worn. */
  protection?: number;
  /** What it adds to a hit. Known only for the pack's items. */
  damage?: number;
  /** How fast it mines the blocks that carry the tag. */
  miningSpeed?: { tag: string; speed: number };
  enchantable: boolean;
  fitsOffhand: boolean;
  /** `head`, `chest`, `legs` or `feet`, if it can be worn. */
  armourSlot?: string;
  /** A script can read a bundle's contents, but not a shulker box's. */
  storage?: { kind: "bundle" | "shulker"; size: number };
  /** The block that it places. */
  block?: string;
  scripted: [string, unknown][];
}

type Wrapped<Value> = Value | { value: Value };

interface ItemComponents {
  "minecraft:max_stack_size"?: Wrapped<number>;
  "minecraft:allow_off_hand"?: Wrapped<boolean>;
  "minecraft:damage"?: Wrapped<number>;
  "minecraft:tags"?: { tags?: string[] };
  "minecraft:durability"?: { max_durability?: number };
  "minecraft:wearable"?: { protection?: number; slot?: string };
  "minecraft:enchantable"?: object;
  "minecraft:storage_item"?: { max_slots?: number };
  "minecraft:block_placer"?: { block?: string | { name?: string } };
}

const TOOL = /^(\w+)_(sword|pickaxe|axe|shovel|hoe)$/;
const TOOL_DURABILITY: Record<string, number> = {
  wooden: 59,
  stone: 131,
  copper: 190,
  iron: 250,
  golden: 32,
  diamond: 1561,
  netherite: 2031,
};
const TOOL_SPEED: Record<string, number> = {
  wooden: 2,
  stone: 4,
  copper: 5,
  iron: 6,
  diamond: 8,
  netherite: 9,
  golden: 12,
};
const GEAR =
  /_(helmet|chestplate|leggings|boots)$|^(bow|crossbow|trident|shield|elytra|shears|fishing_rod|flint_and_steel|mace)$/;
const GEAR_DURABILITY = 250;
const UNSTACKABLE =
  /(_bucket|bundle|shulker_box|potion|_boat|minecart|_stew)$|^(totem_of_undying|bed|saddle|enchanted_book)$/;
const STACKS_TO_16 = /_sign$|^(bucket|egg|snowball|ender_pearl|honey_bottle|banner)$/;
const FOOD = /^(apple|bread|carrot|cooked_\w+)$/;
const ARMOUR: Record<string, RegExp> = {
  head: /_(helmet|head|skull)$|^carved_pumpkin$/,
  chest: /_chestplate$|^elytra$/,
  legs: /_leggings$/,
  feet: /_boots$/,
};
const OFFHAND = /^(totem_of_undying|shield|arrow|firework_rocket|filled_map|nautilus_shell)$/;

const packItems = new Map(setup.content.items.map((item) => [item.description.identifier, item.components ?? {}]));
const cache = new Map<string, ItemType>();

function unwrap<Value extends number | boolean>(wrapped: Wrapped<Value>): Value {
  return typeof wrapped === "object" ? wrapped.value : wrapped;
}

function packType(all: Components): ItemType {
  const components: ItemComponents = all;
  const placed = components["minecraft:block_placer"]?.block;
  const storage = components["minecraft:storage_item"];
  return {
    maxStack: unwrap(components["minecraft:max_stack_size"] ?? 64),
    tags: components["minecraft:tags"]?.tags ?? [],
    durability: components["minecraft:durability"]?.max_durability,
    damage: unwrap(components["minecraft:damage"] ?? 0),
    protection: components["minecraft:wearable"]?.protection,
    enchantable: components["minecraft:enchantable"] !== undefined,
    fitsOffhand: unwrap(components["minecraft:allow_off_hand"] ?? false),
    armourSlot: components["minecraft:wearable"]?.slot?.replace("slot.armor.", ""),
    storage: storage && { kind: "bundle", size: storage.max_slots ?? 64 },
    block: typeof placed === "object" ? placed.name : placed,
    scripted: scriptedComponents(all),
  };
}

function vanillaStorage(name: string): ItemType["storage"] {
  if (name.endsWith("bundle")) return { kind: "bundle", size: 64 };
  return name.endsWith("shulker_box") ? { kind: "shulker", size: 27 } : undefined;
}

function vanillaType(id: string): ItemType {
  const name = shorten(id);
  const [, tier, tool] = TOOL.exec(name) ?? [];
  const durability = TOOL_DURABILITY[tier ?? ""] ?? (GEAR.test(name) ? GEAR_DURABILITY : undefined);
  return {
    maxStack: durability || UNSTACKABLE.test(name) ? 1 : STACKS_TO_16.test(name) ? 16 : 64,
    tags:
      tier && tool
        ? [`minecraft:is_${tool}`, `minecraft:${tier}_tier`, "minecraft:is_tool"]
        : FOOD.test(name)
          ? ["minecraft:is_food"]
          : [],
    durability,
    miningSpeed:
      tier && tool ? { tag: `minecraft:is_${tool}_item_destructible`, speed: TOOL_SPEED[tier] ?? 1 } : undefined,
    enchantable: durability !== undefined || name === "book" || name === "enchanted_book",
    fitsOffhand: OFFHAND.test(name),
    armourSlot: Object.entries(ARMOUR).find(([, names]) => names.test(name))?.[0],
    storage: vanillaStorage(name),
    block: BLOCK_IDS.all.has(id) ? id : undefined,
    scripted: [],
  };
}

function readType(id: string): ItemType {
  const components = packItems.get(id);
  if (components) return packType(components);
  return id.startsWith("minecraft:") ? vanillaType(id) : packType({ "minecraft:block_placer": { block: id } });
}

export function itemType(id: string): ItemType {
  let type = cache.get(id);
  if (!type) cache.set(id, (type = readType(id)));
  return type;
}
