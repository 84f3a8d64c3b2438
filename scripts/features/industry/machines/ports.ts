/** The chests and hoppers around a machine. Its top and sides are inlets; its back and bottom are outlets. */
import { ListBlockVolume, type Block, type Container } from "@minecraft/server";
import { CHESTS_AND_BARRELS } from "../../../content/containers.ts";
import { CACHE_LIFETIMES, isRefreshDue } from "../../../platform/cache.ts";
import { tickSlot } from "../../../platform/scheduler.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { cellKey, isSamePoint, type Point } from "../../../rules/geometry.ts";
import { localToWorld } from "../../../rules/multiblock.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks } from "../../../rules/units.ts";
import { containerOf, HOPPER, spoutOf } from "./hoppers.ts";
import type { Machine, MachineRecord } from "./machine.ts";

const CONTAINERS = [...CHESTS_AND_BARRELS, HOPPER];

/** Right, up, back. */
const INLETS = [
  [0, 1, 0],
  [-1, 0, 0],
  [1, 0, 0],
] as const;
const OUTLETS = [
  [0, -1, 0],
  [0, 0, 1],
] as const;

export interface Port {
  readonly place: Place;
  readonly container: Container;
  /** The block, if the container is a hopper. */
  readonly hopper?: Block;
  /** So that a hopper which stays locked costs no more than an empty one. */
  wasLocked?: boolean;
  /** The count of empty slots at the last full read. Clear it to force another read. */
  emptySlots?: number;
}

export class Ports {
  inlets: readonly Port[] = [];
  outlets: readonly Port[] = [];
  /** The machine's record at the last read of its inlets. */
  readFor: MachineRecord | undefined;
  private readonly inletCells: readonly Point[];
  private readonly outletCells: readonly Point[];
  /** The seconds between two rescans. */
  private readonly period = Math.max(1, toSeconds(CACHE_LIFETIMES.ports));
  /** Keeps the rescans of machines that were loaded together out of step. */
  private readonly stagger: number;
  private volume: ListBlockVolume | undefined;
  private count: number | undefined;
  private round = 0;

  constructor(private readonly machine: Machine) {
    const cellsAt = (steps: typeof INLETS | typeof OUTLETS): Point[] =>
      steps
        .map(([right, up, back]) => localToWorld(machine.place, machine.record.facing, right, up, back))
        .filter((cell) => machine.dimension.isInHeightRange(cell));
    this.inletCells = cellsAt(INLETS);
    this.outletCells = cellsAt(OUTLETS);
    this.stagger = tickSlot(cellKey(machine.place), this.period);
  }

  /** After a change next to the machine. */
  forget(): void {
    this.count = undefined;
    this.inlets = this.outlets = [];
  }

  /** One search says whether anything has changed, which is all that an idle machine can afford. */
  refresh(): void {
    const { dimension, updates } = this.machine;
    if (this.count !== undefined && !isRefreshDue("portCount", updates, TICKS_PER_SECOND)) return;
    this.volume ??= new ListBlockVolume([...this.inletCells, ...this.outletCells]);
    const found = dimension.native.getBlocks(this.volume, { includeTypes: CONTAINERS }, true);
    const count = found.getCapacity();
    // A command or a piston can swap a chest for another, or turn a hopper, with the count unchanged.
    const round = Math.floor((updates + this.stagger) / this.period);
    if (count === this.count && round === this.round) return;
    // Reading a full inlet is expensive, so one that held nothing usable is not read at every rescan.
    const known =
      count === this.count && !isRefreshDue("inletContents", round, toTicks(this.period)) ? this.inlets : [];
    this.count = count;
    this.round = round;
    const portsAt = (cells: readonly Point[], isInlet: boolean): Port[] =>
      count === 0 ? [] : cells.flatMap((cell) => (found.isInside(cell) ? (this.portAt(cell, isInlet) ?? []) : []));
    this.inlets = portsAt(this.inletCells, true);
    for (const port of this.inlets)
      port.emptySlots = known.find((old) => isSamePoint(old.place, port.place))?.emptySlots;
    this.outlets = portsAt(this.outletCells, false);
  }

  /** A hopper is an inlet only if it points at the machine, and an outlet only if it does not. */
  private portAt(cell: Point, isInlet: boolean): Port | undefined {
    const { dimension, place } = this.machine;
    const block = dimension.native.getBlock(cell);
    const hopper = block?.typeId === HOPPER ? block : undefined;
    if (hopper && isSamePoint(spoutOf(hopper), place) !== isInlet) return undefined;
    const container = containerOf(block);
    return container && { place: placeAt(dimension.id, cell), container, hopper };
  }
}
