import { toSeconds } from "../../scripts/rules/units.ts";
import type { WorldSample } from "../engine/protocol.ts";
import { machinesOf, type MachineReading, type MachineRows } from "./saved-readings.ts";

/** It lasts until the next state. There is no reading while the machine is gone. */
export interface MachineState {
  readonly seconds: number;
  readonly reading?: MachineReading;
}

export interface MachineHistory {
  readonly place: string;
  readonly type: string;
  readonly states: MachineState[];
}

/** One for each type of machine that stood in each place. */
export function machineHistories(samples: readonly WorldSample[], rows: MachineRows): MachineHistory[] {
  const histories = new Map<string, MachineHistory>();
  const properties: Record<string, unknown> = {};
  for (const { tick, changes } of samples) {
    const machines = machinesOf(Object.assign(properties, changes), rows);
    for (const [place, { type }] of Object.entries(machines)) {
      if (!histories.has(`${type} ${place}`)) histories.set(`${type} ${place}`, { place, type, states: [] });
    }
    for (const { place, type, states } of histories.values()) {
      const reading = machines[place]?.type === type ? machines[place] : undefined;
      if (JSON.stringify(reading) !== JSON.stringify(states.at(-1)?.reading))
        states.push({ seconds: toSeconds(tick), reading });
    }
  }
  return [...histories.values()];
}
