import { describeChanges, loadDesign } from "../shared/balance/load-balance.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import { buildPacks } from "../build/build-packs.ts";
import { deployPacks } from "./apply.ts";
import type { Target } from "./plan.ts";
import { describeSummary } from "./summary.ts";

export interface DeployOptions extends BalanceOptions, Target {
  readonly json?: boolean;
}

export async function runDeploy(options: DeployOptions): Promise<void> {
  const design = loadDesign(options);
  const { balance } = design;
  const summary = deployPacks(await buildPacks(design, options.preset), options, describeChanges(balance));
  console.log(options.json ? JSON.stringify(summary) : describeSummary(summary).join("\n"));
}
