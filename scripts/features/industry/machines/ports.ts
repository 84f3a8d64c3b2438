/** The chests and hoppers round one machine. Its top and sides take; its back and bottom give; its front does neither. */
import { ListBlockVolume, type Block, type Container } from "@minecraft/server";
import { CHESTS_AND_BARRELS } from "../../../content/containers.ts";
import { tickSlot } from "../../../platform/scheduler.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { cellKey, type Point } from "../../../rules/geometry.ts";
import { relative } from "../../../rules/multiblock.ts";
import { HOPPER, spoutOf } from "./hoppers.ts";
import type { Machine } from "./machine.ts";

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

/** A command or a piston can swap a chest for another, or turn a hopper, with the count unchanged. */
const REFIND_TURNS = 60;
/** Inlets full of things that the machine cannot use are dear to read, so only one such look in this many does. */
const REREAD_ROUNDS = 10;
/** While nothing moves, the neighbours and the inlets are looked at this seldom. */
export const LOOK_TURNS = 2;

export interface Port {
  readonly place: Place;
  readonly container: Container;
  /** Its block, if it is one. */
  readonly hopper?: Block;
  /** So that a hopper which stays locked costs no more than an empty one. */
  wasLocked?: boolean;
  /** Its empty slots when it was last read through; unset to have it read again. */
  emptySlots?: number;
}

export class Ports {
  inlets: readonly Port[] = [];
  outlets: readonly Port[] = [];
  private readonly inletCells: readonly Point[];
  private readonly outletCells: readonly Point[];
  private volume: ListBlockVolume | undefined;
  private count: number | undefined;
  private round = 0;

  constructor(private readonly machine: Machine) {
    const cellsAt = (steps: typeof INLETS | typeof OUTLETS): Point[] =>
      steps
        .map(([right, up, back]) => relative(machine.place, machine.record.facing, right, up, back))
        .filter((cell) => machine.dimension.isInHeightRange(cell));
    this.inletCells = cellsAt(INLETS);
    this.outletCells = cellsAt(OUTLETS);
  }

  /** After a change next to the machine. */
  forget(): void {
    this.count = undefined;
    this.inlets = this.outlets = [];
  }

  /** One search says whether anything has changed, which is all that an idle machine can afford. */
  refresh(): void {
    const { dimension, place, updates } = this.machine;
    if (this.count !== undefined && updates % LOOK_TURNS !== 0) return;
    this.volume ??= new ListBlockVolume([...this.inletCells, ...this.outletCells]);
    const found = dimension.native.getBlocks(this.volume, { includeTypes: CONTAINERS }, true);
    const count = found.getCapacity();
    // Machines that were loaded together come to this at different times.
    const round = Math.floor((updates + tickSlot(cellKey(place), REFIND_TURNS)) / REFIND_TURNS);
    if (count === this.count && round === this.round) return;
    const known = count === this.count && round % REREAD_ROUNDS !== 0 ? this.inlets : [];
    this.count = count;
    this.round = round;
    const portsAt = (cells: readonly Point[], isInlet: boolean): Port[] =>
      count === 0 ? [] : cells.flatMap((cell) => (found.isInside(cell) ? (this.portAt(cell, isInlet) ?? []) : []));
    this.inlets = portsAt(this.inletCells, true);
    for (const port of this.inlets)
      port.emptySlots = known.find((old) => cellKey(old.place) === cellKey(port.place))?.emptySlots;
    this.outlets = portsAt(this.outletCells, false);
  }

  /** A hopper is an inlet only if it points at the machine, and an outlet only if it does not. */
  private portAt(cell: Point, isInlet: boolean): Port | undefined {
    const { dimension, place } = this.machine;
    const block = dimension.native.getBlock(cell);
    const hopper = block?.typeId === HOPPER ? block : undefined;
    if (hopper && (cellKey(spoutOf(hopper)) === cellKey(place)) !== isInlet) return undefined;
    const container = block?.getComponent("minecraft:inventory")?.container;
    return container && { place: placeAt(dimension.id, cell), container, hopper };
  }
}
