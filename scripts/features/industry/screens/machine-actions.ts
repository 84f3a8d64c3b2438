/** What a player does at a screen. Each action reads the stock afresh and moves it within the one call. */
import type { Player } from "@minecraft/server";
import type { Clock } from "../../../platform/clock.ts";
import { give } from "../../../platform/giving.ts";
import { knownItems, stacksOfStock, unknownItems } from "../../../platform/item-data.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { addStock, needsOf, type Process } from "../../../rules/production.ts";
import type { RiceniteStacks } from "../../radiation/index.ts";
import { loadFrom } from "../machines/contents.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";

export class MachineActions {
  constructor(
    private readonly clock: Clock,
    private readonly machines: Machines,
    private readonly ricenite: RiceniteStacks,
  ) {}

  loadHeld(machine: Machine, player: Player): void {
    const slot = playerSlots(player).inventory[player.selectedSlotIndex];
    if (slot && loadFrom(machine, slot, machine.limits(), this.ricenite, this.clock.now)?.taken)
      machine.patch({ starter: player.id });
  }

  /** Chooses the process, and fills the input up to the next whole batch. */
  choose(machine: Machine, player: Player, process: Process): void {
    const { inputs, job } = machine.record;
    const running = machine.processes.find(({ id }) => id === job?.process);
    const keepsJob = running === process || running?.variantOf === process.id || running?.makesPower;
    machine.patch({ chosen: process.id, starter: player.id, job: keepsJob ? job : undefined });

    const batches = Math.min(
      ...Object.entries(process.takes).map(([id, count]) => Math.floor((inputs[id] ?? 0) / count)),
    );
    let wanted = needsOf(process);
    for (let batch = 0; batch < batches; batch++) wanted = addStock(wanted, process.takes);
    const most = machine.limits();
    const limits = Object.fromEntries(
      Object.entries(wanted).map(([id, count]) => [id, Math.min(count, most[id] ?? 0)]),
    );
    for (const slot of playerSlots(player).inventory) loadFrom(machine, slot, limits, this.ricenite, this.clock.now);
  }

  /** Live Ricenite is never handed over: it would kill. */
  takeOutput(machine: Machine, player: Player): void {
    const { outputs, type } = machine.record;
    machine.patch({ outputs: unknownItems(outputs) });
    for (const stack of stacksOfStock(outputs)) give(player, stack);
    for (const { onOutputTaken } of this.machines.behavioursOf(type)) {
      for (const id of Object.keys(knownItems(outputs))) onOutputTaken?.(machine, player, id);
    }
  }

  takeInput(machine: Machine, player: Player): void {
    const { inputs, marked } = machine.record;
    machine.patch({ inputs: unknownItems(inputs) });
    for (const stack of stacksOfStock(inputs, marked)) give(player, stack);
  }
}
