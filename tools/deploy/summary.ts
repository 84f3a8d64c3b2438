/** What a deployment did, as `--json` prints it and as a person reads it. */
import type { Change } from "../shared/balance/load-balance.ts";
import { describeMoves, type Move } from "../shared/io/write-output.ts";
import type { Plan, PlannedPack } from "./plan.ts";
import type { Advice } from "./settings.ts";

export interface Summary {
  readonly ok: true;
  readonly world: string;
  readonly folder: string;
  /** Whether any file was written or moved. */
  readonly changed: boolean;
  readonly packs: readonly PlannedPack[];
  readonly setAside: readonly Move[];
  /** Files of the old packs that were edited, or may have been. */
  readonly keptFiles: readonly Move[];
  readonly logSettings: readonly (Advice & { readonly changed: boolean })[];
  readonly clientSettings: readonly Advice[];
  readonly changes: readonly Change[];
  readonly notes: readonly string[];
}

export function summarize(
  plan: Plan,
  enableLogs: boolean,
  changes: readonly Change[],
  keptFiles: readonly Move[],
): Summary {
  const { world, packs, copies, texts, logSettings, clientSettings } = plan;
  const changed = texts.size > 0 || copies.length > 0 || packs.some((pack) => pack.changed);
  const restart = changed
    ? "Restart the server to load the changes."
    : "Nothing changed. Restart the server if it has been running since before the last deployment.";
  return {
    ok: true,
    world: world.name,
    folder: world.folder,
    changed,
    packs: packs.map(({ side, folder, uuid, version, changed }) => ({ side, folder, uuid, version, changed })),
    setAside: copies.map(({ from, to }) => ({ from, to })),
    keptFiles,
    logSettings: logSettings.map((item) => ({ ...item, ok: item.ok || enableLogs, changed: !item.ok && enableLogs })),
    clientSettings,
    changes,
    notes: [...plan.notes, restart],
  };
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

function describeSetting({ key, wanted, found, ok, reason, changed }: Advice & { readonly changed?: boolean }): string {
  if (ok && !changed) return `${key}=${found ?? wanted} (already set)`;
  return `${key}=${wanted} (${changed ? "changed, was" : "currently"} ${found === "" ? "empty" : (found ?? "not set")}): ${reason}`;
}

export function describeSummary(summary: Summary, changedEntries: readonly string[] = []): string[] {
  const { world, packs, changes, setAside, keptFiles, logSettings, clientSettings, notes } = summary;
  const hint = logSettings.every(({ ok }) => ok) ? "" : "; --enable-logs sets them";
  return [
    ...section(
      `Deployed to "${world}":`,
      packs.map(({ folder, version, changed }) => `${folder} ${version.join(".")}${changed ? "" : " (unchanged)"}`),
    ),
    ...section(
      "Balance:",
      changes.map((change) => `${change.key}: ${String(change.default)} → ${String(change.value)}`),
    ),
    ...section("Design, baked into the packs:", changedEntries),
    ...section(
      "Moved aside other copies of the add-on, which the server might have loaded instead:",
      setAside.map(({ from, to }) => `${from} → ${to}`),
    ),
    ...section("Set aside files that may hold your changes:", describeMoves(keptFiles)),
    ...section(`The logs need these in server.properties${hint}:`, logSettings.map(describeSetting)),
    ...section("For the players, consider:", clientSettings.map(describeSetting)),
    ...notes,
  ];
}
