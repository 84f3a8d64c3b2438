/** The loot tables of the sites' chests and of the ores. */
import { z } from "zod";
import { jsonFile } from "../../build/files.ts";
import type { PackFile } from "../../build/files.ts";
import type { Pack } from "../../shared/packs.ts";
import { itemOf } from "../items.ts";
import { ASSETS } from "../layout.ts";
import { readPackJson } from "../pack-json.ts";

const FOLDER = "loot_tables/energatives/";

/** Strict, so that a condition or a function that is not carried over is refused and not dropped. */
const amount = z.union([z.number(), z.strictObject({ min: z.number(), max: z.number() })]);
const weight = z.number().default(1);
const ENTRY = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("empty"), weight }),
  z.strictObject({
    type: z.literal("item"),
    name: z.string(),
    weight,
    functions: z.array(z.strictObject({ function: z.literal("set_count"), count: amount })).default([]),
  }),
]);
const TABLE = z.strictObject({
  pools: z.array(z.strictObject({ rolls: amount, entries: z.array(ENTRY) })).default([]),
});

function entryOf(entry: z.output<typeof ENTRY>): object {
  if (entry.type === "empty") return entry;
  const { item, data } = itemOf(entry.name);
  return {
    ...entry,
    name: item,
    functions: [...entry.functions, ...(data > 0 ? [{ function: "set_data", data }] : [])],
  };
}

/** Forge refuses a mod's table unless each pool has a name, and each entry one that is unique in its pool. */
export function lootFiles(pack: Pack): PackFile[] {
  return [...pack.keys()]
    .filter((file) => file.startsWith(FOLDER))
    .map((file) => {
      const pools = readPackJson(pack, file, TABLE).pools.map(({ rolls, entries }, pool) => ({
        name: `pool${pool}`,
        rolls,
        entries: entries.map((entry, index) => ({ entryName: `entry${index}`, ...entryOf(entry) })),
      }));
      return jsonFile(file.replace(FOLDER, `${ASSETS}/loot_tables/`), { pools });
    });
}
