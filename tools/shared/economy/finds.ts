/** What the world holds before anyone makes anything. */
import type { Tables } from "../../../scripts/content/design.ts";
import { addStock, type Stock } from "../../../scripts/rules/production.ts";

/** The most of each item that a loot table can give. `file` is its path in the pack. */
export function mostFrom(file: string, { loot }: Tables): Stock {
  const pools = loot[file.replace(/^loot_tables\/energatives\/|\.json$/g, "")] ?? [];
  const lots = pools.flatMap(({ rolls, entries }) =>
    entries.flatMap(({ id, count }) => (id ? [{ [id]: rolls[1] * count[1] }] : [])),
  );
  return lots.reduce<Stock>((all, lot) => addStock(all, lot), {});
}
