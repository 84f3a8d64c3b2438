/**
 * When each duct network works. An event wakes it: a change in one of its machines, a closed container or a placed block.
 * It then works once a second, and goes back to sleep when nothing has moved for a while. Asleep, it makes no calls,
 * except to poll containers that hoppers feed.
 */
import { world, type Block } from "@minecraft/server";
import { DUCT, DUCT_COMPONENT } from "../../../content/machines/conduits.ts";
import { isFresh, nextToRefresh } from "../../../platform/cache.ts";
import { MACHINE_TYPES } from "../../../platform/design.ts";
import { PlaceMap } from "../../../platform/place-map.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, placeKey, placeOf, type Place } from "../../../platform/store.ts";
import { offset } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { neighboursOf } from "../../core/index.ts";
import type { ExplosiveServices } from "../../explosives/index.ts";
import { Machine, type MachineRecord } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { conduitHooks } from "../power/conduits.ts";
import type { DuctContainer } from "./duct-container.ts";
import { DuctMap, type Layout } from "./duct-map.ts";
import { Transfers } from "./transfers.ts";

/** For this long it still polls, and so notices what commands and other add-ons do. */
const AWAKE_TICKS = 60 * TICKS_PER_SECOND;
/** For all networks together. Work beyond it waits for the next tick. */
const CALLS_PER_TICK = 80;
/** Networks start one after another in these first ticks of a second, which leaves the last one time to finish. */
const STARTING_TICKS = 16;
const POLLS_PER_SECOND = 2;
const POLL_CALLS = 4;

interface Network extends Layout {
  readonly containers: readonly DuctContainer[];
  isStale: boolean;
  awakeUntil: number;
}

/** One second of a network's work. */
interface Job {
  readonly network: Network;
  readonly startsAt: number;
  readonly steps: Generator<number, void>;
}

/** Whether the machine offers and wants what it did. */
function hasSameItems(a: MachineRecord, b: MachineRecord): boolean {
  return (
    a.inputs === b.inputs &&
    a.outputs === b.outputs &&
    a.hot === b.hot &&
    a.chosen === b.chosen &&
    a.isChained === b.isChained
  );
}

/** A hopper may fill a container, and Ricenite may cool in one, with no event. */
function changesUnseen({ isAutomated, expiresAt }: DuctContainer): boolean {
  return isAutomated || (expiresAt > 0 && expiresAt < Infinity);
}

export class Ducts {
  readonly map: DuctMap;
  private readonly transfers: Transfers;
  /** By duct. */
  private readonly networks = new PlaceMap<Network>();
  /** The ducts whose networks are to wake. */
  private readonly woken = new Map<string, Place>();
  /** Those of them whose networks must be worked out first. */
  private readonly unmapped = new Map<string, Place>();
  private readonly active = new Set<Network>();
  private readonly running = new Map<Network, Job>();
  private readonly lastSeen = new WeakMap<Machine, { readonly record: MachineRecord; readonly tick: number }>();
  private isReportingMove = false;

  constructor(
    private readonly platform: Platform,
    { subjects, events, riceniteStacks: ricenite }: ExplosiveServices,
    machines: Machines,
  ) {
    this.map = new DuctMap(platform, subjects, machines, (place) => this.onLayoutChanged(place));
    this.transfers = new Transfers(platform, {
      machines,
      ricenite,
      filters: this.map.filters,
      isPresent: (container) => this.map.isPresent(container),
      onMoved: (end) => {
        if (end instanceof Machine) return;
        this.isReportingMove = true;
        events.emit({ kind: "container_used", place: end.cells[0] });
        this.isReportingMove = false;
      },
    });
    for (const type of MACHINE_TYPES) machines.define(type, { afterUpdate: (machine) => this.onUpdated(machine) });
    events.on("container_used", ({ place }) => this.onContainerUsed(place));
    const { blockContainerClosed, playerPlaceBlock, playerBreakBlock } = world.afterEvents;
    const atBlock =
      (handle: (place: Place) => void) =>
      (event: { readonly block: Block }): void => {
        if (!this.map.isEmpty) handle(placeOf(event.block));
      };
    blockContainerClosed.subscribe(atBlock((place) => this.onContainerUsed(place)));
    playerPlaceBlock.subscribe(atBlock((place) => this.onBlockChanged(place)));
    playerBreakBlock.subscribe(atBlock((place) => this.onBlockChanged(place)));
    platform.scheduler.every(TICKS_PER_SECOND, "sense", "waking ducts", () => this.startSecond());
    platform.scheduler.whileAny(this.unmapped, "sense", "working out ducts", () => this.mapNext());
    platform.scheduler.whileAny(this.running, "work", "ducts", () => this.work());
  }

  /** Makes the duct's network look again for containers, and read them. */
  refresh(duct: Place): Layout {
    const network = this.networkAt(duct);
    for (const place of network.ducts) this.map.conduits.update(place);
    for (const container of network.containers) container.invalidate();
    this.woken.set(placeKey(duct), duct);
    return network;
  }

  wakeAround(place: Place): void {
    if (!this.map.isEmpty) for (const duct of this.map.ductsAround(place)) this.woken.set(placeKey(duct), duct);
  }

  private onLayoutChanged(place: Place): void {
    for (const cell of [place, ...neighboursOf(place)]) {
      const network = this.networks.get(cell);
      if (network) network.isStale = true;
      // What has only been read from the save stays asleep, since it may be far from everyone.
      if (this.map.has(cell) && (network || !this.map.conduits.isUnseen(cell))) this.woken.set(placeKey(cell), cell);
    }
    this.networks.delete(place);
  }

