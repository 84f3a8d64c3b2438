import { isDeepStrictEqual } from "node:util";
import type { Design } from "../../../scripts/content/design.ts";
import type { BuiltBalance } from "../../../scripts/rules/balance/built.ts";
import { balanceOf, differences, settingsWith, valuesOf } from "../../../scripts/rules/balance/keys.ts";
import { PARTS } from "../design/entries.ts";
import { loadTables } from "../design/load-tables.ts";
import { shortNameOf } from "../io/find-file.ts";
import { readAssignments } from "./assignments.ts";
import { DEFAULT_PRESET, loadBalance, presetFiles, PRESETS } from "./load-balance.ts";

/**
 * The balance data in the bundle: enough to stamp each log line with the balance in force, and to switch presets live.
 */
export function builtBalance(design: Design, preset = DEFAULT_PRESET): BuiltBalance {
  const [values, shipped] = [valuesOf(design.balance), valuesOf(loadBalance({}))];
  // The keys that a preset's own processes bring have no other default than the built one.
  const defaults = new Map([...values].map(([key, value]) => [key, shipped.get(key) ?? value]));
  const files = new Map<string, string | undefined>([[DEFAULT_PRESET, undefined], ...presetFiles()]);
  const presets = [...files].map(([name, file]) => {
    const { design: other, costs } = loadTables(file);
    const typed = file === undefined ? [] : readAssignments(file, settingsWith(costs.keys()));
    const tables = PARTS.filter((part) => !isDeepStrictEqual(other[part], design[part]));
    return { name, assignments: Object.fromEntries([...costs, ...typed]), tables };
  });
  return {
    defaults: balanceOf(defaults),
    preset: shortNameOf(PRESETS, preset),
    changes: Object.fromEntries(differences(defaults, values).map(({ key, to }) => [key, to])),
    presets: Object.fromEntries(presets.map(({ name, assignments }) => [name, assignments])),
    otherTables: Object.fromEntries(
      presets.flatMap(({ name, tables }) => (tables.length > 0 ? [[name, tables] as const] : [])),
    ),
  };
}
