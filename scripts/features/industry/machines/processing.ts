/** One second of a machine's processes. */
import { RICENITE } from "../../../content/elements.ts";
import { SOUNDS } from "../../../content/media.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { centerOf } from "../../../rules/geometry.ts";
import {
  addStock,
  energyOf,
  hasRoomFor,
  isEmpty,
  isSupplied,
  missingInputs,
  secondsOf,
  subtractStock,
  type Process,
} from "../../../rules/production.ts";
import type { RiceniteStacks } from "../../radiation/index.ts";
import type { PowerGrid, Reservoir } from "../power/power-grid.ts";
import type { Behaviour } from "./behaviour.ts";
import { deadlinesIn, setDeadlines } from "./contents.ts";
import { stalled, WORKING_STATUS, type Machine, type Status } from "./machine.ts";

/** A sum of equal fractions may fall just short of 1. */
export const COMPLETE = 1 - 1e-9;
/** Ricenite expires in a machine that cannot freeze it, so only this much may collect there. */
const HOT_LIMIT = 4;

export function noPower(perSecond: number): Status {
  return stalled(say("energatives.machine.no_power", Math.ceil(perSecond)), say("energatives.machine.no_power_advice"));
}

/** The current job if its inputs are still there, or else the first process that can start. */
export function nextProcess(machine: Machine): Process | undefined {
  const { job, inputs } = machine.record;
  const running = job && machine.processes.find(({ id }) => id === job.process);
  if (running && (running.makesPower || isSupplied(running, inputs))) return running;
  return isEmpty(inputs) ? undefined : machine.runnableProcesses().find((process) => isSupplied(process, inputs));
}

/** Moves what the chosen recipe lacks for one batch from the output to the input. */
export function reuseOutput(machine: Machine): void {
  if (machine.record.chosen === undefined || isEmpty(machine.record.outputs)) return;
  for (const process of machine.acceptedProcesses().filter(({ variantOf }) => variantOf === undefined)) {
    const { inputs, outputs } = machine.record;
    const lacking = missingInputs(process, inputs);
    const moved = subtractStock(lacking, subtractStock(lacking, outputs));
    if (!isEmpty(moved)) machine.patch({ inputs: addStock(inputs, moved), outputs: subtractStock(outputs, moved) });
  }
}

export class Processing {
  constructor(
    private readonly platform: Platform,
    private readonly grid: PowerGrid,
    private readonly ricenite: RiceniteStacks,
  ) {}

  advance(machine: Machine, process: Process, behaviours: readonly Behaviour[], buffer: Reservoir | undefined): Status {
    const { balance } = this.platform.settings;
    const { outputs, hot, job } = machine.record;
    if (!hasRoomFor(process.gives, outputs) || hot.length >= HOT_LIMIT)
      return stalled(say("energatives.machine.output_full"), say("energatives.machine.output_full_advice"));
    for (const { prepare } of behaviours) {
      const blockingStatus = prepare?.(machine);
      if (blockingStatus) return blockingStatus;
    }

    const before = job?.process === process.id ? job.done : 0;
    const step = Math.min(1 - before, 1 / secondsOf(process, balance));
    // In whole HE, so that a process costs exactly its price and one coal pays for exactly what it should.
    const paidAt = (done: number): number => Math.round(energyOf(process, balance) * done);
    const energy = paidAt(before + step) - paidAt(before);
    const network = this.grid.networkAt(machine.place);
    if (process.makesPower) {
      // A second's worth, or as much as an empty buffer would take, so that no coal burns for nothing.
      if (network.room(buffer) < Math.min(energy, balance.machines.buffer))
        return stalled(say("energatives.machine.grid_full"));
      if (before === 0) machine.patchLazily({ inputs: subtractStock(machine.record.inputs, process.takes) });
      network.give(energy, buffer, machine);
    } else if (!network.take(energy, machine)) {
      return noPower(energy);
    }

    if (before + step < COMPLETE) machine.patchLazily({ job: { process: process.id, done: before + step } });
    else this.finish(machine, process, behaviours);
    // Fuel is used up as its job starts, so both are saved together.
    if (process.makesPower && before === 0) machine.save();
    return WORKING_STATUS;
  }

  private finish(machine: Machine, process: Process, behaviours: readonly Behaviour[]): void {
    const { inputs, outputs, chosen } = machine.record;
    const { [RICENITE.dust.id]: hot = 0, ...gives } = process.gives;
    machine.patchLazily({
      inputs: process.makesPower ? inputs : subtractStock(inputs, process.takes),
      outputs: addStock(outputs, gives),
      job: undefined,
      chosen: process.isManual ? undefined : chosen,
    });
    const now = this.platform.clock.now;
    if (hot > 0)
      setDeadlines(
        machine,
        [...deadlinesIn(machine, now), ...Array<number>(hot).fill(this.ricenite.freshDeadline())],
        now,
      );
    for (const { onFinished } of behaviours) onFinished?.(machine, process);
    reuseOutput(machine);
    // A batch that is undone gives its ingredients back. So if another follows, it is saved when an item comes or goes.
    if (!nextProcess(machine)) machine.save();
    if (!process.makesPower) this.chime(machine);
    this.platform.screens.refresh(machine);
  }

  /** Soft between batches, and clear after the last. */
  private chime(machine: Machine): void {
    const options = nextProcess(machine) ? { volume: 0.3, pitch: 0.8 } : { volume: 1, pitch: 1 };
    machine.dimension.native.playSound(SOUNDS.machineDone, centerOf(machine.place), options);
  }
}
