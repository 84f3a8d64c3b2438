/** The suits and their modifications as items. */
import { FIRST_POWERED_TIER, MODS, type Mod, type SuitTraits } from "../rules/suits.ts";
import type { Translated } from "./languages.ts";
import type { Components, Piece } from "./piece.ts";
import { MOD_IDS, SUITS, TIER_NAMES } from "./suits.ts";

const MOD_TITLES: Readonly<Record<Mod, Translated>> = {
  battery: ["Батарея брони", "Armour Battery"],
  quantumCell: ["Квантовый элемент", "Quantum Cell"],
  tweaker: ["Настройщик поля", "Field Tweaker"],
  heatsink: ["Теплоотводящая обшивка", "Heatsink Cladding"],
};

const SEWN_NAMES: readonly Translated[] = [
  ["Капюшон", "Hood"],
  ["Куртка", "Jacket"],
  ["Штаны", "Trousers"],
  ["Сапоги", "Boots"],
];
const FORGED_NAMES: readonly Translated[] = [
  ["Шлем", "Helmet"],
  ["Нагрудник", "Chestplate"],
  ["Поножи", "Leggings"],
  ["Ботинки", "Boots"],
];
const SLOTS = ["slot.armor.head", "slot.armor.chest", "slot.armor.legs", "slot.armor.feet"] as const;

function componentsOf({ armour, durability }: SuitTraits, part: number): Components {
  return {
    "minecraft:max_stack_size": 1,
    "minecraft:wearable": { slot: SLOTS[part], protection: armour[part] },
    ...(durability
      ? { "minecraft:durability": { max_durability: durability } }
      : { "minecraft:fire_resistant": { value: true } }),
  };
}

function piecesOf(traits: SuitTraits, tier: number): Piece[] {
  return (SUITS[tier] ?? []).map((id, part) => {
    const names = tier < FIRST_POWERED_TIER ? SEWN_NAMES : FORGED_NAMES;
    const [[ru, en] = ["", ""], name = ""] = [names[part], TIER_NAMES[tier]];
    return { id, title: [`${ru} ${name}`, `${name} ${en}`], group: "tools", components: componentsOf(traits, part) };
  });
}

export function suitItems(suits: readonly SuitTraits[]): Piece[] {
  return [
    ...suits.flatMap(piecesOf),
    ...MODS.map((mod): Piece => ({
      id: MOD_IDS[mod],
      title: MOD_TITLES[mod],
      group: "tools",
      components: { "minecraft:max_stack_size": 1 },
    })),
  ];
}
