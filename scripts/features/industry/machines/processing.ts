/** One second of a machine's processes. */
import { RICENITE } from "../../../content/elements.ts";
import { stockList } from "../../../platform/item-names.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import {
  addStock,
  allowedProcesses,
  energyOf,
  hasRoomFor,
  isEmpty,
  isSupplied,
  missingInputs,
  nearestProcess,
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
  return stalled(say("energatives.machine.no_power", Math.ceil(perSecond)));
}

/** The current job if its inputs are still there, or else the first process that can start. */
export function nextProcess({ record: { job, chosen, inputs }, processes }: Machine): Process | undefined {
  const running = job && processes.find(({ id }) => id === job.process);
  if (running && (running.makesPower || isSupplied(running, inputs))) return running;
  return isEmpty(inputs)
    ? undefined
    : allowedProcesses(processes, chosen).find((process) => isSupplied(process, inputs));
}

/** Worked out only for a screen, since naming items costs calls. */
export function whatIsMissing({ record: { inputs, chosen }, processes }: Machine): Status {
  const process =
    isEmpty(inputs) && chosen === undefined ? undefined : nearestProcess(allowedProcesses(processes, chosen), inputs);
  if (!process) return stalled(say("energatives.machine.empty"));
  return stalled([say("energatives.machine.missing"), " ", stockList(missingInputs(process, inputs))]);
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
      return stalled(say("energatives.machine.output_full"));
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
      if (before === 0) machine.patch({ inputs: subtractStock(machine.record.inputs, process.takes) });
      network.give(energy, buffer);
    } else if (!network.take(energy)) {
      return noPower(energy);
    }

    if (before + step < COMPLETE) machine.patch({ job: { process: process.id, done: before + step } });
    else this.finish(machine, process, behaviours);
    return WORKING_STATUS;
  }

  private finish(machine: Machine, process: Process, behaviours: readonly Behaviour[]): void {
    const { inputs, outputs, chosen } = machine.record;
    const { [RICENITE.dust.id]: hot = 0, ...gives } = process.gives;
    machine.patch({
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
  }
}
