/** The child's side of `build-child.ts`. */
import { checkedBuild, type CheckedBuildOptions } from "../check/checked-build.ts";
import { describeChanges, loadDesign } from "../shared/balance/load-balance.ts";
import type { BuildResult } from "./build-child.ts";

export async function runServeBuild(options: CheckedBuildOptions): Promise<void> {
  const design = loadDesign(options);
  const result: BuildResult = { packs: await checkedBuild(design, options), changes: describeChanges(design.balance) };
  process.send?.(result);
}
