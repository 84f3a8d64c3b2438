/**
 * HE networks. Cables and machines that touch are one network. It is worked out from records alone, when it is first
 * needed after a change, so it looks at no block and runs through unloaded chunks.
 */
import { PlaceMap } from "../../../platform/place-map.ts";
import type { Place } from "../../../platform/store.ts";
import { neighboursOf } from "../../core/index.ts";
import type { Machine } from "../machines/machine.ts";

/** Something on a network that holds HE. */
export interface Reservoir {
  /** A buffer is drawn before any battery, and holds only what the batteries would not take. */
  readonly isBuffer: boolean;
  /** One in a chunk that is not running neither gives nor takes. */
  isRunning(): boolean;
  charge(): number;
  room(): number;
  /** `partner` is the machine that gives or takes it, if that is saved lazily. With none, it is saved in this tick. */
  add(amount: number, partner?: Machine): void;
}

export class Network {
  isStale = false;

  constructor(private readonly reservoirs: readonly Reservoir[]) {}

  charge(): number {
    let sum = 0;
    for (const reservoir of this.reservoirs) if (reservoir.isRunning()) sum += reservoir.charge();
    return sum;
  }

  /** All of it or none. */
  take(amount: number, taker?: Machine): boolean {
    if (this.charge() < amount) return false;
    let left = amount;
    for (const reservoir of this.reservoirs) {
      if (left <= 0) break;
      const share = reservoir.isRunning() ? Math.min(left, reservoir.charge()) : 0;
      if (share > 0) reservoir.add(-share, taker);
      left -= share;
    }
    return true;
  }

  room(own: Reservoir | undefined): number {
    return this.targets(own).reduce((sum, reservoir) => sum + reservoir.room(), 0);
  }

  /** Into the batteries, then the giver's own buffer. Returns what found no room. */
  give(amount: number, own: Reservoir | undefined, giver?: Machine): number {
    let left = amount;
    for (const reservoir of this.targets(own)) {
      const share = Math.min(left, reservoir.room());
      if (share > 0) reservoir.add(share, giver);
      left -= share;
    }
    return left;
  }

  private targets(own: Reservoir | undefined): Reservoir[] {
    const batteries = this.reservoirs.filter((reservoir) => !reservoir.isBuffer && reservoir.isRunning());
    return own ? [...batteries, own] : batteries;
  }
}

/** Cables or machines. They read their records from the save as they are found. */
interface Conductors {
  has(place: Place): boolean;
  reservoirAt?(place: Place): Reservoir | undefined;
}

export class PowerGrid {
  /** How often a network has been worked out. */
  recomputations = 0;
  private readonly conductors: Conductors[] = [];
  private readonly networks = new PlaceMap<Network>();
  private changes = 0;

  conductThrough(conductors: Conductors): void {
    this.conductors.push(conductors);
  }

  has(place: Place): boolean {
    for (const conductors of this.conductors) if (conductors.has(place)) return true;
    return false;
  }

  /** A cable or a machine has come or gone. */
  noticeChange(place: Place): void {
    this.changes++;
    for (const cell of [place, ...neighboursOf(place)]) {
      const network = this.networks.get(cell);
      if (network) network.isStale = true;
    }
    this.networks.delete(place);
  }

  /** Its network, if that has been worked out since the last change. */
  knownAt(place: Place): Network | undefined {
    const network = this.networks.get(place);
    return network?.isStale ? undefined : network;
  }

  networkAt(place: Place): Network {
    const known = this.knownAt(place);
    if (known) return known;
    const steps = this.trace(place);
    let step = steps.next();
    while (!step.done) step = steps.next();
    return step.value;
  }

  /** Works out a network, and pauses after each cell. If the grid changes in a pause, the result is not kept. */
  *trace(start: Place): Generator<void, Network> {
    const { changes } = this;
    const members = this.has(start) ? [start] : [];
    const reservoirs: Reservoir[] = [];
    const found = new PlaceMap<true>();
    found.set(start, true);
    // The list is its own queue: what is added while it is being read is read too.
    for (const member of members) {
      for (const conductors of this.conductors) {
        const reservoir = conductors.reservoirAt?.(member);
        if (reservoir) reservoirs.push(reservoir);
      }
      for (const cell of neighboursOf(member)) {
        if (found.get(cell) || !this.has(cell)) continue;
        found.set(cell, true);
        members.push(cell);
      }
      yield;
    }
    const network = new Network(reservoirs.sort((a, b) => Number(b.isBuffer) - Number(a.isBuffer)));
    if (changes === this.changes) for (const member of members) this.networks.set(member, network);
    this.recomputations++;
    return network;
  }
}
