import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { projectPath } from "../../tools/shared/io/project.ts";

export const DESIGN = loadDesign({});
export const {
  recipes: RECIPES,
  processes: PROCESSES,
  kits: KITS,
  effects: PHASE_EFFECTS,
  suits: SUIT_TRAITS,
} = DESIGN;
export const MACHINE_IDS = Object.values(DESIGN.machines).map(({ id }) => id);

/** As an editor would use a schema in `data`, with the files that it refers to. */
export function schemaValidator(name) {
  const ajv = new Ajv({ strict: false });
  for (const file of [
    "balance.schema.json",
    ...readdirSync(projectPath("data/schemas")).map((each) => `schemas/${each}`),
  ])
    ajv.addSchema(JSON.parse(readFileSync(projectPath("data", file), "utf8")), `file:///${file}`);
  return ajv.getSchema(`file:///${name}`);
}
