/** The loot tables of the sites' chests and of the ores. */
import type { LootEntry, LootPool, Tables } from "../../../scripts/content/design.ts";
import { jsonFile, type PackFile } from "../../build/files.ts";
import { amountJson, countFunctions } from "../../build/loot.ts";
import { ENCHANTMENTS } from "../../shared/design/enchantments.ts";
import { InputError } from "../../shared/io/input-error.ts";
import type { Pack } from "../../shared/packs.ts";
import { itemOf } from "../items.ts";
import { ASSETS } from "../layout.ts";

/** 1.12.2 has no function for a chosen enchantment, so the tag is written out. One that it lacks is left off. */
function enchantFunctions({ id, enchantments = {} }: LootEntry): object[] {
  const list = Object.entries(enchantments).flatMap(([name, level]) => {
    const classicId = ENCHANTMENTS[name]?.classicId;
    return classicId === undefined ? [] : `{id:${classicId}s,lvl:${level}s}`;
  });
  const field = id === "minecraft:enchanted_book" ? "StoredEnchantments" : "ench";
  return list.length > 0 ? [{ function: "set_nbt", tag: `{${field}:[${list.join(",")}]}` }] : [];
}

function entryOf(entry: LootEntry): object {
  const { id, weight } = entry;
  if (id === undefined) return { type: "empty", weight };
  const { item, data } = itemOf(id);
  const variant = data > 0 ? [{ function: "set_data", data }] : [];
  return {
    type: "item",
    name: item,
    weight,
    functions: [...countFunctions(entry), ...variant, ...enchantFunctions(entry)],
  };
}

/** Forge refuses a mod's table unless each pool has a name, and each entry one that is unique in its pool. */
export function lootFiles({ loot }: Tables, pack: Pack): PackFile[] {
  const tables = { nothing: [], ...loot };
  for (const file of pack.keys()) {
    const table = /^loot_tables\/energatives\/(.*)\.json$/.exec(file)?.[1];
    if (table === undefined || table in tables) continue;
    throw new InputError(`behavior_pack/${file}: a table is ported only from data/design/loot.jsonc. Move it there.`);
  }
  return Object.entries<readonly LootPool[]>(tables).map(([table, pools]) =>
    jsonFile(`${ASSETS}/loot_tables/${table}.json`, {
      pools: pools.map(({ name, rolls, entries }) => ({
        name,
        rolls: amountJson(rolls),
        entries: entries.map((entry, index) => ({ entryName: `entry${index}`, ...entryOf(entry) })),
      })),
    }),
  );
}
