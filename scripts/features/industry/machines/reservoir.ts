import type { Platform } from "../../../platform/platform.ts";
import type { Reservoir } from "../power/power-grid.ts";
import type { Machine } from "./machine.ts";

/** A battery that is drained as fast as it is charged would otherwise blink, and each blink is a write. */
const CHARGE_LAMP_SECONDS = 5;

/** A battery has no work of its own, so it looks working while it has HE to give. */
export function looksWorking({ row, record, status, updates, shownAsWorking }: Machine): boolean {
  if (status.isWorking || (row.store !== "battery" && row.store !== "endless")) return status.isWorking;
  if (shownAsWorking !== undefined && updates % CHARGE_LAMP_SECONDS !== 0) return shownAsWorking;
  return !record.isHalted && (row.store === "endless" || record.energy > 0);
}

export function capacityOf({ row }: Machine, { settings }: Platform): number {
  const { battery, buffer } = settings.balance.machines;
  return row.store === "battery" ? battery : buffer;
}

/** A machine's own HE, as its network sees it. A redstone signal cuts a battery off. */
export function reservoirOf(machine: Machine, platform: Platform): Reservoir | undefined {
  const { store } = machine.row;
  if (!store) return undefined;
  const isEndless = store === "endless";
  return {
    isBuffer: store === "buffer",
    isRunning: () => machine.awakeUntil >= platform.clock.played && (store === "buffer" || !machine.record.isHalted),
    charge: () => (isEndless ? Infinity : machine.record.energy),
    room: () => (isEndless ? 0 : Math.max(0, capacityOf(machine, platform) - machine.record.energy)),
    add(amount, partner) {
      machine.hasEnergyChanged = true;
      if (isEndless) return;
      machine.patchLazily({ energy: Math.max(0, machine.record.energy + amount) });
      if (!partner) machine.save();
      else if (amount > 0) machine.addSupplier(partner);
      else partner.addSupplier(machine);
    },
  };
}
