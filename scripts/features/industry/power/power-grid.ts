/**
 * HE networks. Cables and machines that touch are one network. It is worked out from records alone, when it is first
 * needed after a change, so it costs no engine call and runs through unloaded chunks.
 */
import { placeKey, type Place } from "../../../platform/store.ts";
import { offset, SIDES } from "../../../rules/geometry.ts";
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
    return this.running().reduce((sum, reservoir) => sum + reservoir.charge(), 0);
  }

  /** All of it or none. */
  take(amount: number, taker?: Machine): boolean {
    if (this.charge() < amount) return false;
    let left = amount;
    for (const reservoir of this.running()) {
      const share = Math.min(left, reservoir.charge());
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

  private running(): Reservoir[] {
    return this.reservoirs.filter((reservoir) => reservoir.isRunning());
  }

  private targets(own: Reservoir | undefined): Reservoir[] {
    return [...this.running().filter(({ isBuffer }) => !isBuffer), ...(own ? [own] : [])];
  }
}

type Owner = "cable" | "machine";

interface Node {
  readonly place: Place;
  /** May briefly hold both, since a cable and a machine can swap places before either record is updated. */
  readonly owners: Map<Owner, Reservoir | undefined>;
  network?: Network;
}

export class PowerGrid {
  /** How often a network has been worked out. */
  recomputations = 0;
  private readonly nodes = new Map<string, Node>();
  private readonly watchers: ((place: Place) => void)[] = [];
  private cables = { isFullyRead: true };

  /** False for the first ticks after a start, while a network may still lack some of its cables. */
  get isReady(): boolean {
    return this.cables.isFullyRead;
  }

  waitFor(cables: { readonly isFullyRead: boolean }): void {
    this.cables = cables;
  }

  /** The watcher gets each place where a machine has come or gone. */
  watchMachines(watcher: (place: Place) => void): void {
    this.watchers.push(watcher);
  }

  has(place: Place): boolean {
    return this.nodes.has(placeKey(place));
  }

  connect(place: Place, owner: Owner, reservoir?: Reservoir): void {
    const node: Node = this.nodes.get(placeKey(place)) ?? { place, owners: new Map() };
    for (const { network } of [node, ...this.neighboursOf(place)]) if (network) network.isStale = true;
    node.owners.set(owner, reservoir);
    this.nodes.set(placeKey(place), node);
    if (owner === "machine") for (const watcher of this.watchers) watcher(place);
  }

  disconnect(place: Place, owner: Owner): void {
    const node = this.nodes.get(placeKey(place));
    if (!node?.owners.delete(owner)) return;
    if (node.network) node.network.isStale = true;
    if (node.owners.size === 0) this.nodes.delete(placeKey(place));
    if (owner === "machine") for (const watcher of this.watchers) watcher(place);
  }

  networkAt(place: Place): Network {
    const start = this.nodes.get(placeKey(place));
    if (start?.network && !start.network.isStale) return start.network;

    // A set is its own queue: what is added while it is being read is read too.
    const members = new Set(start ? [start] : []);
    for (const member of members) for (const neighbour of this.neighboursOf(member.place)) members.add(neighbour);
    const reservoirs = [...members].flatMap(({ owners }) => owners.get("machine") ?? []);
    const network = new Network(reservoirs.sort((a, b) => Number(b.isBuffer) - Number(a.isBuffer)));
    for (const member of members) member.network = network;
    this.recomputations++;
    return network;
  }

  private neighboursOf(place: Place): Node[] {
    return SIDES.flatMap(
      ([x, y, z]) => this.nodes.get(placeKey({ ...offset(place, x, y, z), dimension: place.dimension })) ?? [],
    );
  }
}
