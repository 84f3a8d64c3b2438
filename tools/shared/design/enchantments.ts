import type { Enchantments } from "../../../scripts/content/design.ts";
import type { Entry } from "./entries.ts";
import { knownName } from "./names.ts";

interface Enchantment {
  readonly maxLevel: number;
  /** Matches the ids of the items that take it. */
  readonly fits: RegExp;
  /** Its number in Java 1.12.2, if that has it. */
  readonly classicId?: number;
}

const ARMOUR = "helmet|chestplate|leggings|boots";
const DIGGERS = "pickaxe|axe|shovel|hoe";
const WEARS_OUT = `${ARMOUR}|${DIGGERS}|sword|spear|mace|bow|crossbow|trident|shield|elytra|shears|brush|fishing_rod|flint_and_steel|on_a_stick`;

function row(maxLevel: number, items: string, classicId?: number): Enchantment {
  return { maxLevel, fits: new RegExp(`^minecraft:((\\w+_)?(${items})|enchanted_book)$`), classicId };
}

export const ENCHANTMENTS: Readonly<Record<string, Enchantment | undefined>> = {
  protection: row(4, ARMOUR, 0),
  fire_protection: row(4, ARMOUR, 1),
  feather_falling: row(4, "boots", 2),
  blast_protection: row(4, ARMOUR, 3),
  projectile_protection: row(4, ARMOUR, 4),
  respiration: row(3, "helmet", 5),
  aqua_affinity: row(1, "helmet", 6),
  thorns: row(3, ARMOUR, 7),
  depth_strider: row(3, "boots", 8),
  frost_walker: row(2, "boots", 9),
  binding: row(1, `${ARMOUR}|elytra`, 10),
  sharpness: row(5, "sword|axe|spear", 16),
  smite: row(5, "sword|axe|spear|mace", 17),
  bane_of_arthropods: row(5, "sword|axe|spear|mace", 18),
  knockback: row(2, "sword|spear", 19),
  fire_aspect: row(2, "sword|spear|mace", 20),
  looting: row(3, "sword|spear", 21),
  efficiency: row(5, `${DIGGERS}|shears`, 32),
  silk_touch: row(1, `${DIGGERS}|shears`, 33),
  unbreaking: row(3, WEARS_OUT, 34),
  fortune: row(3, DIGGERS, 35),
  power: row(5, "bow", 48),
  punch: row(2, "bow", 49),
  flame: row(1, "bow", 50),
  infinity: row(1, "bow", 51),
  luck_of_the_sea: row(3, "fishing_rod", 61),
  lure: row(3, "fishing_rod", 62),
  mending: row(1, WEARS_OUT, 70),
  vanishing: row(1, WEARS_OUT, 71),
  impaling: row(5, "trident"),
  riptide: row(3, "trident"),
  loyalty: row(3, "trident"),
  channeling: row(1, "trident"),
  multishot: row(1, "crossbow"),
  piercing: row(4, "crossbow"),
  quick_charge: row(3, "crossbow"),
  soul_speed: row(3, "boots"),
  swift_sneak: row(3, "leggings"),
  wind_burst: row(3, "mace"),
  density: row(5, "mace"),
  breach: row(4, "mace"),
  lunge: row(3, "spear"),
};

/** An item takes only one of each group. */
const EXCLUSIVE = [
  /protection$/,
  /^(silk_touch|fortune)$/,
  /^(sharpness|smite|bane_of_arthropods|density|breach)$/,
  /^(depth_strider|frost_walker)$/,
  /^(infinity|mending)$/,
  /^(multishot|piercing)$/,
  /^(riptide|loyalty)$/,
  /^(riptide|channeling)$/,
];

/** `at` leads to the object that holds the item and its `enchantments`. */
export function readEnchantments(
  entry: Entry,
  at: readonly PropertyKey[],
  itemId: string | undefined,
  typed: Enchantments = {},
): Enchantments | undefined {
  const levels: Record<string, number> = {};
  for (const [key, level] of Object.entries(typed)) {
    const field = [...at, "enchantments", key];
    const name = knownName(entry, field, "enchantment", key, Object.keys(ENCHANTMENTS));
    const { maxLevel = 0, fits } = ENCHANTMENTS[name] ?? {};
    if (!fits?.test(itemId ?? "")) entry.refuse(field, `${name} does not fit ${itemId ?? "a line without an item"}.`);
    if (level > maxLevel) entry.refuse(field, `the highest level of ${name} is ${maxLevel}.`);
    const rival = Object.keys(levels).find((other) => EXCLUSIVE.some((group) => group.test(name) && group.test(other)));
    if (rival) entry.refuse(field, `one item cannot have both ${rival} and ${name}.`);
    levels[name] = level;
  }
  return Object.keys(levels).length > 0 ? levels : undefined;
}
