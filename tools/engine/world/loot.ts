import type { Permutation } from "../content/block-types.ts";
import { ITEM_IDS, qualify, shorten } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import { setup } from "../runtime/host.ts";
import { report } from "../runtime/problems.ts";
import { randomInteger, worldRandom } from "../runtime/random.ts";
import { newItem, type Item } from "./items.ts";

type Count = number | { min: number; max: number };

interface Condition {
  condition: string;
  chance?: number;
  item?: string;
  enchantments?: { enchantment: string; levels?: { range_min?: number; range_max?: number } }[];
  "minecraft:match_tool_filter_any"?: string[];
  "minecraft:match_tool_filter_all"?: string[];
  "minecraft:match_tool_filter_none"?: string[];
}

interface Entry {
  type: string;
  name?: string;
  weight?: number;
  conditions?: Condition[];
  functions?: { function: string; count?: Count; enchants?: { id: string; level?: Count }[] }[];
}

interface LootTable {
  pools?: { rolls?: Count; conditions?: Condition[]; entries?: Entry[] }[];
}

const VANILLA_DROPS: Record<string, string> = {
  "minecraft:stone": "minecraft:cobblestone",
  "minecraft:grass_block": "minecraft:dirt",
};

function roll(count: Count = 1): number {
  return typeof count === "number" ? count : randomInteger(count.min, count.max);
}

function matchesTool(condition: Condition, tool: Item): boolean {
  const tagged = (tag: string): boolean => itemType(tool.id).tags.includes(tag);
  const enchanted = (condition.enchantments ?? []).every(({ enchantment, levels }) => {
    const level = tool.enchantments[qualify(enchantment)] ?? 0;
    return level >= (levels?.range_min ?? 1) && level <= (levels?.range_max ?? Infinity);
  });
  return (
    enchanted &&
    qualify(condition.item ?? tool.id) === tool.id &&
    (condition["minecraft:match_tool_filter_any"]?.some(tagged) ?? true) &&
    (condition["minecraft:match_tool_filter_all"]?.every(tagged) ?? true) &&
    !condition["minecraft:match_tool_filter_none"]?.some(tagged)
  );
}

function passes(conditions: Condition[] | undefined, tool: Item | undefined): boolean {
  return (conditions ?? []).every((condition) => {
    const name = shorten(condition.condition);
    if (name === "match_tool") return tool !== undefined && matchesTool(condition, tool);
    if (name === "random_chance") return worldRandom() < (condition.chance ?? 1);
    if (name !== "survives_explosion") report(`The engine does not implement the loot condition "${name}".`);
    return true;
  });
}

function rollEntry({ type, name = "", functions = [] }: Entry, tool: Item | undefined): Item[] {
  if (type === "empty") return [];
  if (type === "loot_table") return rollTable(name, tool);
  if (!ITEM_IDS.all.has(qualify(name))) {
    report(`A loot table names the unknown item "${name}".`);
    return [];
  }
  let amount = 1;
  const enchantments: Record<string, number> = {};
  for (const step of functions) {
    const kind = shorten(step.function);
    if (kind === "set_count") amount = roll(step.count);
    else if (kind === "specific_enchants")
      for (const { id, level } of step.enchants ?? []) enchantments[qualify(id)] = roll(level);
    else if (kind !== "explosion_decay") report(`The engine does not implement the loot function "${kind}".`);
  }
  return amount > 0 ? [{ ...newItem(qualify(name), amount), enchantments }] : [];
}

function pick(entries: Entry[]): Entry | undefined {
  let ticket = worldRandom() * entries.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return entries.find(({ weight = 1 }) => (ticket -= weight) < 0);
}

export function rollTable(path: string, tool?: Item): Item[] {
  const table = setup.content.lootTables[path] as LootTable | undefined;
  if (!table) report(`Unknown loot table "${path}".`);
  return (table?.pools ?? [])
    .filter((pool) => passes(pool.conditions, tool))
    .flatMap(({ rolls, entries = [] }) =>
      Array.from({ length: roll(rolls) }, () => pick(entries.filter((entry) => passes(entry.conditions, tool)))),
    )
    .flatMap((entry) => (entry ? rollEntry(entry, tool) : []));
}

export function lootOf(block: Permutation, tool?: Item): Item[] {
  const silk = tool?.enchantments["minecraft:silk_touch"] !== undefined;
  const table = block.components["minecraft:loot"];
  if (typeof table === "string" && !silk) return rollTable(table, tool);
  const id = silk ? block.id : (VANILLA_DROPS[block.id] ?? block.id);
  return ITEM_IDS.all.has(id) && id !== "minecraft:air" ? [newItem(id)] : [];
}
