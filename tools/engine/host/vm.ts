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

/** What a VM's global `BRIDGE` holds from the start, besides `drainJobs` and `cpuMs`. */
export type BridgeInputs = Pick<Bridge, "setup" | "readStructure">;

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export class HangError extends Error {
  override readonly name = "Hang";
}
