import type { Bridge } from "../setup.ts";

/** A JavaScript VM with nothing of Node in it. */
export interface Vm {
  /** Evaluates the engine or the add-on, under a name for stack traces. */
  load(code: string, filename: string): void;
  /** Throws `HangError` when it runs out of time. The limit applies only with `mayHang`, since a timeout is expensive. */
  serve(request: string, mayHang: boolean): string;
  /** Absent where the VM shares its heap with the host. */
  heapBytes?: () => number;
  close(): void;
}

/** What a VM's global `BRIDGE` holds from the start, besides `drainJobs` and `cpuNs`. */
export type BridgeInputs = Pick<Bridge, "setup" | "readStructure">;

/** `cpuUsage` counts whole microseconds, in two parts. */
const ROUNDING_NS = 2000;
let [threadNs, lastProcessNs, lastWallNs] = [0, 0, 0];

/**
 * The processor time of this thread. Node 20 tells only that of the whole process, which jumps when V8 compiles or
 * collects on another thread. One thread cannot use more time than has passed, so each step is cut to that.
 */
export function cpuNs(): number {
  const { user, system } = process.cpuUsage();
  const processNs = (user + system) * 1000;
  const wallNs = Math.round(performance.now() * 1e6);
  threadNs += Math.min(processNs - lastProcessNs, wallNs - lastWallNs + ROUNDING_NS);
  lastProcessNs = processNs;
  lastWallNs = wallNs;
  return threadNs;
}

export class HangError extends Error {
  override readonly name = "Hang";
}
