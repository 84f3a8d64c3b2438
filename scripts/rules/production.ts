/** What a machine may take in, and what it can make of it. */
import type { Balance, Cost } from "./balance/schema.ts";

/** Counts by item id; none is zero. */
export type Stock = Readonly<Record<string, number>>;

export interface Process {
  /** Saved with a machine, so it never changes. */
  readonly id: string;
  /** Its time and HE are the balance keys `processes.<cost>`. */
  readonly cost: string;
  readonly takes: Stock;
  readonly gives: Stock;
  /** An item that must be in the input, and is not used up. */
  readonly tool?: string;
  /** An item of `takes` that never enters the machine. It is taken from a touching cryostat when the process ends. */
  readonly fromCryostat?: string;
  /** It gives its HE instead of drawing it, and so uses its input up at the start. */
  readonly makesPower?: boolean;
  /** Runs once each time that a player chooses it, since it destroys something valuable. */
  readonly isManual?: boolean;
  /**
   * The id of the process that this one replaces when the ingredients differ. A variant is not listed on the screen.
   */
  readonly variantOf?: string;
}

/** Enough to start the next batch at once, without keeping items from other machines. */
const BATCHES_HELD = 2;
const OUTPUT_LIMIT = 64;

export function addStock(stock: Stock, added: Stock, sign: 1 | -1 = 1): Stock {
  const result: Record<string, number> = {};
  for (const id of Object.keys({ ...stock, ...added })) {
    const count = (stock[id] ?? 0) + sign * (added[id] ?? 0);
    if (count > 0) result[id] = count;
  }
  return result;
}

export function subtractStock(stock: Stock, taken: Stock): Stock {
  return addStock(stock, taken, -1);
}

export function isEmpty(stock: Stock): boolean {
  return Object.keys(stock).length === 0;
}

export function isSameStock(a: Stock, b: Stock): boolean {
  if (a === b) return true;
  const ids = Object.keys(a);
  return ids.length === Object.keys(b).length && ids.every((id) => a[id] === b[id]);
}

/** What it uses up from the machine's own input. */
function consumedInputs({ takes, fromCryostat }: Process): Stock {
  return fromCryostat ? subtractStock(takes, { [fromCryostat]: Infinity }) : takes;
}

export function needsOf(process: Process): Stock {
  return process.tool ? { ...consumedInputs(process), [process.tool]: 1 } : consumedInputs(process);
}

export function missingInputs(process: Process, inputs: Stock): Stock {
  return subtractStock(needsOf(process), inputs);
}

export function isSupplied(process: Process, inputs: Stock): boolean {
  const needs = needsOf(process);
  for (const id in needs) if ((inputs[id] ?? 0) < (needs[id] ?? 0)) return false;
  return true;
}

export function hasRoomFor(gives: Stock, outputs: Stock): boolean {
  for (const id in gives) if ((outputs[id] ?? 0) + (gives[id] ?? 0) > OUTPUT_LIMIT) return false;
  return true;
}

/** The chosen process and its variants, or every automatic process if none is chosen. */
export function allowedProcesses(processes: readonly Process[], chosen: string | undefined): Process[] {
  return processes.filter(({ id, variantOf, isManual }) =>
    chosen === undefined ? !isManual : id === chosen || variantOf === chosen,
  );
}

/** The most of each item that ports put in. With `fullLoad`, the most that a player can. */
export function inputLimits(processes: readonly Process[], fullLoad?: (itemId: string) => number): Stock {
  const limits: Record<string, number> = {};
  for (const process of processes) {
    const { tool, isManual } = process;
    for (const [id, count] of Object.entries(consumedInputs(process)))
      limits[id] = Math.max(limits[id] ?? 0, isManual ? count : Math.max(count * BATCHES_HELD, fullLoad?.(id) ?? 0));
    if (tool) limits[tool] = 1;
  }
  return limits;
}

function costOf(name: string, processes: Balance["processes"]): Cost {
  const cost = processes[name];
  if (!cost) throw new Error(`The balance has no keys processes.${name}.`);
  return cost;
}

export function secondsOf({ cost }: Process, { processes, machines }: Balance): number {
  return Math.max(1, Math.round(costOf(cost, processes).seconds * machines.time_factor));
}

export function energyOf({ cost, makesPower }: Process, { processes, machines }: Balance): number {
  return costOf(cost, processes).energy * (makesPower ? 1 : machines.energy_factor);
}

/** The process with the most ingredients in the input. The screen lists what it still lacks. */
export function nearestProcess(processes: readonly Process[], inputs: Stock): Process | undefined {
  const present = (process: Process): number => Object.keys(needsOf(process)).filter((id) => inputs[id]).length;
  const listed = processes.filter(({ variantOf }) => variantOf === undefined);
  return listed.reduce<Process | undefined>(
    (best, next) => (best && present(best) >= present(next) ? best : next),
    undefined,
  );
}
