/** When each awake machine is updated. Slots are assigned in order, since a hash would crowd some ticks. */
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Machine } from "./machine.ts";

/** A busy machine transfers items only at this interval. Its input holds the next batch meanwhile. */
const TRANSFER_SECONDS = 5;
const CYCLE_TICKS = TRANSFER_SECONDS * TICKS_PER_SECOND;

export class MachineSchedule {
  private readonly byTick = Array.from({ length: TICKS_PER_SECOND }, () => new Set<Machine>());
  private readonly slots = new WeakMap<Machine, number>();
  private nextSlot = 0;

  add(machine: Machine): void {
    this.dueAt(this.tickSlot(machine)).add(machine);
  }

  delete(machine: Machine): void {
    this.dueAt(this.tickSlot(machine)).delete(machine);
  }

  dueAt(tick: number): Set<Machine> {
    return this.byTick[tick % TICKS_PER_SECOND] ?? new Set();
  }

  /** Transfers are staggered, so that machines which finish together do not all move items at once. */
  isTransferDue(machine: Machine, tick: number): boolean {
    return tick % CYCLE_TICKS === this.tickSlot(machine);
  }

  private tickSlot(machine: Machine): number {
    const slot = this.slots.get(machine) ?? this.nextSlot++ % CYCLE_TICKS;
    this.slots.set(machine, slot);
    return slot;
  }
}
