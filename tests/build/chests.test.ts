import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAPERS } from "../../scripts/content/documents.ts";
import { MATERIALS } from "../../scripts/content/elements.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { readStructureFile } from "../../tools/shared/structures/read-file.ts";

const FOLDER = "loot_tables/energatives/chests";
const poolsOf = (table) => JSON.parse(readFileSync(projectPath("behavior_pack", table), "utf8")).pools;
const papers = (icon) => PAPERS.filter((paper) => paper.icon === icon).map(({ id }) => id);

function poolsIn(site) {
  const { structure } = readStructureFile(projectPath("structures", "energatives", `${site}.mcstructure`));
  return [...structure.blockEntities.values()].flatMap(({ LootTable: table }) => (table ? poolsOf(table) : []));
}

it.each([
  ["bunker", ["rusty_cartridge", "mk0_", "milk_bucket", ...papers("bunker_document")]],
  [
    "mine_zero",
    ["helium", "reactor_blueprint", "charge_table_blueprint", "schematic", ":iridium", ...papers("project_document")],
  ],
])("the chests of %s cannot roll without its headline loot", (site, kinds) => {
  const certain = poolsIn(site).filter(({ rolls }) => (rolls.min ?? rolls) >= 1);
  const isCertain = (kind) => certain.some(({ entries }) => entries.every(({ name }) => name?.includes(kind)));
  expect(kinds.filter((kind) => !isCertain(kind))).toEqual([]);
});

it("no chest holds an active element", () => {
  const active = MATERIALS.filter(({ efClass }) => efClass).map(({ dust }) => dust.id.replace(/_dust$/, ""));
  const names = readdirSync(projectPath("behavior_pack", FOLDER))
    .flatMap((file) => poolsOf(`${FOLDER}/${file}`))
    .flatMap(({ entries }) => entries.flatMap(({ name }) => name ?? []));
  expect(active).toHaveLength(5);
  expect(names.filter((name) => [...active, "energatives:bes"].some((stem) => name.startsWith(stem)))).toEqual([]);
});
