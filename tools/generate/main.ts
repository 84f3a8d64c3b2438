/** `npm run generate`: rewrites the committed files that are derived from others. Tests fail when one is stale. */
import { writeFileSync } from "node:fs";
import { loadDesign } from "../shared/balance/load-balance.ts";
import { projectPath } from "../shared/io/project.ts";
import { balanceDoc } from "./balance-doc.ts";
import { balanceFiles } from "./balance-files.ts";
import { checklistDoc } from "./checklist-doc.ts";
import { designDoc } from "./design-doc.ts";
import { designSchemas } from "./design-schemas.ts";
import { engineTables } from "./engine-tables.ts";
import { evidenceDoc } from "./evidence-doc.ts";

const design = loadDesign({});
for (const [file, content] of [
  ...balanceFiles(),
  ...balanceDoc(),
  ...checklistDoc(),
  ...designDoc(design),
  ...designSchemas(design),
  ...engineTables(),
  ...evidenceDoc(),
]) {
  writeFileSync(projectPath(file), content);
  console.log(file);
}
