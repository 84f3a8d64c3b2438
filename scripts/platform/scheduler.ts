import { system } from "@minecraft/server";
import { TICKS_PER_SECOND } from "../rules/units.ts";
import type { Clock } from "./clock.ts";
import { guard, report } from "./guard.ts";
import { Stopwatch } from "./stopwatch.ts";

export interface Task {
  readonly name: string;
  readonly run: () => void;
}

interface PeriodicTask extends Task {
  readonly period: number;
  readonly slot: number;
  /** The task is left out while this is empty. */
  readonly work: Collection | undefined;
}

interface Collection {
  readonly size: number;
}

/** A key gets the same slot in every run, so a restart does not move anything to another tick. */
export function tickSlot(key: string, period: number): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (hash * 31 + key.charCodeAt(index)) % 1_000_003;
  return hash % period;
}

/**
 * The parts of a tick, in order. Delayed tasks run after `prepare`, and stores are saved after `display`.
 *
 * - `prepare` renews the budget and does what has fallen due;
 * - `sense` reads where everyone is, and what they carry, wear and stand in;
 * - `dose` turns that into doses and effects;
 * - `work` runs fuses, machines, weapons and the like;
 * - `deaths` kills those whose death is due, as far as the budget allows;
 * - `jobs` spends what is left of the block budget on craters and buildings;
 * - `display` shows the result.
 */
const PHASES = ["prepare", "sense", "dose", "work", "deaths", "jobs", "display"] as const;
export type TickPhase = (typeof PHASES)[number];

/** Keeps a list in the order of its names, so that it does not matter who was constructed first. */
export function insertByName<Entry extends { readonly name: string }>(list: Entry[], entry: Entry): void {
  const index = list.findIndex(({ name }) => name > entry.name);
  list.splice(index < 0 ? list.length : index, 0, entry);
}

/** Whether it is due in that tick of some second. */
function mayBeDue({ period, slot }: PeriodicTask, tickOfSecond: number): boolean {
  for (let second = 0; second < period; second++)
    if ((second * TICKS_PER_SECOND + tickOfSecond) % period === slot) return true;
  return false;
}

/** The add-on's only timer. Tasks in one phase must not depend on each other's order. */
export class Scheduler {
  readonly stopwatch = new Stopwatch();
  private readonly periodic = new Map(PHASES.map((phase): [TickPhase, PeriodicTask[]] => [phase, []]));
  /** For each tick of a second, the tasks that may be due: those before the delayed tasks, and those after. */
  private plans: (readonly PeriodicTask[])[][] = [];
  private readonly delayed = new Map<number, Task[]>();
  private readonly saves = new Set<Task>();
  private willSave = false;

  constructor(private readonly clock: Clock) {
    // With no interval, the first run would come in the tick that is under way.
    system.runInterval(() => this.tick(), 1);
  }

  every(period: number, phase: TickPhase, name: string, run: () => void): void {
    this.add(phase, { name, run, period, slot: tickSlot(name, period), work: undefined });
  }

  /** Runs in every tick in which `work` is not empty. Otherwise it costs next to nothing. */
  whileAny(work: Collection, phase: TickPhase, name: string, run: () => void): void {
    this.add(phase, { name, run, period: 1, slot: 0, work });
  }

  /** Held in memory only: anything that must outlive a restart saves a deadline instead. */
  after(ticks: number, name: string, run: () => void): void {
    const due = this.clock.played + Math.max(1, ticks);
    const tasks = this.delayed.get(due) ?? [];
    tasks.push({ name, run });
    this.delayed.set(due, tasks);
  }

  /** For commands and before-events, which may not change the world themselves. */
  defer(name: string, run: () => void): void {
    this.after(1, name, run);
  }

  /**
   * Runs the task once at the end of the tick, however often it is queued. An event, a hook or a form may come after
   * that, and then gets a save of its own. Otherwise a restart would keep its blocks and items, and lose its records.
   */
  queueSave(task: Task): void {
    this.saves.add(task);
    if (this.willSave) return;
    this.willSave = true;
    system.run(() => this.save(({ name, run }) => guard(name, run)));
  }

  private add(phase: TickPhase, task: PeriodicTask): void {
    insertByName(this.periodic.get(phase) ?? [], task);
    this.plans = [];
  }

  private planFor(tickOfSecond: number): PeriodicTask[][] {
    const [first = [], ...later] = [...this.periodic.values()];
    return [first, later.flat()].map((tasks) => tasks.filter((task) => mayBeDue(task, tickOfSecond)));
  }

  private tick(): void {
    this.willSave = true;
    this.stopwatch.startTick();
    this.clock.tick();
    const tick = this.clock.played;
    const plan = (this.plans[tick % TICKS_PER_SECOND] ??= this.planFor(tick % TICKS_PER_SECOND));
    this.runDue(plan[0] ?? [], tick);
    const delayed = this.delayed.get(tick);
    if (delayed) {
      for (const task of delayed) this.runTask(task);
      this.delayed.delete(tick);
    }
    this.runDue(plan[1] ?? [], tick);
    if (this.saves.size > 0) this.save((task) => this.runTask(task));
    this.willSave = false;
    this.stopwatch.endTick();
  }

  private runDue(tasks: readonly PeriodicTask[], tick: number): void {
    for (const task of tasks) if (task.work ? task.work.size > 0 : tick % task.period === task.slot) this.runTask(task);
  }

  private save(runTask: (task: Task) => void): void {
    for (const task of this.saves) {
      this.saves.delete(task);
      runTask(task);
    }
    this.willSave = false;
  }

  private runTask(task: Task): void {
    try {
      task.run();
    } catch (error) {
      report(task.name, error);
    }
    this.stopwatch.lap(task.name);
  }
}
