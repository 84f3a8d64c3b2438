/** What a study takes and gives. No study reads a file or imports from Node, so all of them also run in a browser. */
import type { Design } from "../../scripts/content/design.ts";
import type { Stock } from "../../scripts/rules/production.ts";
import type { LineChart } from "../shared/report/line-chart.ts";
import type { Check } from "./check.ts";
import type { Assumptions } from "./progression/assumptions.ts";
import type { Say, Text, Unit } from "./text.ts";

/** Plain data, which survives `JSON.stringify`. */
export interface StudyInput extends Design {
  /** The blocks in the meteorite's structure file. */
  readonly meteorite: Stock;
  /** The same for Mine No. 0. */
  readonly mine: Stock;
  readonly assumptions: Assumptions;
}

/** A figure that is shown in words, or whose unit is not its column's. */
interface Described {
  readonly value: number | undefined;
  readonly text?: Text;
  readonly unit?: Unit;
}

/** `undefined` is "never", or "does not apply". `Infinity` is a time beyond the end of the simulation. */
export type Cell = number | undefined | Described;

export type Row = readonly [name: Text, ...cells: Cell[]];
export type Column = readonly [name: Text, unit: Unit];

export interface Table {
  readonly id: string;
  readonly title: Text;
  readonly note?: Text;
  /** The heading above the rows' names. */
  readonly corner: Text;
  readonly columns: readonly Column[];
  /** The same for every balance of one design, so that two can be compared cell by cell. */
  readonly rows: readonly Row[];
}

export type Chart = (say: Say) => LineChart;

export interface Findings {
  readonly tables: readonly Table[];
  readonly charts: readonly Chart[];
  readonly checks: readonly Check[];
}

export interface Study {
  readonly id: string;
  readonly title: Text;
  readonly run: (input: StudyInput) => Findings;
}

export function columnsIn(unit: Unit, ...names: Text[]): Column[] {
  return names.map((name) => [name, unit]);
}

/** A table of single figures, each with a unit of its own. */
export function figureList(
  id: string,
  title: Text,
  figures: readonly (readonly [name: Text, value: number | undefined, unit: Unit])[],
): Table {
  const rows = figures.map(([name, value, unit]): Row => [name, { value, unit }]);
  return { id, title, corner: ["Показатель", "Figure"], columns: [[["значение", "value"], "none"]], rows };
}

export function yesOrNo(isSo: boolean): Cell {
  return isSo ? { value: 1, text: ["да", "yes"] } : { value: 0, text: ["нет", "no"] };
}
