import path from "node:path";
import { checkedBuild, type CheckedBuildOptions } from "../check/checked-build.ts";
import { describeChanges, loadDesign } from "../shared/balance/load-balance.ts";
import { assertOutFolder } from "../shared/io/out-folder.ts";
import { portBundle } from "./bundle.ts";
import { standInsFor } from "./missing.ts";
import { writeBundle } from "./write-bundle.ts";

export interface PortOptions extends CheckedBuildOptions {
  readonly out: string;
  readonly json?: boolean;
}

export async function runPort({ out, json, ...options }: PortOptions): Promise<void> {
  assertOutFolder(out, "tree");
  const design = loadDesign(options);
  const { balance, changedEntries } = design;
  const bundle = portBundle(design, await checkedBuild(design, options));
  const removed = writeBundle(bundle, out);
  const changes = describeChanges(balance);
  const missing = [...standInsFor(design)].filter(([, { status }]) => status === "missing").map(([id]) => id);

  if (json) {
    console.log(JSON.stringify({ ok: true, out, files: bundle.size, removed, changes, changedEntries, missing }));
    return;
  }
  console.log(`Wrote ${bundle.size} files for Java 1.12.2. Start at ${path.join(out, "README.md")}`);
  for (const change of changes) console.log(`  ${change.key}: ${String(change.default)} → ${String(change.value)}`);
  for (const entry of changedEntries) console.log(`  ${entry}: changed by the preset`);
  if (removed.length > 0) console.log(`Files of an earlier run that were removed: ${removed.length}.`);
  console.log(`HBM has nothing for these (see recipes.md): ${missing.join(", ")}.`);
}
