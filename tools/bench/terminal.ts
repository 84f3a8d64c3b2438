import { max, mean, median, sum } from "d3-array";
import { align } from "../shared/report/text-table.ts";
import { formatClock } from "../shared/report/format.ts";
import type { Figures } from "./figures.ts";
import { ROWS } from "./loads.ts";
import type { RowName } from "./loads.ts";
import type { Outcome } from "./run-loads.ts";
import type { Verdict } from "./targets.ts";

const HEADINGS = [
  "Load",
  "Played",
  "Calls a tick",
  "Worst tick",
  "Own ms a tick",
  "99th pct ms",
  "Worst ms",
  "Start-up ms",
  "Heap MB",
  "Saved MB a minute",
];

function shown(value: number | undefined): string {
  const options = value !== undefined && value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value?.toLocaleString("en-US", options) ?? "";
}

function rowsOf(row: RowName, name: string, stretches: readonly Figures[] | undefined): string[][] {
  if (!stretches) return [];
  const figures = [
    mean(stretches, ({ meanCalls }) => meanCalls),
    max(stretches, ({ worstCalls }) => worstCalls),
    median(stretches, ({ scriptMs }) => scriptMs),
    median(stretches, ({ p99Ms }) => p99Ms),
    median(stretches, ({ worstMs }) => worstMs),
    median(stretches, ({ compileMs, startUpMs }) => compileMs + startUpMs),
    max(stretches, ({ heapMb }) => heapMb),
    mean(stretches, ({ savedMbPerMinute }) => savedMbPerMinute),
  ];
  const played = sum(row === "soak" ? stretches : stretches.slice(0, 1), ({ seconds }) => seconds);
  return [[name, formatClock(played), ...figures.map(shown)]];
}

function table(rows: string[][], leftColumns: number): string {
  return align(rows, leftColumns)
    .map((cells) => cells.join("  ").trimEnd())
    .join("\n");
}

export function terminalText({ addOn, baseline }: Outcome, verdicts: readonly Verdict[]): string {
  const figures = (Object.keys(ROWS) as RowName[]).flatMap((row) => [
    ...rowsOf(row, `${row}: ${ROWS[row]}`, addOn[row]),
    ...rowsOf(row, "  baseline", baseline[row]),
  ]);
  const targets = verdicts.map(({ row, what, value, spread, atMost, isMet }) => [
    isMet ? "met" : "MISSED",
    row,
    what,
    shown(value),
    shown(atMost),
    spread?.map(shown).join(" to ") ?? "",
  ]);
  return [
    table([HEADINGS, ...figures], 1),
    table([["Target", "", "", "Figure", "At most", "Spread"], ...targets], 3),
    "Times are the script's own, as the median of the runs. The heap includes the engine double.\nWhat a call costs in the real game is not modelled.",
  ].join("\n\n");
}
