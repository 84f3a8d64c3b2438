import type { Amount, LootEntry, Tables } from "../../scripts/content/design.ts";
import { jsonFile, type PackFile } from "./files.ts";

/** As both editions write it. */
export function amountJson([min, max]: Amount): number | object {
  return min === max ? min : { min, max };
}

export function countFunctions({ count }: LootEntry): object[] {
  return count[1] > 1 ? [{ function: "set_count", count: amountJson(count) }] : [];
}

function entryJson(entry: LootEntry): object {
  const { id, weight, enchantments } = entry;
  if (id === undefined) return { type: "empty", weight };
  const enchants = Object.entries(enchantments ?? {}).map(([name, level]) => ({ id: name, level }));
  const functions = [...countFunctions(entry), ...(enchantments ? [{ function: "specific_enchants", enchants }] : [])];
  return { type: "item", name: id, weight, functions: functions.length > 0 ? functions : undefined };
}

export function lootFiles({ loot }: Tables): PackFile[] {
  return Object.entries(loot).map(([table, pools]) =>
    jsonFile(`loot_tables/energatives/${table}.json`, {
      pools: pools.map(({ rolls, entries }) => ({ rolls: amountJson(rolls), entries: entries.map(entryJson) })),
    }),
  );
}
