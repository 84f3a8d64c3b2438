/** Runs the studies, and puts what they find into one language. */
import type { LineChart } from "../shared/report/line-chart.ts";
import { BEYOND_THE_HOUR, type Check } from "./check.ts";
import { STUDIES } from "./studies/index.ts";
import type { Cell, Study, StudyInput, Table } from "./study.ts";
import { rounded, sayIn, UNITS, type Say, type Text, type Wording } from "./text.ts";

/** One cell of one table. */
export interface Figure {
  /** `table.row.column`, the same in both languages. */
  readonly id: string;
  readonly label: string;
  /** `undefined` is "never", or "does not apply". `Infinity` is a time beyond the end of the simulation. */
  readonly value: number | undefined;
  readonly unit: string;
  /** What the table shows: the rounded number, or words. */
  readonly shown: ShownCell;
}

/** `undefined` is shown as a dash. */
export type ShownCell = number | string | undefined;

export interface ShownTable {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  /** The first is the heading above the rows' names. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly [name: string, ...cells: ShownCell[]])[];
  /** The same cells by row and column, without the rows' names. */
  readonly figures: readonly (readonly Figure[])[];
}

export interface CheckResult extends Omit<Check, "figure" | "found" | "wanted"> {
  readonly figure: string;
  readonly found: string;
  readonly wanted: string;
}

export interface StudyResult {
  readonly id: string;
  readonly title: string;
  readonly tables: readonly ShownTable[];
  /** Drawn when it is first read, so a sweep does not pay for it. */
  readonly charts: readonly LineChart[];
  readonly checks: readonly CheckResult[];
}

export interface Results {
  readonly studies: readonly StudyResult[];
  readonly figures: readonly Figure[];
  readonly checks: readonly CheckResult[];
}

export function shown(cell: ShownCell | null): number | string {
  return cell ?? "-";
}

function idOf(name: Text): string {
  return (
    sayIn("json")(name)
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  ).join("_");
}

function showTable({ id, title, note, corner, columns, rows }: Table, say: Say): ShownTable {
  const columnIds = columns.map(([name]) => idOf(name));
  const figuresOf = (row: Text, cells: readonly Cell[]): Figure[] => {
    const rowId = idOf(row);
    return columns.map(([column, columnUnit], index) => {
      const cell = cells[index];
      const described: Extract<Cell, object> = typeof cell === "object" ? cell : { value: cell };
      const { value, text = value === Infinity ? BEYOND_THE_HOUR : undefined, unit = columnUnit } = described;
      return {
        id: `${id}.${rowId}.${columnIds[index] ?? ""}`,
        label: `${say(title)}: ${say(row)} / ${say(column)}`,
        value,
        unit: say(UNITS[unit]),
        shown: text ? say(text) : value === undefined ? undefined : rounded(value),
      };
    });
  };
  const lines = rows.map(([name, ...cells]) => ({ name: say(name), figures: figuresOf(name, cells) }));
  return {
    id,
    title: say(title),
    note: note && say(note),
    headings: [corner, ...columns.map(([name]) => name)].map(say),
    rows: lines.map(({ name, figures }) => [name, ...figures.map((figure) => figure.shown)]),
    figures: lines.map(({ figures }) => figures),
  };
}

export function runStudy({ id, title, run }: Study, input: StudyInput, wording: Wording): StudyResult {
  const say = sayIn(wording);
  const { tables, charts, checks } = run(input);
  let drawn: LineChart[] | undefined;
  return {
    id,
    title: say(title),
    tables: tables.map((table) => showTable(table, say)),
    get charts() {
      return (drawn ??= charts.map((chart) => chart(say)));
    },
    checks: checks.map((check) => ({
      ...check,
      figure: say(check.figure),
      found: say(check.found),
      wanted: say(check.wanted),
    })),
  };
}

/** A pure function. To try other numbers, pass `{ ...input, balance }`. */
export function runStudies(input: StudyInput, wording: Wording): Results {
  const studies = STUDIES.map((study) => runStudy(study, input, wording));
  return {
    studies,
    figures: studies.flatMap(({ tables }) => tables.flatMap(({ figures }) => figures.flat())),
    checks: studies.flatMap(({ checks }) => checks),
  };
}
