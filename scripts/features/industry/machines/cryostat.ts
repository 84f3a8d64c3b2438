import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { PowerGrid } from "../power/power-grid.ts";
import type { Behaviour } from "./behaviour.ts";
import { deadlinesIn, setDeadlines } from "./contents.ts";
import { stalled, WORKING_STATUS, type Machine } from "./machine.ts";
import { noPower } from "./processing.ts";

/** When a chunk loads, its battery may wake this much later than the cryostat, which must not age the Ricenite. */
const POWER_GRACE_SECONDS = 5;

/** While it has power, its Ricenite does not age. An unloaded one stays as it last was, frozen or not. */
export function cryostatBehaviour({ clock, settings }: Platform, grid: PowerGrid): Behaviour {
  const missed = new WeakMap<Machine, number>();
  return {
    isIdle: ({ record }) => record.hot.length === 0,
    run(machine) {
      const { frozenAt, isHalted } = machine.record;
      const draw = settings.balance.machines.cryostat;
      const isPowered = !isHalted && grid.networkAt(machine.place).take(draw);
      const misses = isPowered ? 0 : (missed.get(machine) ?? 0) + 1;
      missed.set(machine, misses);
      const wasFrozen = frozenAt !== undefined;
      const isFrozen = isPowered || (wasFrozen && !isHalted && misses <= POWER_GRACE_SECONDS);
      if (isFrozen !== wasFrozen) setDeadlines(machine, deadlinesIn(machine, clock.now), clock.now, isFrozen);
      if (isPowered) return WORKING_STATUS;
      return isHalted ? stalled(say("energatives.machine.redstone")) : noPower(draw);
    },
    readings: ({ record }) => (record.frozenAt === undefined ? [] : [say("energatives.machine.freezing")]),
  };
}
