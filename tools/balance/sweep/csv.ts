import { stringify } from "csv-stringify/sync";
import { CSV_OPTIONS } from "../../shared/report/csv-options.ts";
import type { Sweep } from "./sweep.ts";

/** A row for each point. A figure is a number wherever it can be, so that a spreadsheet can chart it. */
export function sweepCsv({ key, values, tables, checks }: Sweep): string {
  const figureColumns = tables.flatMap(({ title, figures }) =>
    figures.map(({ row, column, unit, values: numbers, shown }) => [
      `${title}: ${row} / ${column}${unit && ` (${unit})`}`,
      ...(new Set(numbers).size > 1 ? numbers.map((number, point) => number ?? shown[point]) : shown),
    ]),
  );
  const columns = [
    [key, ...values],
    ["Failed checks", ...values.map((_, point) => checks.filter(({ ok }) => ok[point] === false).length)],
    ...checks.map(({ figure, ok }) => [`Check: ${figure}`, ...ok.map((passes) => (passes ? "pass" : "FAIL"))]),
    ...figureColumns,
  ];
  const rows = [key, ...values].map((_, line) => columns.map((cells) => cells[line]));
  return stringify(rows, { ...CSV_OPTIONS, bom: true });
}
