import type { Platform } from "../../../platform/platform.ts";
import type { Reservoir } from "../power/power-grid.ts";
import type { Machine } from "./machine.ts";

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
    add(amount) {
      machine.hasEnergyChanged = true;
      if (!isEndless) machine.patch({ energy: Math.max(0, machine.record.energy + amount) });
    },
  };
}
