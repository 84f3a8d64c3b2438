import path from "node:path";
import progress from "cli-progress";
import { InputError } from "../shared/io/input-error.ts";
import { reportPath, writeReport } from "../shared/io/write-report.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import { renderBalance } from "./page/render.ts";
import type { ShownCell, ShownTable } from "./results.ts";
import { sweepCsv } from "./sweep/csv.ts";
import { failingRanges } from "./sweep/describe.ts";
import { parseSweep } from "./sweep/range.ts";
import { runSweep, type Sweep } from "./sweep/sweep.ts";
import { figureBlocks, sweepBlocks, verdictText } from "./terminal.ts";
import { judge, type Verdict } from "./verdict.ts";

export interface BalanceCommandOptions extends BalanceOptions {
  readonly compare?: string;
  readonly sweep?: readonly string[];
  readonly out: string;
  readonly json?: boolean;
}

const SWEEP_FILE = "sweep.csv";

/** Each figure by its row's name and its column's. */
function figuresJson({ headings, rows }: ShownTable): object {
  const named = (cells: readonly ShownCell[]): object =>
    Object.fromEntries(headings.slice(1).map((heading, index) => [heading, cells[index] ?? null]));
  return Object.fromEntries(rows.map(([name, ...cells]) => [name, named(cells)]));
}

function toJson({ name, changes, studies, figures, checks, failures }: Verdict): object {
  const tables = studies.flatMap((study) => study.tables.map((table) => [table.id, figuresJson(table)] as const));
  const byId = Object.fromEntries(
    figures.map(({ id, value = null, shown = null, ...rest }) => [id, { ...rest, value, shown }]),
  );
  return {
    name,
    ok: failures.length === 0,
    changes,
    failures,
    tables: Object.fromEntries(tables),
    figures: byId,
    checks,
  };
}

function sweepJson({ key, values, tables, checks }: Sweep): object {
  const figures = tables.flatMap(({ title, figures: moved }) =>
    moved.map(({ id, row, column, ...rest }) => [id, { label: `${title}: ${row} / ${column}`, ...rest }] as const),
  );
  return {
    key,
    values,
    figures: Object.fromEntries(figures),
    checks: checks.map((check) => ({ ...check, fails: failingRanges(check, values) })),
  };
}

/** The bar shows only in a terminal. */
function sweepWithProgress(typed: string, { input, values }: Verdict): ReturnType<typeof runSweep> {
  const range = parseSweep(typed, values);
  const format = `Sweeping ${range.values.length} points {bar} {percentage}%`;
  const bar = new progress.SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  try {
    return runSweep(input, range, (share) => bar.update(share));
  } finally {
    bar.stop();
  }
}

export function runBalance(options: BalanceCommandOptions): number {
  const report = reportPath(options.out, "balance.html");
  const [typedSweep, secondSweep] = options.sweep ?? [];
  if (secondSweep !== undefined) throw new InputError("--sweep is given twice. Sweep one key at a time.");
  const wording = options.json ? "json" : "en";
  const own = judge(options, wording);
  const other = options.compare === undefined ? undefined : judge({ preset: options.compare }, wording);
  const ok = own.failures.length === 0 && !other?.failures.length;
  const sweeps = typedSweep === undefined ? undefined : sweepWithProgress(typedSweep, own);
  const sweep = sweeps?.[wording];
  const csv = sweep && path.join(options.out, SWEEP_FILE);

  const page = renderBalance(options.preset, own, other, sweeps && { ru: sweeps.ru, en: sweeps.en });
  writeReport(report, page, [], sweeps && { [SWEEP_FILE]: sweepCsv(sweeps.en) });
  if (options.json) {
    const extras = { compare: other && toJson(other), sweep: sweep && sweepJson(sweep), report, csv };
    console.log(JSON.stringify({ ...toJson(own), ok, ...extras }));
  } else {
    const blocks = sweep ? sweepBlocks(sweep) : figureBlocks(own, other);
    const text = [...blocks, ...[own, other ?? []].flat().map(verdictText)].join("\n\n");
    console.log(`${text}\nReport: ${report}${csv === undefined ? "" : `\nCSV: ${csv}`}`);
  }
  return ok ? 0 : 1;
}
