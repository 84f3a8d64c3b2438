/** When each awake machine has its turn. They are dealt out in order, since a hash would crowd some ticks. */
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Machine } from "./machine.ts";

/** One that has work in hand trades with its chests this seldom. Its input holds the next batch meanwhile. */
const TRADE_SECONDS = 5;
const CYCLE_TICKS = TRADE_SECONDS * TICKS_PER_SECOND;

export class MachineSchedule {
  private readonly byTick = Array.from({ length: TICKS_PER_SECOND }, () => new Set<Machine>());
  private readonly seats = new WeakMap<Machine, number>();
  private dealt = 0;

  add(machine: Machine): void {
    this.dueAt(this.tickSlot(machine)).add(machine);
  }

  delete(machine: Machine): void {
    this.dueAt(this.tickSlot(machine)).delete(machine);
  }

  dueAt(tick: number): Set<Machine> {
    return this.byTick[tick % TICKS_PER_SECOND] ?? new Set();
  }

  /** So that machines which finish in the same second do not all move their items in it. */
  mayTrade(machine: Machine, tick: number): boolean {
    return tick % CYCLE_TICKS === this.tickSlot(machine);
  }

  private tickSlot(machine: Machine): number {
    const seat = this.seats.get(machine) ?? this.dealt++ % CYCLE_TICKS;
    this.seats.set(machine, seat);
    return seat;
  }
}
