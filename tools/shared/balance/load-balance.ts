import type { Design } from "../../../scripts/content/design.ts";
import {
  balanceOf,
  differences,
  misorderedKeys,
  SETTINGS,
  settingsWith,
  valuesOf,
} from "../../../scripts/rules/balance/keys.ts";
import type { Values } from "../../../scripts/rules/balance/keys.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import type { SettingValue } from "../../../scripts/rules/balance/setting.ts";
import { presetDesignOf, readPresetEntries } from "../design/entries.ts";
import { loadTables } from "../design/load-tables.ts";
import { filesByName, findFile, type DataFolder } from "../io/find-file.ts";
import { InputError } from "../io/input-error.ts";
import { projectPath } from "../io/project.ts";
import { parseAssignment, readAssignments } from "./assignments.ts";

export const PRESETS: DataFolder = { noun: "preset", folder: projectPath("data", "presets"), extension: /\.json$/i };
/** The name of `data/balance.json` itself. */
export const DEFAULT_PRESET = "default";

export interface BalanceOptions {
  readonly preset?: string;
  readonly set?: readonly string[];
}

export interface Change {
  readonly key: string;
  readonly value: SettingValue;
  readonly default: SettingValue;
}

function readDefaults(): Values {
  const file = projectPath("data", "balance.json");
  const values = readAssignments(file);
  const missing = [...SETTINGS.keys()].filter((key) => !values.has(key));
  if (missing.length > 0) throw new InputError(`${file}: no value for ${missing.join(", ")}.`);
  return values;
}

/** Those in `data/presets`, by name in lower case. */
export function presetFiles(): Map<string, string> {
  return filesByName(PRESETS);
}

function presetFileOf(preset: string | undefined): string | undefined {
  const isDefault = preset?.toLowerCase() === DEFAULT_PRESET && !presetFiles().has(DEFAULT_PRESET);
  return preset === undefined || isDefault ? undefined : findFile(PRESETS, preset);
}

/** `data/design` and `data/balance.json`, then the preset, then each `--set`. */
export function loadDesign({ preset, set = [] }: BalanceOptions): Design {
  const file = presetFileOf(preset);
  const { design, costs } = loadTables(file);
  const settings = settingsWith(costs.keys());
  const values = new Map([
    ...readDefaults(),
    ...costs,
    ...(file === undefined ? [] : readAssignments(file, settings)),
    ...set.map((pair) => parseAssignment(pair, settings)),
  ]);
  const pair = misorderedKeys(values);
  if (pair) {
    const [low, high] = pair.map((key) => `${key} (${String(values.get(key))})`) as [string, string];
    throw new InputError(`balance: ${low} may not be above ${high}.`);
  }
  return { ...design, balance: balanceOf(values) };
}

/** What a new preset with the same design starts from: its `design`, and the balance when it sets no key. */
export function loadPresetBase(preset: string | undefined): { readonly design?: object; readonly defaults: Balance } {
  const file = presetFileOf(preset);
  return {
    design: presetDesignOf(file === undefined ? [] : readPresetEntries(file)),
    defaults: balanceOf(new Map([...readDefaults(), ...loadTables(file).costs])),
  };
}

export function loadBalance(options: BalanceOptions): Balance {
  return loadDesign(options).balance;
}

export function describeChanges(balance: Balance): Change[] {
  return differences(valuesOf(loadBalance({})), valuesOf(balance)).map(({ key, from, to }) => ({
    key,
    value: to,
    default: from,
  }));
}
