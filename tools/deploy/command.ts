import { checkedBuild, type CheckedBuildOptions } from "../check/checked-build.ts";
import { describeChanges, loadDesign } from "../shared/balance/load-balance.ts";
import { deployPacks } from "./apply.ts";
import type { Target } from "./plan.ts";
import { describeSummary } from "./summary.ts";

export interface DeployOptions extends CheckedBuildOptions, Target {
  readonly json?: boolean;
}

export async function runDeploy(options: DeployOptions): Promise<void> {
  const design = loadDesign(options);
  const summary = deployPacks(await checkedBuild(design, options), options, describeChanges(design.balance));
  const { changedEntries } = design;
  console.log(
    options.json ? JSON.stringify({ ...summary, changedEntries }) : describeSummary(summary, changedEntries).join("\n"),
  );
}
