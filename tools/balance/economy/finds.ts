/** What the world holds before anyone makes anything, read from the structure files and the loot tables. */
import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import type { StructureName } from "../../../scripts/content/sites.ts";
import { addStock } from "../../../scripts/rules/production.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { projectPath } from "../../shared/io/project.ts";
import { readJson } from "../../shared/io/read-json.ts";
import { countBlocks } from "../../shared/structures/cells.ts";
import { readStructureFile } from "../../shared/structures/read-file.ts";

const MOST = z.union([z.number(), z.object({ max: z.number() }).transform(({ max }) => max)]);
const ENTRY = z.object({
  type: z.enum(["item", "empty"]),
  name: z.string().optional(),
  // Any other function could change the count in a way that is not modelled here.
  functions: z.array(z.object({ function: z.literal("set_count"), count: MOST })).default([]),
});
const TABLE = z.object({ pools: z.array(z.object({ rolls: MOST, entries: z.array(ENTRY) })) });

/** The most of each item that a loot table can give. */
export function mostFrom(table: string): Stock {
  const { pools } = TABLE.parse(getNodeValue(readJson(projectPath("behavior_pack", table)).root));
  const lots = pools.flatMap(({ rolls, entries }) =>
    entries.flatMap(({ name, functions }) => (name ? [{ [name]: rolls * (functions.at(-1)?.count ?? 1) }] : [])),
  );
  return lots.reduce<Stock>((all, lot) => addStock(all, lot), {});
}

export function blocksIn(name: StructureName): Stock {
  return countBlocks(readStructureFile(projectPath("structures", "energatives", `${name}.mcstructure`)).structure);
}
