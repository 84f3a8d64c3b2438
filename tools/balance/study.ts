import type { Design } from "../../scripts/content/design.ts";
import type { LineChart } from "../shared/report/line-chart.ts";
import type { Check } from "./check.ts";

/** `undefined` is "never", or "does not apply". `Infinity` is a time beyond the end of the simulation. */
export type Cell = number | string | undefined;

/** Its rows and columns are the same for every balance, so two can be compared cell by cell. */
export interface Figures {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  /** The first is the heading above the rows' names. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly [name: string, ...cells: Cell[]])[];
}

export interface Findings {
  readonly tables: readonly Figures[];
  readonly charts: readonly LineChart[];
  readonly checks: readonly Check[];
}

export interface Study {
  readonly title: string;
  readonly run: (design: Design) => Findings;
}

/** A number stays a number, rounded to two decimals. */
export function shown(cell: Cell): number | string {
  if (cell === undefined) return "-";
  if (cell === Infinity) return "over 1 h";
  return typeof cell === "number" ? Number(cell.toFixed(2)) : cell;
}
