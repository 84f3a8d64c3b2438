/** Reads from disk all that the studies need. */
import type { StructureName } from "../../scripts/content/sites.ts";
import type { Stock } from "../../scripts/rules/production.ts";
import { loadDesign, type BalanceOptions } from "../shared/balance/load-balance.ts";
import { projectPath } from "../shared/io/project.ts";
import { countBlocks } from "../shared/structures/cells.ts";
import { readStructureFile } from "../shared/structures/read-file.ts";
import { loadAssumptions } from "./load-assumptions.ts";
import type { StudyInput } from "./study.ts";

function blocksIn(name: StructureName): Stock {
  return countBlocks(readStructureFile(projectPath("structures", "energatives", `${name}.mcstructure`)).structure);
}

/** The Mine's file is large, and no preset changes it. */
let sites: Pick<StudyInput, "meteorite" | "mine"> | undefined;

export function loadStudyInput(options: BalanceOptions): StudyInput {
  sites ??= { meteorite: blocksIn("meteorite"), mine: blocksIn("mine_zero") };
  return { ...loadDesign(options), ...sites, assumptions: loadAssumptions() };
}
