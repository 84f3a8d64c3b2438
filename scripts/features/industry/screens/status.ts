/** What a machine is doing or lacks, for its screen and for the HUD. */
import { itemName } from "../../../platform/item-names.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isEmpty, missingInputs, nearestProcess } from "../../../rules/production.ts";
import type { Behaviour } from "../machines/behaviour.ts";
import { stalled, type Machine, type Status } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { nextProcess } from "../machines/processing.ts";
import { capacityOf } from "../machines/reservoir.ts";
import { percent } from "../reactor/controls.ts";
import { goodsList, productName } from "./recipe-lines.ts";

export function percentDone({ record }: Machine): string {
  return percent(record.job?.done ?? 0);
}

/** Worked out only for a player, since naming items costs calls. */
function whatIsMissing(machine: Machine): Status {
  const { inputs, chosen } = machine.record;
  const process =
    isEmpty(inputs) && chosen === undefined ? undefined : nearestProcess(machine.runnableProcesses(), inputs);
  if (!process) return stalled(say("energatives.machine.empty"), say("energatives.machine.empty_advice"));
  return stalled([say("energatives.machine.missing"), " ", goodsList(missingInputs(process, inputs))]);
}

export function statusOf(
  machine: Machine,
  behaviours: readonly Behaviour[],
): { readonly headline: Line; readonly advice?: Line } {
  const { inputs, outputs, isHalted } = machine.record;
  const hasProcesses = machine.processes.length > 0;
  if (hasProcesses && isHalted) return { headline: ["§e", say("energatives.machine.redstone")] };
  const isWaiting = hasProcesses && !nextProcess(machine);
  const [own] = behaviours.flatMap(({ status }) => status?.(machine) ?? []);
  if (!own && isWaiting && isEmpty(inputs) && !isEmpty(outputs))
    return { headline: ["§b", say("energatives.machine.done")] };
  const status = own ?? (isWaiting ? whatIsMissing(machine) : machine.status);
  if (status.isWorking) return { headline: ["§a", say("energatives.machine.working")] };
  return { headline: status.reason ? ["§e", status.reason] : say("energatives.machine.ready"), advice: status.advice };
}

export function chargeLine(machine: Machine, platform: Platform): Line {
  return say("energatives.machine.charge", Math.floor(machine.record.energy), capacityOf(machine, platform));
}

/** One line, for a player who looks at the machine. */
export function glanceLine(machine: Machine, machines: Machines, platform: Platform): Line {
  const process = machine.status.isWorking ? nextProcess(machine) : undefined;
  const isCharged = machine.row.store === "battery" && !machine.record.isHalted;
  return [
    itemName(machine.row.id),
    " §7- §r",
    isCharged ? chargeLine(machine, platform) : statusOf(machine, machines.behavioursOf(machine.record.type)).headline,
    process ? ["§r: ", productName(process), "§r, ", percentDone(machine)] : [],
  ];
}
