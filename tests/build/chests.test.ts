import { expect, it } from "vitest";
import { PAPERS } from "../../scripts/content/documents.ts";
import { MATERIALS } from "../../scripts/content/elements.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { readStructureFile } from "../../tools/shared/structures/read-file.ts";
import { DESIGN } from "../support/design.ts";

const poolsOf = (file) => DESIGN.loot[/chests.[a-z_]+/.exec(file)[0]];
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
  const certain = poolsIn(site).filter(({ rolls }) => rolls[0] >= 1);
  const isCertain = (kind) => certain.some(({ entries }) => entries.every(({ id }) => id?.includes(kind)));
  expect(kinds.filter((kind) => !isCertain(kind))).toEqual([]);
});

it("no chest holds an active element", () => {
  const active = MATERIALS.filter(({ efClass }) => efClass).map(({ dust }) => dust.id.replace(/_dust$/, ""));
  const names = Object.values(DESIGN.loot)
    .flat()
    .flatMap(({ entries }) => entries.flatMap(({ id }) => id ?? []));
  expect(active).toHaveLength(5);
  expect(names.filter((name) => [...active, "energatives:bes"].some((stem) => name.startsWith(stem)))).toEqual([]);
});
