/** All that the terminal, the page and `--json` say about a set of logs. */
import { sum } from "d3-array";
import { countOf } from "../shared/report/format.ts";
import type { Balances, Resolved } from "./balances.ts";
import type { ChecklistSummary } from "./checklist.ts";
import { MAX_GROUPS, type Group, type Groups } from "./groups.ts";
import { plainText } from "./plain-text.ts";
import type { PresetFolder } from "./presets.ts";
import type { FileCount, LogReader, Origin } from "./read-log.ts";
import { describeValue } from "./tally.ts";
import { MAX_TESTERS, type Tester } from "./testers.ts";
import { SETTINGS_ADVICE, unreadableFiles } from "./wording.ts";

export interface GroupSummary extends Resolved, Pick<Group, "name" | "first" | "last" | "events" | "played" | "tally"> {
  readonly title: string;
  readonly latest: boolean;
  readonly presetFile?: string;
}

export interface Summary
  extends Pick<LogReader, "faults" | "warnings" | "complaints">, Pick<Groups, "counts" | "dropped"> {
  readonly files: readonly FileCount[];
  readonly events: number;
  readonly duplicates: number;
  readonly groups: readonly GroupSummary[];
  readonly latest?: Origin & { readonly name: string; readonly presetFile?: string };
  readonly checklist: ChecklistSummary;
  readonly testers: readonly Tester[];
  readonly notices: readonly string[];
}

const CHANGES_IN_TITLE = 3;

function titleOf({ preset, liveChanges, refused }: Resolved): string {
  const changes = [...liveChanges.map(({ key, to }) => [key, to] as const), ...Object.entries(refused)];
  const named = changes.slice(0, CHANGES_IN_TITLE).map(([key, value]) => `${key}=${describeValue(value)}`);
  const more = changes.length > named.length ? ` and ${changes.length - named.length} more` : "";
  return plainText(named.length > 0 ? `${preset} + ${named.join(", ")}${more}` : preset);
}

function balanceNotices({ name, refused, misordered }: GroupSummary): string[] {
  const keys = plainText(Object.keys(refused).join(", "));
  if (misordered) return [`${name} has no preset file: ${misordered[0]} may not be above ${misordered[1]}.`];
  return keys ? [`The preset ${name} leaves out what this version does not accept: ${keys}.`] : [];
}

function readingNotices({ files, seen, complaints }: LogReader, { dropped, latest, testers }: Groups): string[] {
  return [
    ...unreadableFiles(files),
    ...files
      .filter(({ ours, error }) => ours === 0 && error === undefined)
      .map(({ file }) => `${file} has no line from the add-on.`),
    !latest &&
      `No event could be read. ${complaints.load.total > 0 ? "Fix the loading error first." : SETTINGS_ADVICE}`,
    seen.isFull && "There are too many lines to remember, so one that is in two files may be counted twice.",
    testers.unlisted > 0 &&
      `Only the first ${MAX_TESTERS} testers are listed. The others' ${countOf(testers.unlisted, "line")} are in logs.csv.`,
    dropped.groups > 0 &&
      `Only the ${MAX_GROUPS} most recent balances with play, and as many without, get a group. ` +
        `The groups leave out ${countOf(dropped.events, "event")}, which the totals and the CSV include.`,
  ].filter((notice) => notice !== false);
}

/** Also writes the presets, since their file names are part of it. */
export function summarise(reader: LogReader, groups: Groups, balances: Balances, folder: PresetFolder): Summary {
  const { latest, counts, dropped } = groups;
  const last = latest && balances.resolve(latest.group.stamp);
  const latestFile = last && folder.writeLatest(last.misordered ? undefined : last);

  const summaries = groups.finish().map((group): GroupSummary => {
    const { name, first, events, played, tally } = group;
    const balance = balances.resolve(group.stamp);
    const isLatest = group === latest?.group;
    const presetFile = (played || isLatest) && !balance.misordered ? folder.write(name, balance) : undefined;
    const title = titleOf(balance);
    return { name, title, latest: isLatest, played, presetFile, ...balance, events, first, last: group.last, tally };
  });
  return {
    files: reader.files,
    events: sum(reader.files, ({ events }) => events),
    duplicates: sum(reader.files, ({ duplicates }) => duplicates),
    counts,
    latest: latest && { name: latest.group.name, presetFile: latestFile, ...latest.entry.origin },
    groups: summaries,
    checklist: groups.checklist.summarise(),
    testers: groups.testers.summarise((stamp) => balances.predict(stamp)),
    dropped,
    faults: reader.faults,
    warnings: reader.warnings,
    complaints: reader.complaints,
    notices: [
      ...readingNotices(reader, groups),
      ...folder.notices,
      ...summaries.filter((group) => group.played || group.latest).flatMap(balanceNotices),
    ],
  };
}

/** Those that are known to be about our packs. */
export function countComplaints({ complaints }: Summary): number {
  return sum(Object.values(complaints), ({ total }) => total) - complaints.unattributed.total;
}

/** A balance that was only passed through while tuning is not worth a section. */
export function isNotable({ played, latest, tally }: GroupSummary): boolean {
  return played || latest || tally.notes.total > 0;
}
