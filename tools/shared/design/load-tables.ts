import type { Design } from "../../../scripts/content/design.ts";
import type { Values } from "../../../scripts/rules/balance/keys.ts";
import { projectPath } from "../io/project.ts";
import { readText } from "../io/read-text.ts";
import { fileOf, PARTS, readEntries, readPresetEntries, withChanges, type Entry } from "./entries.ts";
import { readTables, REQUIRED } from "./tables.ts";

export const DESIGN_FOLDER = projectPath("data", "design");

interface LoadedTables {
  readonly design: Omit<Design, "balance">;
  /** The balance keys that the processes bring, with their values. */
  readonly costs: Values;
}

function readChanged(folder: string, changes: readonly Entry[]): LoadedTables {
  for (const change of changes) {
    const isNeeded = change.isRemoval && REQUIRED[change.part]?.includes(change.name);
    if (isNeeded) change.refuse([], "the script needs this entry, so it cannot be removed.");
  }
  const entries = withChanges(readEntries(folder), changes);
  const { tables, costs } = readTables(entries, (part) => fileOf(part, folder));
  const places = Object.fromEntries([...entries, ...changes].map(({ label, place }) => [label, place]));
  return { design: { ...tables, places, changedEntries: changes.map(({ label }) => label) }, costs };
}

/** One command loads the unchanged tables many times: as the defaults, and for each preset that has only numbers. */
let unchanged: { readonly source: string; readonly tables: LoadedTables } | undefined;

/** The files in `folder`, then what the preset's file changes. */
export function loadTables(presetFile?: string, folder = DESIGN_FOLDER): LoadedTables {
  const changes = presetFile === undefined ? [] : readPresetEntries(presetFile);
  if (changes.length > 0) return readChanged(folder, changes);
  const source = JSON.stringify([folder, ...PARTS.map((part) => readText(fileOf(part, folder)))]);
  if (unchanged?.source !== source) unchanged = { source, tables: readChanged(folder, []) };
  return unchanged.tables;
}
