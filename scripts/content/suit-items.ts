/** The suits and their modifications as items. */
import { FIRST_POWERED_TIER, MODS, type Mod } from "../rules/suits.ts";
import type { Good } from "./goods.ts";
import type { Translated } from "./languages.ts";
import type { Components, Piece } from "./piece.ts";
import { CLOTH_FOR_TIER, MK4_TAKES, MK5_TAKES, MOD_IDS, SUITS, TIER_NAMES } from "./suits.ts";

const UNITS_ADDED = [...CLOTH_FOR_TIER, MK4_TAKES.alloy + MK4_TAKES.allenite, MK5_TAKES.alloy + MK5_TAKES.ricenite];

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

const SEWN = [
  { protection: [1, 2, 1, 1], durability: 120 },
  { protection: [1, 3, 2, 1], durability: 200 },
  { protection: [2, 5, 4, 1], durability: 320 },
  { protection: [2, 6, 5, 2], durability: 480 },
] as const;

/** A powered suit has no armour points, so a hit costs its field the same whether the game reports it before armour or after. */
function componentsOf(tier: number, part: number): Components {
  const sewn = SEWN[tier];
  return {
    "minecraft:max_stack_size": 1,
    "minecraft:wearable": { slot: SLOTS[part], protection: sewn?.protection[part] ?? 0 },
    ...(sewn
      ? { "minecraft:durability": { max_durability: sewn.durability } }
      : { "minecraft:fire_resistant": { value: true } }),
  };
}

/** A piece keeps a quarter of all the matter that has gone into its suit. */
export const SUIT_ROWS: readonly (Good & Piece)[] = SUITS.flatMap((ids, tier) =>
  ids.map((id, part): Good & Piece => {
    const names = tier < FIRST_POWERED_TIER ? SEWN_NAMES : FORGED_NAMES;
    const [[ru, en] = ["", ""], name = ""] = [names[part], TIER_NAMES[tier]];
    const units = UNITS_ADDED.slice(0, tier + 1).reduce<number>((sum, count) => sum + count, 0) / ids.length;
    return {
      id,
      title: [`${ru} ${name}`, `${name} ${en}`],
      units,
      group: "tools",
      components: componentsOf(tier, part),
    };
  }),
);

export const SUIT_ITEMS: readonly Piece[] = [
  ...SUIT_ROWS,
  ...MODS.map((mod): Piece => ({
    id: MOD_IDS[mod],
    title: MOD_TITLES[mod],
    group: "tools",
    components: { "minecraft:max_stack_size": 1 },
  })),
];
