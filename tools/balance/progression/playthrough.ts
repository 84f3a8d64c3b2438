/** One player's way through survival: what each goal takes, and so how long. */
import { greatest, max, sum } from "d3-array";
import { PRESS_LAYOUT } from "../../../scripts/content/machines/press.ts";
import { CABLE, MACHINES } from "../../../scripts/content/machines/rows.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { blocksOf, WHOLE_REACTOR } from "../../shared/economy/reactor-steps.ts";
import { isVanilla, POWER, stepNamed, times } from "../../shared/economy/step.ts";
import { economyOf, type Economy } from "../economy/economy.ts";
import { addTo, MINED, Workshop } from "../economy/workshop.ts";
import type { StudyInput } from "../study.ts";
import { text, type Text } from "../text.ts";
import { minutesToFind, type Activity } from "./assumptions.ts";

export const TASK_KINDS = ["searching", "gathering", "building", "waiting"] as const;

interface Task {
  readonly kind: (typeof TASK_KINDS)[number];
  readonly name: Text;
  readonly minutes: number;
}

/** What one goal took, on top of those before it. */
export interface Leg {
  readonly tasks: readonly Task[];
  readonly minutes: number;
  /** The time of the busiest machine. All the generators count as one. */
  readonly machineMinutes: number;
  readonly energy: number;
  readonly coal: number;
  /** Since the start. */
  readonly meteorites: number;
}

const MULTIBLOCKS: Stock = { ...blocksOf(PRESS_LAYOUT), ...WHOLE_REACTOR };

export class Playthrough {
  readonly workshop: Workshop;
  readonly economy: Economy;
  private readonly minutesSpent = new Map<Activity | "other" | "machines", number>();
  private pending: Task[] = [];
  private storedEnergy = 0;
  private meteorites = 0;

  constructor(readonly input: StudyInput) {
    const { generators, batteries, cables } = input.assumptions;
    const counts: Stock = { ...MULTIBLOCKS, [CABLE]: cables };
    this.economy = economyOf(input);
    this.workshop = new Workshop(this.economy.routes, (need) =>
      need === POWER
        ? { [MACHINES.generator.id]: generators, [MACHINES.battery.id]: batteries }
        : { [need]: counts[need] ?? 1 },
    );
  }

  /** Adds time that no item accounts for. Without `minutes`, it can never be done. */
  spend(kind: Task["kind"], name: Text, minutes: number | undefined): void {
    if (minutes === undefined) this.workshop.isStuck = true;
    else this.pending.push({ kind, name, minutes });
  }

  /** `undefined` if this goal or an earlier one cannot be reached. */
  reach(goal: (workshop: Workshop) => void): Leg | undefined {
    const { workshop } = this;
    workshop.seconds.clear();
    [workshop.energyUsed, workshop.energyMade] = [0, 0];
    goal(workshop);
    const coal = this.supplyPower();
    this.findMeteorites();
    this.gather();
    this.setUpMachines();
    const [machine = "", seconds = 0] = greatest(workshop.seconds, ([, busy]) => busy) ?? [];
    const waiting = text("ожидание: %s", "waiting: %s", this.economy.titleOf(machine));
    this.spend("waiting", waiting, (seconds / 60) * this.input.assumptions.waiting_share);

    const tasks = this.pending;
    this.pending = [];
    if (workshop.isStuck) return undefined;
    const minutes = sum(tasks, (task) => task.minutes);
    return {
      tasks,
      minutes,
      machineMinutes: seconds / 60,
      energy: workshop.energyUsed,
      coal,
      meteorites: this.meteorites,
    };
  }

  /** From the batteries, then from the reactor if there is one and its fuel pays, and then from coal. Returns the coal. */
  private supplyPower(): number {
    const { workshop, economy, input } = this;
    const lacking = (): number => workshop.energyUsed - workshop.energyMade - this.storedEnergy;
    for (let before = Infinity; workshop.built.has(MACHINES.reactor.id) && lacking() > 0 && lacking() < before;) {
      before = lacking();
      workshop.run(stepNamed(economy.steps, "burn_viercite"));
    }
    const { energy = 0, seconds = 0, takes = {} } = economy.burning ?? {};
    if (lacking() > 0 && energy === 0) workshop.isStuck = true;
    const coal = lacking() > 0 && energy < 0 ? Math.ceil(lacking() / -energy) : 0;
    workshop.use(times(takes, coal));
    addTo(workshop.seconds, MACHINES.generator.id, (coal * seconds) / input.assumptions.generators);
    this.storedEnergy = Math.min(
      input.assumptions.batteries * input.balance.machines.battery,
      -lacking() - coal * energy,
    );
    return coal;
  }

  private findMeteorites(): void {
    const { workshop, economy, input } = this;
    const countFor = (id: string): number =>
      workshop.raw.has(id) ? (workshop.raw.get(id) ?? 0) / (economy.meteorite[id] ?? 0) : 0;
    const scarcest = greatest(MINED, countFor) ?? "";
    const more = Math.ceil(countFor(scarcest)) - this.meteorites;
    if (more <= 0) return;
    this.meteorites += more;
    const search = Number.isFinite(more) ? minutesToFind(input.balance.sites.meteorite, input.assumptions) : undefined;
    const name = text("метеориты: %s", "meteorites: %s", economy.titleOf(scarcest));
    this.spend("searching", name, search && more * (search + input.assumptions.meteorite_minutes));
  }

  private gather(): void {
    const { activities, made_of: madeOf, other_per_hour: otherRate } = this.input.assumptions;
    const needed = new Map<string, number>();
    for (const [id, count] of this.workshop.raw) {
      if (!isVanilla(id)) continue;
      for (const [part, each] of Object.entries(madeOf[id] ?? { [id]: 1 })) addTo(needed, part, count * each);
    }
    for (const activity of activities) {
      const minutesFor = ([id, rate]: [string, number]): number => (60 * (needed.get(id) ?? 0)) / rate;
      const rates = Object.entries(activity.per_hour);
      const [scarcest = ""] = greatest(rates, minutesFor) ?? [];
      const minutes = max(rates, minutesFor) ?? 0;
      const name = text("%s: %s", "%s: %s", activity.title, this.economy.titleOf(scarcest));
      if (minutes > 0) this.spend("gathering", name, this.growthOf(activity, activity.first_minutes + minutes));
      for (const [id] of rates) needed.delete(id);
    }
    const other = this.growthOf("other", (60 * sum(needed.values())) / otherRate);
    this.spend("gathering", ["прочие предметы", "other items"], other);
  }

  private setUpMachines(): void {
    const { machines, assumptions } = this.input;
    const { built } = this.workshop;
    const count = Object.values(machines).filter(({ id }) => built.has(id)).length + Number(built.has(POWER));
    this.spend(
      "building",
      ["постройка машин", "building machines"],
      this.growthOf("machines", count * assumptions.machine_minutes),
    );
  }

  /** `total` is what the task has taken since the start. */
  private growthOf(task: Activity | "other" | "machines", total: number): number {
    const growth = total - (this.minutesSpent.get(task) ?? 0);
    this.minutesSpent.set(task, total);
    return growth;
  }
}
