/** Every item's definition. The script imports none of this, so none of it is in the bundle. */
import { BLADE_DAMAGE } from "../rules/weapons.ts";
import type { Tables } from "./design.ts";
import { BOMB_CORE, DETONATOR, DETONATOR_COMPONENT } from "./devices.ts";
import { DOCUMENT_ITEMS } from "./documents.ts";
import { MATERIALS, RICENITE, type Material } from "./elements.ts";
import { EQUIPMENT, EQUIPMENT_COMPONENT, TOOLS, type Tool } from "./equipment.ts";
import type { Good } from "./goods.ts";
import { DOSIMETER, GUIDE_BOOK, GUIDE_COMPONENT } from "./ids.ts";
import type { Translated } from "./languages.ts";
import type { Piece } from "./piece.ts";
import { suitItems } from "./suit-items.ts";
import { BLADE, BLADE_COMPONENT, RAY_GUN, RAY_GUN_COMPONENT } from "./weapons.ts";

function formsOf({ efClass, colour, dust, ingot }: Material): Piece[] {
  return [dust, ingot]
    .filter((form) => form !== undefined)
    .map((form) => ({
      ...form,
      colour,
      tooltip: efClass ?? "inert",
      group: form === dust ? "dusts" : "ingots",
      components: {
        // Only an item that does not stack can carry a dynamic property, and Ricenite carries its expiry.
        "minecraft:max_stack_size": form.id === RICENITE.dust.id ? 1 : 64,
        "minecraft:allow_off_hand": true,
      },
    }));
}

const TOOL_TITLES: Readonly<Record<Tool, Translated>> = {
  vacuum: ["Промышленный пылесос", "Industrial Vacuum"],
  sprayer: ["Дезактивационный распылитель", "Decontamination Sprayer"],
  navigator: ["Навигатор", "Navigator"],
  cryostat: ["Переносной криостат", "Portable Cryostat"],
  safe: ["Транспортный сейф", "Transport Safe"],
};

/** None of it stacks: only such an item can carry its own contents. */
const EQUIPMENT_ITEMS: readonly Piece[] = TOOLS.map((tool) => ({
  id: EQUIPMENT[tool],
  title: TOOL_TITLES[tool],
  group: "tools",
  components: { "minecraft:max_stack_size": 1, [EQUIPMENT_COMPONENT]: {} },
}));

const WEAPON_ITEMS: readonly Piece[] = [
  {
    id: RAY_GUN,
    title: ["Алленитовый лучемёт", "Allenite Ray Gun"],
    group: "tools",
    components: { "minecraft:max_stack_size": 1, "minecraft:hand_equipped": true, [RAY_GUN_COMPONENT]: {} },
  },
  {
    id: BLADE,
    title: ["Т-иридиевый клинок", "T-Iridium Blade"],
    group: "tools",
    components: {
      "minecraft:max_stack_size": 1,
      "minecraft:hand_equipped": true,
      // Armour reduces this damage and the bare hand's 1. The script deals the rest.
      "minecraft:damage": { value: BLADE_DAMAGE - 1 },
      "minecraft:fire_resistant": { value: true },
      "minecraft:can_destroy_in_creative": false,
      [BLADE_COMPONENT]: {},
    },
  },
];

function plainItem({ id, title, efClass, group, stackSize }: Good): Piece {
  return { id, title, tooltip: efClass, group, components: { "minecraft:max_stack_size": stackSize } };
}

const FIXED_ITEMS: readonly Piece[] = [
  ...MATERIALS.flatMap(formsOf),
  {
    id: DOSIMETER,
    title: ["Энергативный дозиметр", "Energative Dosimeter"],
    group: "tools",
    components: { "minecraft:max_stack_size": 1, "minecraft:allow_off_hand": true },
  },
  {
    id: DETONATOR,
    title: ["Детонатор", "Detonator"],
    group: "tools",
    components: { "minecraft:max_stack_size": 1, [DETONATOR_COMPONENT]: {} },
  },
  {
    id: BOMB_CORE,
    title: ["Сердечник БЭС", "BES Core"],
    group: "finds",
    components: { "minecraft:max_stack_size": 16 },
  },
  {
    id: GUIDE_BOOK,
    title: ["Справочник по энергативам", "A Guide to Energatives"],
    group: "tools",
    components: { "minecraft:max_stack_size": 1, [GUIDE_COMPONENT]: {} },
  },
  ...EQUIPMENT_ITEMS,
  ...WEAPON_ITEMS,
];

export function itemsOf({ items, suits }: Pick<Tables, "items" | "suits">): Piece[] {
  return [...FIXED_ITEMS, ...items.map(plainItem), ...suitItems(suits), ...DOCUMENT_ITEMS];
}
