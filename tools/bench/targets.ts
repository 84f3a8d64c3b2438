/** What the add-on has to achieve. A target whose loads were not played is left out. */
import { extent, max, mean, median } from "d3-array";
import type { Figures } from "./figures.ts";
import { SPIKE_NAMES } from "./load-names.ts";
import { ROWS } from "./loads.ts";
import type { RowName } from "./loads.ts";
import type { Outcome } from "./run-loads.ts";
import { IDLE_DEVICES } from "./spikes.ts";

export interface Verdict {
  readonly row: RowName;
  readonly what: string;
  readonly value: number;
  /** The lowest and highest of a time ratio's runs. Its value is their median. */
  readonly spread?: readonly [number, number];
  readonly atMost: number;
  /** Counts repeat exactly; time and heap depend on the machine and the VM. */
  readonly isCount: boolean;
  readonly isMet: boolean;
}

type Figure = keyof Figures;
type Base = RowName | "baseline";
/** A time ratio has a value for each run. */
type Value = number | undefined | readonly (number | undefined)[];
type Target = readonly [row: RowName, what: string, value: Value, atMost: number, figure: Figure];

const PLAYERS = 20;
const SLOW_TICK_FACTOR = 10;
export const WORST_CALLS = 1500;
/** Every other spike is held to `WORST_CALLS`. */
const SPIKES_WITH_OWN_LIMIT: readonly RowName[] = ["explosion", "explosions", "pistons", "device"];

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

function verdictOf([row, what, measured, atMost, figure]: Target): Verdict[] {
  const isTime = typeof measured === "object";
  const value = isTime ? median(measured) : measured;
  if (value === undefined) return [];
  const [lowest = value, highest = value] = isTime ? extent(measured, (each) => each) : [];
  const spread = isTime ? ([lowest, highest] as const) : undefined;
  return [{ row, what, value, spread, atMost, isCount: !isTime && figure !== "heapMb", isMet: value <= atMost }];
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
  const nameOf = (to: Base): string => (to === "baseline" ? "the baseline" : `"${to}"`);
  const runsOf = (row: RowName, to: Base): Figures[] => (to === "baseline" ? baseline[row] : addOn[to]) ?? [];
  const calls = (row: RowName, to: Base, atMost: number): Target => {
    const value = ratio(
      highest(row, "meanCalls"),
      max(runsOf(row, to), ({ meanCalls }) => meanCalls),
    );
    return [row, `calls, against ${nameOf(to)}`, value, atMost, "meanCalls"];
  };
  /** Each run is paired with the same run of the base. The soak has one run, so all its minutes share the first. */
  const paired = (row: RowName, figure: Figure, to: Base): Value =>
    addOn[row]?.map((run, index) => ratio(run[figure], runsOf(row, to)[row === "soak" ? 0 : index]?.scriptMs));
  const time = (row: RowName, to: Base, atMost: number): Target => [
    row,
    `script time, against ${nameOf(to)}`,
    paired(row, "scriptMs", to),
    atMost,
    "scriptMs",
  ];
  const slowTicks = (row: RowName): Target => [
    row,
    '99th percentile tick, against the mean of "busy"',
    paired(row, "p99Ms", "busy"),
    SLOW_TICK_FACTOR,
    "p99Ms",
  ];

  const deviceSeconds = IDLE_DEVICES * (highest("device", "seconds") ?? 0);
  const [withMachines, without] = [highest("factory", "savedMbPerMinute"), highest("busy", "savedMbPerMinute")];
  const savedByMachines = withMachines === undefined || without === undefined ? undefined : withMachines - without;
  const targets: Target[] = [
    ["idle", "calls a tick for each player", ratio(highest("idle", "meanCalls"), PLAYERS), 2, "meanCalls"],
    calls("idle", "baseline", 1 / 15),
    calls("busy", "baseline", 1 / 3),
    time("busy", "baseline", 1 / 2),
    plain("factory", "calls a tick", "meanCalls", 450),
    plain("factory", "calls in the worst tick", "worstCalls", 1000),
    ["factory", 'MB saved a minute, above "busy"', savedByMachines, 1, "savedMbPerMinute"],
    calls("far", "factory", 1.2),
    time("far", "factory", 1.2),
    plain("opening", "calls in the worst tick", "worstCalls", WORST_CALLS),
    calls("crowd", "busy", 11),
    time("crowd", "busy", 11),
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
    ...SPIKE_NAMES.filter((row) => !SPIKES_WITH_OWN_LIMIT.includes(row)).map((row) =>
      plain(row, "calls in the worst tick", "worstCalls", WORST_CALLS),
    ),
    ["device", "calls a second for each", ratio(highest("device", "addedCalls"), deviceSeconds), 1, "addedCalls"],
    ...(Object.keys(ROWS) as RowName[]).filter((row) => row !== "crowd").map(slowTicks),
  ];
  return targets.flatMap(verdictOf);
}
