import { appendFileSync, writeFileSync } from "node:fs";
import { stringify, type Options } from "csv-stringify/sync";
import { CSV_OPTIONS } from "../shared/report/csv-options.ts";
import type { Entry } from "./read-log.ts";
import type { Tester } from "./testers.ts";

const COLUMNS = [
  ...["time", "tick", "event", "player", "preset", "balance", "breaks_canon"],
  ...["cause", "dose", "seconds", "peak", "dimension", "x", "y", "z"],
  ...["source", "source_class", "source_by", "source_dimension", "source_x", "source_y", "source_z"],
  ...["device", "tool", "risk", "failed", "forced", "achievement", "key", "from", "to", "text"],
  ...["changes", "run", "run_line", "file", "file_line", "step", "answer"],
  ...["milestone", "attempt", "partial", "helped_by", "from_tier", "tier", "overdrive", "damage", "omitted"],
];
const MILESTONE_COLUMNS = [
  ...["player", "attempt", "milestone", "status", "seconds", "predicted_seconds", "helped_by", "balance"],
  ...["played_seconds", "step_seconds", "predicted_step_seconds"],
];
const BATCH = 200;

const OPTIONS: Options = { ...CSV_OPTIONS, columns: COLUMNS };

function rowOf({ origin, data }: Entry, balance: string): object {
  const at = "at" in data ? data.at : undefined;
  const culprit = "culprit" in data ? data.culprit : undefined;
  return {
    time: origin.time,
    preset: data.balance.preset,
    breaks_canon: data.balance.breaksCanon,
    dimension: at?.[0],
    x: at?.[1],
    y: at?.[2],
    z: at?.[3],
    source: culprit?.kind,
    source_class: culprit?.efClass,
    source_by: culprit?.by,
    source_dimension: culprit?.at[0],
    source_x: culprit?.at[1],
    source_y: culprit?.at[2],
    source_z: culprit?.at[3],
    achievement: data.event === "achievement" ? data.id : undefined,
    milestone: data.event === "milestone" ? data.id : undefined,
    partial: "isPartial" in data ? data.isPartial : undefined,
    helped_by: "helpedBy" in data ? data.helpedBy.join(" ") : undefined,
    from_tier: "fromTier" in data ? data.fromTier : undefined,
    to: data.event === "preset" ? data.name : undefined,
    changes: data.balance.changes,
    run_line: data.line,
    file: origin.file,
    file_line: origin.line,
    // An event's other fields have columns of their own names.
    ...data,
    balance,
  };
}

/** A row for each tester and milestone. */
export function milestonesCsv(testers: readonly Tester[]): string {
  const rows = testers.flatMap(({ player, attempt, seconds: played, milestones, next }) =>
    milestones.map(({ id, status, seconds, predictedSeconds, helpedBy, balance }) => {
      const step = id === next?.id ? next : undefined;
      const now = step && (step.isStalled ? "stalled" : "next");
      const times = [seconds, predictedSeconds, helpedBy.join(" "), balance];
      return [player, attempt, id, now ?? status, ...times, played, step?.seconds, step?.predictedSeconds];
    }),
  );
  return stringify(rows, { ...OPTIONS, columns: MILESTONE_COLUMNS, header: true, bom: true });
}

/** Writes a row for each event as it is read. */
export class CsvFile {
  private rows: object[] = [];

  constructor(private readonly file: string) {
    // Without the BOM, Excel reads Cyrillic in the system's code page.
    writeFileSync(file, stringify([], { ...OPTIONS, header: true, bom: true }));
  }

  add(entry: Entry, balance: string): void {
    if (this.rows.push(rowOf(entry, balance)) >= BATCH) this.flush();
  }

  flush(): void {
    appendFileSync(this.file, stringify(this.rows, OPTIONS));
    this.rows = [];
  }
}
