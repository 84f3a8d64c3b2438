/** What a reactor remembers. All of it is in the `gauges` of its controller's record, so a new controller starts blank. */
import { COLD, type Core } from "../../../rules/reactor.ts";
import type { Machine } from "../machines/machine.ts";

export interface ReactorState extends Core {
  /** The requested feed. The real feed is zero while anything blocks it. */
  readonly throttle: number;
  readonly isCut: boolean;
  readonly overdrive: boolean;
  /** The share of the present unit of fuel that has burnt. */
  readonly burnt: number;
  readonly sinceWaste: number;
  /** A player has started it although it overheats. This ends when the feed stops, for any reason. */
  readonly acceptsHeat: boolean;
  /** A player has started it although it leaks. This ends when a player cuts the feed. */
  readonly acceptsLeak: boolean;
}

export function reactorState({ record: { gauges } }: Machine): ReactorState {
  return {
    temperature: gauges.temperature ?? COLD.temperature,
    pressure: gauges.pressure ?? COLD.pressure,
    singularity: gauges.singularity ?? COLD.singularity,
    integrity: gauges.integrity ?? COLD.integrity,
    throttle: gauges.throttle ?? 1,
    isCut: gauges.isCut === 1,
    overdrive: gauges.overdrive === 1,
    burnt: gauges.burnt ?? 0,
    sinceWaste: gauges.sinceWaste ?? 0,
    acceptsHeat: gauges.acceptsHeat === 1,
    // Release 0.1.0 did not ask, so a reactor that has run under it carries on.
    acceptsLeak: gauges.acceptsLeak === undefined ? gauges.burnt !== undefined : gauges.acceptsLeak === 1,
  };
}

export function patchReactorState(machine: Machine, changes: Partial<ReactorState>): void {
  const gauges = { ...machine.record.gauges };
  for (const [name, value] of Object.entries<number | boolean>(changes)) gauges[name] = Number(value);
  machine.patch({ gauges });
}
