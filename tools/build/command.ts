import path from "node:path";
import { describeChanges, loadDesign, type BalanceOptions } from "../shared/balance/load-balance.ts";
import { assertOutFolder } from "../shared/io/out-folder.ts";
import { buildPacks } from "./build-packs.ts";
import { READY_WORLD, writePacks } from "./write-packs.ts";

export interface BuildOptions extends BalanceOptions {
  readonly out: string;
  readonly json?: boolean;
}

export async function runBuild(options: BuildOptions): Promise<void> {
  assertOutFolder(options.out, "tree");
  const design = loadDesign(options);
  const { balance, changedEntries } = design;
  const packs = await buildPacks(design, options.preset);
  const addon = writePacks(packs, options.out);
  const world = path.join(options.out, READY_WORLD);
  const files = packs.behavior.size + packs.resource.size;
  const changes = describeChanges(balance);

  if (options.json) {
    console.log(JSON.stringify({ ok: true, addon, world, files, changes, changedEntries }));
    return;
  }
  console.log(`Built ${addon} (${files} files).`);
  console.log(`To play at once, open ${world}.`);
  for (const change of changes) console.log(`  ${change.key}: ${String(change.default)} → ${String(change.value)}`);
  for (const entry of changedEntries) console.log(`  ${entry}: changed by the preset, and baked into the packs`);
}
