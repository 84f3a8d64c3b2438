/** Reads from disk all that the studies need. */
import { loadDesign } from "../shared/balance/load-balance.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import { projectPath } from "../shared/io/project.ts";
import { countBlocks } from "../shared/structures/cells.ts";
import { readStructureFile } from "../shared/structures/read-file.ts";
import type { StudyInput } from "./study.ts";

export function loadStudyInput(options: BalanceOptions): StudyInput {
  const { structure } = readStructureFile(projectPath("structures", "energatives", "meteorite.mcstructure"));
  return { ...loadDesign(options), meteorite: countBlocks(structure) };
}
