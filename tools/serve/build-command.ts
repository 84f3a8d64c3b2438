/** The child's side of `build-child.ts`. */
import { buildPacks } from "../build/build-packs.ts";
import { checkPacks } from "../check/check-packs.ts";
import { describeFinding } from "../check/command.ts";
import { describeChanges, loadDesign } from "../shared/balance/load-balance.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import type { BuildResult } from "./build-child.ts";

export async function runServeBuild(options: BalanceOptions): Promise<void> {
  const design = loadDesign(options);
  const { balance } = design;
  const packs = await buildPacks(design, options.preset);
  const findings = await checkPacks(packs);
  const result: BuildResult =
    findings.length > 0
      ? { error: findings.map((finding) => describeFinding("", finding)).join("\n") }
      : { packs, changes: describeChanges(balance) };
  process.send?.(result);
}
