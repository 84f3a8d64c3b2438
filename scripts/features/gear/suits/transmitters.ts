/** Wireless charging. Only a transmitter whose chunk is running gives anything, and all of it comes off its network. */
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { centerOf, distance } from "../../../rules/geometry.ts";
import type { Subject } from "../../core/index.ts";
import {
  stalled,
  WORKING_STATUS,
  type Machine,
  type Machines,
  type Network,
  type Status,
} from "../../industry/index.ts";

export type Link = "linked" | "blackout" | "unlinked";

/** As many whole HE as the network has, up to what is wanted. */
export function drawFrom(network: Network, wanted: number): number {
  const energy = Math.floor(Math.min(wanted, network.charge()));
  return energy > 0 && network.take(energy) ? energy : 0;
}

export class Transmitters {
  private readonly known = new Set<Machine>();

  constructor(
    private readonly platform: Platform,
    private readonly machines: Machines,
  ) {
    machines.define("transmitter", {
      run: (machine) => this.run(machine),
      onRemoved: (machine) => void this.known.delete(machine),
      readings: () => [say("energatives.gear.transmitter_range", platform.settings.balance.gear.transmitter_range)],
    });
  }

  linkOf(subject: Subject): Link {
    const networks = this.reaching(subject);
    if (networks.length === 0) return "unlinked";
    return networks.some((network) => network.charge() >= 1) ? "linked" : "blackout";
  }

  draw(subject: Subject, wanted: number): number {
    return this.reaching(subject).reduce((drawn, network) => drawn + drawFrom(network, wanted - drawn), 0);
  }

  private reaching({ dimension, chest }: Subject): Network[] {
    const { clock, settings } = this.platform;
    return [...this.known]
      .filter(
        (machine) => machine.dimension === dimension && machine.awakeUntil >= clock.played && !machine.record.isHalted,
      )
      .filter(({ place }) => distance(centerOf(place), chest) <= settings.balance.gear.transmitter_range)
      .map(({ place }) => this.machines.grid.networkAt(place));
  }

  private run(machine: Machine): Status {
    this.known.add(machine);
    if (machine.record.isHalted) return stalled(say("energatives.machine.redstone"));
    const hasPower = this.machines.grid.networkAt(machine.place).charge() >= 1;
    return hasPower ? WORKING_STATUS : stalled(say("energatives.gear.transmitter_dead"));
  }
}
