/** One second of an awake machine: it moves items, works, is saved if that is due, and shows the result. */
import { isRefreshDue } from "../../../platform/cache.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { updateAppearance } from "./appearance.ts";
import type { Automation } from "./automation.ts";
import type { Behaviour } from "./behaviour.ts";
import { coolExpired } from "./contents.ts";
import { stalled, type Machine, type Status } from "./machine.ts";
import { nextProcess, reuseOutput, type Processing } from "./processing.ts";
import { reservoirOf } from "./reservoir.ts";
import type { MachineSchedule } from "./schedule.ts";

export class Updates {
  constructor(
    private readonly platform: Platform,
    private readonly schedule: MachineSchedule,
    private readonly automation: Automation,
    private readonly processing: Processing,
    private readonly isPresent: (machine: Machine) => boolean,
  ) {}

  /** Returns whether the block's state changed. */
  run(machine: Machine, behaviours: readonly Behaviour[]): boolean {
    let present: boolean | undefined;
    const isPresent = (): boolean => (present ??= this.isPresent(machine));
    // Other machines draw its HE between its updates, so it must notice at once that it is unloaded.
    if ((!machine.block || machine.hasEnergyChanged || machine.record.hot.length > 0) && !isPresent()) return false;
    const { hasEnergyChanged, status: before } = machine;
    machine.hasEnergyChanged = false;

    machine.updates++;
    coolExpired(machine, this.platform.clock.now);
    reuseOutput(machine);
    const isBusy = machine.status.isWorking && machine.record.hot.length === 0 && nextProcess(machine);
    if (!isBusy || this.schedule.isTransferDue(machine, this.platform.clock.played))
      this.automation.transferItems(machine, isPresent);
    const status = this.runWork(machine, behaviours, isPresent);
    if (present === false || machine.isRemoved) return false;
    machine.status = status;
    for (const { afterUpdate } of behaviours) afterUpdate?.(machine);
    // Only steady work waits, so a machine that has started, stopped or come to rest is saved as it is.
    const isSteady = status.isWorking === before.isWorking && (status.isWorking || hasEnergyChanged);
    if (!isSteady || isRefreshDue("machineSaving", ++machine.unsavedUpdates, TICKS_PER_SECOND)) machine.save();
    return updateAppearance(machine, isPresent);
  }

  private runWork(machine: Machine, behaviours: readonly Behaviour[], isPresent: () => boolean): Status {
    const own = behaviours.find((behaviour) => behaviour.run);
    if (own?.run && !own.isIdle?.(machine)) return isPresent() ? own.run(machine) : stalled();
    if (machine.record.isHalted) return stalled(say("energatives.machine.redstone"));
    const process = nextProcess(machine);
    if (!process && machine.record.job) machine.patch({ job: undefined });
    if (!process || !isPresent()) return stalled();
    return this.processing.advance(machine, process, behaviours, reservoirOf(machine, this.platform));
  }
}
