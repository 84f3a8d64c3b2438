/** What the add-on has to achieve. A target whose loads were not played is left out. */
import { max, mean } from "d3-array";
import type { Figures } from "./figures.ts";
import type { RowName } from "./loads.ts";
import type { Outcome } from "./run-loads.ts";
import { IDLE_DEVICES } from "./spikes.ts";

export interface Verdict {
  readonly row: RowName;
  readonly what: string;
  readonly value: number;
  readonly atMost: number;
  /** Counts repeat exactly; time and heap depend on the machine and the VM. */
  readonly isCount: boolean;
  readonly isMet: boolean;
}

type Figure = keyof Figures;
type Target = readonly [row: RowName, what: string, value: number | undefined, atMost: number, figure: Figure];

const PLAYERS = 20;
export const WORST_CALLS = 1500;

function ratio(value: number | undefined, base: number | undefined): number | undefined {
  return value === undefined || base === undefined ? undefined : value / base;
}

/**
 * Compares the last quarter of the run with the second. The first is left out, since the doses are still spreading
 * then.
 */
function heapGrowth(minutes: readonly Figures[] = []): number | undefined {
  const quarter = (index: number): number | undefined =>
    mean(minutes.slice((minutes.length * index) / 4, (minutes.length * (index + 1)) / 4), ({ heapMb }) => heapMb);
  return ratio(quarter(3), quarter(1));
}

export function judge({ addOn, baseline }: Outcome, blocksPerTick: number): Verdict[] {
  const highest = (row: RowName, figure: Figure, results = addOn): number | undefined =>
    max(results[row] ?? [], (figures) => figures[figure]);
  const plain = (row: RowName, what: string, figure: Figure, atMost: number): Target => [
    row,
    what,
    highest(row, figure),
    atMost,
    figure,
  ];
  const relative = (
    row: RowName,
    figure: "meanCalls" | "scriptMs",
    to: RowName | "baseline",
    atMost: number,
  ): Target => {
    const base = to === "baseline" ? highest(row, figure, baseline) : highest(to, figure);
    const what = `${figure === "meanCalls" ? "calls" : "script time"}, against ${to === "baseline" ? "the baseline" : `"${to}"`}`;
    return [row, what, ratio(highest(row, figure), base), atMost, figure];
  };

  const deviceSeconds = IDLE_DEVICES * (highest("device", "seconds") ?? 0);
  const [withMachines, without] = [highest("factory", "savedMbPerMinute"), highest("busy", "savedMbPerMinute")];
  const savedByMachines = withMachines === undefined || without === undefined ? undefined : withMachines - without;
  const targets: Target[] = [
    ["idle", "calls a tick for each player", ratio(highest("idle", "meanCalls"), PLAYERS), 2, "meanCalls"],
    relative("idle", "meanCalls", "baseline", 1 / 15),
    relative("busy", "meanCalls", "baseline", 1 / 3),
    relative("busy", "scriptMs", "baseline", 1 / 2),
    plain("factory", "calls a tick", "meanCalls", 450),
    plain("factory", "calls in the worst tick", "worstCalls", 1000),
    ["factory", 'MB saved a minute, above "busy"', savedByMachines, 1, "savedMbPerMinute"],
    relative("far", "meanCalls", "factory", 1.2),
    relative("far", "scriptMs", "factory", 1.2),
    plain("opening", "calls in the worst tick", "worstCalls", WORST_CALLS),
    relative("crowd", "meanCalls", "busy", 11),
    relative("crowd", "scriptMs", "busy", 11),
    ...(["cluster", "blasts"] as const).flatMap((row) => [
      plain(row, "calls in the worst tick", "worstCalls", WORST_CALLS),
      plain(row, "blocks in the worst tick", "worstBlocks", blocksPerTick),
    ]),
    plain("soak", "highest heap, MB", "heapMb", 20),
    ["soak", "heap in the last quarter, against the second", heapGrowth(addOn.soak), 1.05, "heapMb"],
    plain("soak", "MB saved in the worst minute", "savedMbPerMinute", 1),
    plain("explosion", "calls that it adds", "addedCalls", 20),
    plain("explosions", "calls that they add", "addedCalls", 400),
    plain("pistons", "calls in the worst tick", "worstCalls", 250),
    plain("shielded", "calls a tick", "meanCalls", 450),
    ...(["deaths", "devices", "shielded", "barrels", "misfire"] as const).map((row) =>
      plain(row, "calls in the worst tick", "worstCalls", WORST_CALLS),
    ),
    ["device", "calls a second for each", ratio(highest("device", "addedCalls"), deviceSeconds), 1, "addedCalls"],
  ];
  return targets.flatMap(([row, what, value, atMost, figure]) => {
    const isCount = figure !== "scriptMs" && figure !== "heapMb";
    return value === undefined ? [] : { row, what, value, atMost, isCount, isMet: value <= atMost };
  });
}
