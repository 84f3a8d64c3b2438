import type { StructureName } from "../../../scripts/content/sites.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { projectPath } from "../../shared/io/project.ts";
import { countBlocks } from "../../shared/structures/cells.ts";
import { readStructureFile } from "../../shared/structures/read-file.ts";

export function blocksIn(name: StructureName): Stock {
  return countBlocks(readStructureFile(projectPath("structures", "energatives", `${name}.mcstructure`)).structure);
}
