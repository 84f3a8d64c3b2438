import type { BuiltBalance } from "../../../scripts/rules/balance/built.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { shortNameOf } from "../io/find-file.ts";
import { readAssignments } from "./assignments.ts";
import { DEFAULT_PRESET, describeChanges, loadBalance, presetFiles, PRESETS } from "./load-balance.ts";

/**
 * The balance data in the bundle: enough to stamp each log line with the balance in force, and to switch presets live.
 */
export function builtBalance(balance: Balance, preset = DEFAULT_PRESET): BuiltBalance {
  const presets = [...presetFiles()].map(([name, file]) => [name, Object.fromEntries(readAssignments(file))] as const);
  return {
    defaults: loadBalance({}),
    preset: shortNameOf(PRESETS, preset),
    changes: Object.fromEntries(describeChanges(balance).map(({ key, value }) => [key, value])),
    presets: { [DEFAULT_PRESET]: {}, ...Object.fromEntries(presets) },
  };
}
