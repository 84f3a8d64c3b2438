import { max, mean, sum } from "d3-array";
import { align } from "../shared/report/text-table.ts";
import { formatClock } from "../shared/report/format.ts";
import type { Figures } from "./figures.ts";
import { ROWS } from "./loads.ts";
import type { RowName } from "./loads.ts";
import type { Outcome } from "./run-loads.ts";
import type { Verdict } from "./targets.ts";

const HEADINGS = ["Load", "Played", "Calls a tick", "Worst tick", "Script ms a tick", "Heap MB", "Saved MB a minute"];

function shown(value: number | undefined): string {
  const options = value !== undefined && value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value?.toLocaleString("en-US", options) ?? "";
}

function rowsOf(name: string, stretches: readonly Figures[] | undefined): string[][] {
  if (!stretches) return [];
  const figures = [
    mean(stretches, ({ meanCalls }) => meanCalls),
    max(stretches, ({ worstCalls }) => worstCalls),
    mean(stretches, ({ scriptMs }) => scriptMs),
    max(stretches, ({ heapMb }) => heapMb),
    mean(stretches, ({ savedMbPerMinute }) => savedMbPerMinute),
  ];
  return [[name, formatClock(sum(stretches, ({ seconds }) => seconds)), ...figures.map(shown)]];
}

function table(rows: string[][], leftColumns: number): string {
  return align(rows, leftColumns)
    .map((cells) => cells.join("  ").trimEnd())
    .join("\n");
}

export function terminalText({ addOn, baseline }: Outcome, verdicts: readonly Verdict[]): string {
  const figures = (Object.keys(ROWS) as RowName[]).flatMap((row) => [
    ...rowsOf(`${row}: ${ROWS[row]}`, addOn[row]),
    ...rowsOf("  baseline", baseline[row]),
  ]);
  const targets = verdicts.map(({ row, what, value, atMost, isMet }) => [
    isMet ? "met" : "MISSED",
    row,
    what,
    shown(value),
    shown(atMost),
  ]);
  return [
    table([HEADINGS, ...figures], 1),
    table([["Target", "", "", "Figure", "At most"], ...targets], 3),
    "Time and heap include the engine double. What a call costs in the real game is not modelled.",
  ].join("\n\n");
}
