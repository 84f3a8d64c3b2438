/** Runs the studies at each value of one key, and keeps the figures that move and the checks that fail. */
import { group } from "d3-array";
import { balanceOf, valuesOf } from "../../../scripts/rules/balance/keys.ts";
import type { CheckResult, Figure, ShownCell, ShownTable, StudyResult } from "../results.ts";
import { STUDIES } from "../studies/index.ts";
import { trackStudy } from "../study-run.ts";
import type { StudyInput } from "../study.ts";
import type { Wording } from "../text.ts";
import type { SweepRange } from "./range.ts";

/** Each list has an entry for each point. They hold only what JSON can. */
export interface SweptFigure {
  readonly id: string;
  readonly row: string;
  readonly column: string;
  readonly unit: string;
  /** `null` where there is no finite number. `shown` then says why. */
  readonly values: readonly (number | null)[];
  readonly shown: readonly (NonNullable<ShownCell> | null)[];
}

export interface SweptTable {
  readonly title: string;
  readonly figures: readonly SweptFigure[];
}

export interface SweptCheck extends Pick<CheckResult, "id" | "kind" | "figure" | "wanted"> {
  readonly ok: readonly boolean[];
  readonly found: readonly string[];
}

export interface Sweep extends SweepRange {
  readonly tables: readonly SweptTable[];
  readonly checks: readonly SweptCheck[];
}

/** The little that is kept of one study at one point, since thousands of whole results would fill the memory. */
interface Sample {
  /** By table, then row by row. */
  readonly tables: readonly Pick<SweptFigure, "values" | "shown">[];
  readonly checks: readonly CheckResult[];
}

function sampleOf({ tables, checks }: StudyResult): Sample {
  const cellsOf = (figures: readonly Figure[]): Sample["tables"][number] => ({
    values: figures.map(({ value = NaN }) => (Number.isFinite(value) ? value : null)),
    shown: figures.map(({ shown }) => shown ?? null),
  });
  return { tables: tables.map(({ figures }) => cellsOf(figures.flat())), checks };
}

function movesIn({ title, headings, rows, figures }: ShownTable, points: Sample["tables"]): SweptTable[] {
  const named = figures.flatMap((line, row) =>
    line.map(({ id, unit }, column) => ({ id, unit, row: rows[row]?.[0] ?? "", column: headings[column + 1] ?? "" })),
  );
  const moved = named.flatMap((figure, index) => {
    const shown = points.map((point) => point.shown[index] ?? null);
    return new Set(shown).size > 1
      ? [{ ...figure, values: points.map((point) => point.values[index] ?? null), shown }]
      : [];
  });
  return moved.length > 0 ? [{ title, figures: moved }] : [];
}

function failuresIn(samples: readonly Sample[]): SweptCheck[] {
  const byId = group(
    samples.flatMap(({ checks }) => checks),
    ({ id }) => id,
  );
  return [...byId.values()].flatMap((results) => {
    const failure = results.find(({ ok }) => !ok);
    if (!failure) return [];
    const { id, kind, figure, wanted } = failure;
    return [{ id, kind, figure, wanted, ok: results.map(({ ok }) => ok), found: results.map(({ found }) => found) }];
  });
}

function inEachWording<Value>(make: (wording: Wording) => Value): Record<Wording, Value> {
  return { ru: make("ru"), en: make("en"), json: make("json") };
}

/** `onProgress` is given the share of the work that is done. */
export function runSweep(
  input: StudyInput,
  range: SweepRange,
  onProgress: (share: number) => void,
): Record<Wording, Sweep> {
  const start = valuesOf(input.balance);
  const balances = range.values.map((value) => balanceOf(new Map(start).set(range.key, value)));
  const found = STUDIES.map((study, place) => {
    // Only numbers change, so the first point's tables name the figures of them all.
    const first = trackStudy(study, { ...input, balance: balances[0] ?? input.balance });
    let run = first;
    let sample = inEachWording((wording) => sampleOf(run.resultIn(wording)));
    const samples = balances.map((balance, point) => {
      onProgress((place + point / balances.length) / STUDIES.length);
      if (run.holdsFor(balance)) return sample;
      run = trackStudy(study, { ...input, balance });
      return (sample = inEachWording((wording) => sampleOf(run.resultIn(wording))));
    });
    return inEachWording((wording) => {
      const points = samples.map((each) => each[wording]);
      const tables = first.resultIn(wording).tables.flatMap((table, index) =>
        movesIn(
          table,
          points.flatMap((point) => point.tables[index] ?? []),
        ),
      );
      return { tables, checks: failuresIn(points) };
    });
  });
  return inEachWording((wording) => ({
    ...range,
    tables: found.flatMap((each) => each[wording].tables),
    checks: found.flatMap((each) => each[wording].checks),
  }));
}
