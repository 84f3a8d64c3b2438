import { joined, text, type Text } from "../text.ts";
import type { Sweep, SweptCheck } from "./sweep.ts";

/** A longer sweep is thinned in the terminal's and the page's tables. */
export const MAX_COLUMNS = 13;

/** Neighbouring points at which a check fails, and the points on each side of them at which it passes. */
interface FailingRange {
  readonly from: number;
  readonly to: number;
  readonly passesBelow: number | null;
  readonly passesAbove: number | null;
}

export function failingRanges({ ok }: SweptCheck, values: readonly number[]): FailingRange[] {
  return values.flatMap((from, first) => {
    if (ok[first] !== false || ok[first - 1] === false) return [];
    const next = ok.includes(true, first) ? ok.indexOf(true, first) : ok.length;
    const [passesBelow = null, to = from, passesAbove = null] = [first - 1, next - 1, next].map((at) => values[at]);
    return [{ from, to, passesBelow, passesAbove }];
  });
}

/** A value of a key, which unlike a figure is never rounded. */
export function exact(value: number): Text {
  return [String(value).replace(".", ","), String(value)];
}

function describeRange({ from, to, passesBelow, passesAbove }: FailingRange): Text {
  const passes = [passesBelow, passesAbove].flatMap((value) => (value === null ? [] : [exact(value)]));
  if (passes.length === 0) return ["не проходит нигде", "fails at every point"];
  const where =
    from === to ? text("при %s", "at %s", exact(from)) : text("от %s до %s", "from %s to %s", exact(from), exact(to));
  const sides = passes.map((value) => text("при %s", "at %s", value));
  return text("не проходит %s (проходит %s)", "fails %s (passes %s)", where, joined(sides));
}

export function describeWanted({ kind, wanted }: SweptCheck): Text {
  return kind === "canon" ? ["канон", "canon"] : text("нужно: %s", "should be %s", wanted);
}

export function describeCheck(check: SweptCheck, values: readonly number[]): Text {
  return joined(failingRanges(check, values).map(describeRange), "; ");
}

export function describeMoves({ tables, values }: Sweep): Text {
  const count = tables.flatMap(({ figures }) => figures).length;
  const counts = text(
    "Точек: %s. Меняется показателей: %s.",
    "Points: %s. Figures that move: %s.",
    values.length,
    count,
  );
  if (count === 0 || values.length <= MAX_COLUMNS) return counts;
  return text(
    "%s Точек в таблицах: %s; в файле CSV есть все.",
    "%s The tables show %s of the points, and the CSV has them all.",
    counts,
    MAX_COLUMNS,
  );
}
