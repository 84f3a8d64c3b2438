/** Regolith runs a filter in a scratch folder that holds `BP` and `RP`, then exports those two. */
import { loadDesign, type BalanceOptions } from "../shared/balance/load-balance.ts";
import { InputError } from "../shared/io/input-error.ts";
import { writeOutput } from "../shared/io/write-output.ts";
import { buildPacks } from "./build-packs.ts";

export async function runRegolithFilter(options: BalanceOptions): Promise<void> {
  if (!process.env.ROOT_DIR || !process.env.FILTER_DIR) {
    throw new InputError("this command is for Regolith to run. Use `regolith run` or `energatives build`.");
  }
  const scratch = process.cwd();
  // A preset's path starts from the project, where the user typed it.
  process.chdir(process.env.ROOT_DIR);
  const packs = await buildPacks(loadDesign(options), options.preset);
  const folders = new Map([
    ["RP", packs.resource],
    ["BP", packs.behavior],
  ]);
  writeOutput({ root: scratch, command: "regolith", packs: folders });
}
