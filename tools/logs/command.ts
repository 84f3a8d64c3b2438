import { mkdirSync } from "node:fs";
import path from "node:path";
import { filesIn, kindOf, suggestFile } from "../shared/io/find-file.ts";
import { InputError } from "../shared/io/input-error.ts";
import { assertWritableFile, draftOf, removeDraft, removeIfEmpty } from "../shared/io/write-file.ts";
import { reportPath, writeReport } from "../shared/io/write-report.ts";
import { Balances } from "./balances.ts";
import { CsvFile, milestonesCsv } from "./csv.ts";
import { Groups } from "./groups.ts";
import { PresetFolder } from "./presets.ts";
import { LogReader } from "./read-log.ts";
import { renderLogs } from "./report/report.ts";
import { showSourceLines } from "./source-lines.ts";
import { summarise, type Summary } from "./summary.ts";
import { terminalText } from "./terminal.ts";
import { describeOrigin, SETTINGS_ADVICE, unreadableFiles } from "./wording.ts";

export interface LogsOptions {
  readonly out: string;
  readonly json?: boolean;
}

const LOG_NAME = /^ContentLog|\.log$/i;
const MILESTONES_FILE = "logs.milestones.csv";

/** A folder argument means all the logs in it. */
function logsAt(argument: string): string[] {
  const kind = kindOf(argument);
  if (kind === "file") return [argument];
  if (!kind) throw new InputError(`${argument}: no such file.${suggestFile(argument)}`);
  const names = filesIn(argument).filter((name) => LOG_NAME.test(name));
  if (names.length === 0)
    throw new InputError(`${argument}: this is a folder with no ContentLog* or *.log file in it.`);
  return names.map((name) => path.join(argument, name));
}

async function readAll(files: readonly string[], csvFile: string, presets: PresetFolder): Promise<Summary> {
  const balances = new Balances();
  const groups = new Groups();
  const csv = new CsvFile(csvFile);
  const reader = new LogReader((entry) => {
    const identity = balances.identify(entry.data.balance);
    groups.add(entry, identity);
    csv.add(entry, identity.name);
  });
  for (const file of files) await reader.read(file);
  csv.flush();

  if (reader.files.every(({ ours }) => ours === 0)) {
    const unreadable = unreadableFiles(reader.files);
    if (unreadable.length === files.length) throw new InputError(unreadable.join("\n"));
    const [quoted] = reader.faults.quoted.items;
    const advice = quoted
      ? `${describeOrigin(quoted)} has its prefix, but after text that the server does not write: ${quoted.detail}`
      : SETTINGS_ADVICE;
    throw new InputError([`${files.join(", ")}: no line from the add-on. ${advice}`, ...unreadable].join("\n"));
  }
  const mapNotices = await showSourceLines(reader);
  const summary = summarise(reader, groups, balances, presets);
  return { ...summary, notices: [...summary.notices, ...mapNotices] };
}

export async function runLogs(names: string[], { out, json }: LogsOptions): Promise<void> {
  const files = names.flatMap(logsAt);
  const presets = new PresetFolder(path.join(out, "presets"));
  const [report, csv] = [reportPath(out, "logs.html"), reportPath(out, "logs.csv")];
  const milestones = reportPath(out, MILESTONES_FILE);
  assertWritableFile(presets.latest);
  // The CSV is streamed to a draft, so that bad input, found late, still leaves nothing changed.
  const draft = draftOf(csv);
  const created = mkdirSync(path.resolve(out), { recursive: true });
  try {
    const summary = await readAll(files, draft, presets);
    writeReport(report, renderLogs(summary), [csv], { [MILESTONES_FILE]: milestonesCsv(summary.testers) });
    console.log(
      json
        ? JSON.stringify({ report, csv, milestonesCsv: milestones, ...summary })
        : terminalText(summary, report, csv, milestones),
    );
  } catch (error) {
    removeDraft(draft);
    if (created) removeIfEmpty(created);
    throw error;
  }
}
