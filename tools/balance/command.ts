import { reportPath, writeReport } from "../shared/io/write-report.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import { renderBalance } from "./report.ts";
import type { ShownCell, ShownTable } from "./results.ts";
import { terminalText } from "./terminal.ts";
import { judge } from "./verdict.ts";
import type { Verdict } from "./verdict.ts";

export interface BalanceCommandOptions extends BalanceOptions {
  readonly compare?: string;
  readonly out: string;
  readonly json?: boolean;
}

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

export function runBalance(options: BalanceCommandOptions): number {
  const report = reportPath(options.out, "balance.html");
  const wording = options.json ? "json" : "en";
  const own = judge(options, wording);
  const other = options.compare === undefined ? undefined : judge({ preset: options.compare }, wording);
  const ok = own.failures.length === 0 && !other?.failures.length;

  writeReport(report, renderBalance(own, other));
  if (options.json) console.log(JSON.stringify({ ...toJson(own), ok, compare: other && toJson(other), report }));
  else console.log(`${terminalText(own, other)}\nReport: ${report}`);
  return ok ? 0 : 1;
}
