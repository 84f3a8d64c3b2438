/**
 * The machines that woke while the world was still being read. Working out a network reads all of its machines, which
 * may be too many for one tick. So each one waits here until that has been done, a few cells at a time.
 */
import type { PowerGrid } from "../power/power-grid.ts";
import type { Machine } from "./machine.ts";

const CELLS_PER_TICK = 12;

export class Starting {
  private readonly waiting = new Set<Machine>();
  /** For the first of those that wait. */
  private trace: Iterator<void> | undefined;

  constructor(
    private readonly grid: PowerGrid,
    private readonly start: (machine: Machine) => void,
  ) {}

  add(machine: Machine): void {
    this.waiting.add(machine);
  }

  /** Does one tick's work. Returns whether there was any. */
  advance(): boolean {
    if (this.waiting.size === 0) return false;
    let left = CELLS_PER_TICK;
    for (const machine of this.waiting) {
      if (!this.grid.knownAt(machine.place)) {
        this.trace ??= this.grid.trace(machine.place);
        while (!this.trace.next().done) if (--left === 0) return true;
      }
      this.trace = undefined;
      this.waiting.delete(machine);
      this.start(machine);
    }
    return true;
  }
}