  /** The block may be a container, the other half of one, or a hopper that feeds one. */
  private onBlockChanged(place: Place): void {
    for (const cell of [place, ...neighboursOf(place)]) {
      const container = this.map.containerAt(cell);
      if (container) this.map.forget(container);
    }
    this.map.conduits.updateAround(place);
  }

  private onContainerUsed(place: Place): void {
    const container = this.map.containerAt(place);
    if (!this.isReportingMove) container?.invalidate();
    // A command or a piston may have put it there.
    if (!container) this.map.conduits.updateAround(place);
    for (const cell of container?.cells ?? []) this.wakeAround(cell);
  }

  private onUpdated(machine: Machine): void {
    const { record, place, dimension } = machine;
    const before = this.lastSeen.get(machine);
    const tick = this.platform.clock.played;
    this.lastSeen.set(machine, { record, tick });
    if (!before && this.map.ductsAround(place).length === 0) {
      // Ducts have no random tick, so this is how those that a crash left without records are found.
      const [from, to] = [offset(place, -1, -1, -1), offset(place, 1, 1, 1)];
      if (dimension.contains(from, to, [DUCT]))
        for (const cell of dimension.find(from, to, { includeTypes: [DUCT] }))
          this.map.conduits.record(placeAt(place.dimension, cell), true);
    }
    if (before?.tick !== tick - TICKS_PER_SECOND || !hasSameItems(before.record, record)) this.wakeAround(place);
  }

  private knownAt(duct: Place): Network | undefined {
    const network = this.networks.get(duct);
    return network?.isStale ? undefined : network;
  }

  private networkAt(duct: Place): Network {
    const known = this.knownAt(duct);
    if (known) return known;
    const layout = this.map.layoutFrom(duct);
    const containers = [...new Set([...layout.sources, ...layout.targets])];
    const network = { ...layout, containers, isStale: false, awakeUntil: 0 };
    for (const place of layout.ducts) this.networks.set(place, network);
    return network;
  }

  private startSecond(): void {
    for (const [key, duct] of this.woken) {
      const network = this.knownAt(duct);
      if (network) this.wake(network);
      else this.unmapped.set(key, duct);
    }
    this.woken.clear();
    const gap = Math.min(1, STARTING_TICKS / this.active.size);
    let index = 0;
    for (const network of this.active) this.start(network, Math.floor(gap * index++));
  }

  /** Working out a layout takes long, so each tick does one. */
  private mapNext(): void {
    for (const [key, duct] of this.unmapped) {
      this.unmapped.delete(key);
      if (!this.map.has(duct)) continue;
      const network = this.networkAt(duct);
      for (const place of network.ducts) this.unmapped.delete(placeKey(place));
      this.wake(network);
      this.start(network, 0);
      return;
    }
  }

  private wake(network: Network): void {
    const now = this.platform.clock.played;
    if (network.awakeUntil < now) {
      for (const container of network.containers) container.invalidate();
      for (const place of network.ducts) if (this.map.conduits.isUnseen(place)) this.map.conduits.update(place);
    }
    network.awakeUntil = now + AWAKE_TICKS;
    this.active.add(network);
  }

  private start(network: Network, delay: number): void {
    const now = this.platform.clock.played;
    if (this.isUnloaded(network)) {
      network.awakeUntil = 0;
      this.active.delete(network);
      return;
    }
    const isAwake = network.awakeUntil >= now || !isFresh("ductSleep", network.awakeUntil, now);
    if (network.isStale || !(isAwake || network.containers.some(changesUnseen))) this.active.delete(network);
    else if (!this.running.has(network))
      this.running.set(network, { network, startsAt: now + delay, steps: this.second(network, isAwake) });
  }

  /** It has nothing left to work on. When it loads again, its containers are found or its machines wake, and wake it. */
  private isUnloaded({ containers, machines, ducts }: Network): boolean {
    return (
      containers.length === 0 &&
      machines.every(({ awakeUntil }) => awakeUntil === 0) &&
      ducts.some((duct) => this.map.conduits.isUnseen(duct))
    );
  }

  private *second(network: Network, isAwake: boolean): Generator<number, void> {
    const second = Math.floor(this.platform.clock.played / TICKS_PER_SECOND);
    if (isAwake) {
      for (const duct of nextToRefresh("ductBlocks", network.ducts, second, TICKS_PER_SECOND))
        this.map.conduits.update(duct);
      for (const container of nextToRefresh("ductContents", network.containers, second, TICKS_PER_SECOND))
        container.invalidate();
    }

    const polled = network.containers.filter(({ isAutomated }) => isAwake || isAutomated);
    for (let turn = 0; turn < Math.min(POLLS_PER_SECOND, polled.length); turn++) {
      const container = polled[(second * POLLS_PER_SECOND + turn) % polled.length];
      if (container && this.map.isPresent(container)) container.poll();
      yield POLL_CALLS;
    }
    yield* this.transfers.run(network);
  }

  private work(): void {
    let calls = 0;
    for (const job of this.running.values()) {
      if (job.startsAt > this.platform.clock.played) continue;
      const { network, steps } = job;
      for (;;) {
        if (calls >= CALLS_PER_TICK) return;
        const step = network.isStale ? undefined : steps.next();
        if (!step || step.done) break;
        calls += step.value;
      }
      this.running.delete(network);
    }
  }
}

export const DUCT_HOOKS = conduitHooks(DUCT_COMPONENT, DUCT, ({ ducts }: { ducts: Ducts }) => ducts.map.conduits);
