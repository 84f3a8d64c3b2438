import { unknownAmong, type Findings, type Mention } from "../finding.ts";
import { componentsNamed } from "../index/definitions.ts";
import { mentionsIn } from "../index/json-node.ts";
import { BP, type PackIndex } from "../index/pack-index.ts";
import { checkItemIds } from "./ids.ts";

export function checkLootPaths({ lootTables, vanilla }: PackIndex, paths: readonly Mention[]): Findings {
  const ours = lootTables.map(({ file }) => file.slice(BP.length));
  return unknownAmong(vanilla.resources("loot-table", "loot table", "lootTables", ours), paths);
}

export function* checkLoot(index: PackIndex): Findings {
  const entries = index.lootTables.flatMap((table) => table.findAll("entries")).flatMap(({ children }) => children);
  const namesOf = (type: string): Mention[] =>
    mentionsIn(entries.filter((entry) => entry.get("type").text === type).map((entry) => entry.get("name")));
  yield* checkItemIds(index, namesOf("item"));
  yield* checkLootPaths(index, [...namesOf("loot_table"), ...mentionsIn(componentsNamed(index.blocks, "loot"))]);
}
