/** Where the ducts are, in the store `ducts`, and which machines and containers each one joins. */
import { CHESTS_AND_BARRELS } from "../../../content/containers.ts";
import { DUCT, VALVE } from "../../../content/machines/conduits.ts";
import { CachedDimension, type BlockStates } from "../../../platform/cached-dimension.ts";
import { PlaceMap } from "../../../platform/place-map.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeKey, type Place } from "../../../platform/store.ts";
import { neighboursOf, type Subjects } from "../../core/index.ts";
import { containerOf, HOPPER } from "../machines/hoppers.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { armStates, Conduits } from "../power/conduits.ts";
import { DuctContainer } from "./duct-container.ts";
import { Filters } from "./filters.ts";
import type { Ends } from "./transfers.ts";

const CONTAINERS = new Set([...CHESTS_AND_BARRELS, HOPPER]);

/** Ducts that touch, and all that they join. */
export interface Layout extends Ends {
  readonly ducts: readonly Place[];
}

export class DuctMap {
  readonly conduits: Conduits;
  readonly filters: Filters;
  /** By cell. They are not saved, and are found again when their ducts are inspected. */
  private readonly containers = new PlaceMap<DuctContainer>();

  /** `onChange` gets each cell where a duct, a machine or a container has come or gone. */
  constructor(
    platform: Platform,
    subjects: Subjects,
    private readonly machines: Machines,
    private readonly onChange: (place: Place) => void,
  ) {
    this.filters = new Filters(platform.scheduler);
    this.conduits = new Conduits(platform, subjects, {
      id: DUCT,
      store: "ducts",
      updatesPerTick: 3,
      joins: (neighbour) => this.joins(neighbour),
      inspect: (place) => this.inspect(place),
      onChange: (place, isPresent) => {
        if (!isPresent) for (const cell of neighboursOf(place)) this.releaseIfAlone(cell);
        onChange(place);
      },
    });
    machines.watch((place) => {
      if (this.isEmpty) return;
      this.conduits.updateAround(place);
      onChange(place);
    });
  }

  get isEmpty(): boolean {
    return this.conduits.cells.isEmpty;
  }

  has(place: Place): boolean {
    return this.conduits.cells.has(place);
  }

  ductsAround(place: Place): Place[] {
    const { cells } = this.conduits;
    return neighboursOf(place).filter((cell) => cells.has(cell));
  }

  containerAt(place: Place): DuctContainer | undefined {
    return this.containers.get(place);
  }

  /** Its ducts then look for it again. */
  forget(container: DuctContainer): void {
    for (const cell of container.cells) {
      if (this.containerAt(cell) === container) this.containers.delete(cell);
      this.conduits.updateAround(cell);
      this.onChange(cell);
    }
  }

  isPresent(container: DuctContainer): boolean {
    if (this.containerAt(container.cells[0]) !== container) return false;
    if (container.isPresent()) return true;
    this.forget(container);
    return false;
  }

  /** Worked out from memory alone, so it runs through unloaded chunks. */
  layoutFrom(start: Place): Layout {
    const ducts = new Map([[placeKey(start), start]]);
    const [machines, containers] = [new Set<Machine>(), new Set<DuctContainer>()];
    for (const duct of ducts.values()) {
      for (const cell of neighboursOf(duct)) {
        const isDuct = this.has(cell);
        const end = isDuct ? undefined : (this.machineAt(cell) ?? this.containerAt(cell));
        if (isDuct) ducts.set(placeKey(cell), cell);
        else if (end instanceof DuctContainer) containers.add(end);
        else if (end) machines.add(end);
      }
    }
    return {
      ducts: [...ducts.values()],
      machines: [...machines],
      sources: [...containers].filter(({ spout }) => spout === undefined || ducts.has(spout)),
      targets: [...containers].filter(({ spout }) => spout === undefined || !ducts.has(spout)),
    };
  }

  /** Finds the containers beside a duct, and returns the states that it should have. */
  inspect(place: Place): BlockStates | undefined {
    const neighbours = neighboursOf(place);
    const areLoaded = neighbours.map((cell) => this.inspectCell(cell));
    if (areLoaded.includes(false)) return undefined;
    const filters = neighbours.flatMap((cell) => this.containerAt(cell) ?? []).map((end) => this.filters.of(end));
    const valve = filters.some((filter) => filter.length > 0) ? "filtered" : "open";
    return { ...armStates(neighbours.map((cell) => this.joins(cell))), [VALVE]: filters.length > 0 ? valve : "none" };
  }

  /** Returns false if the cell is unloaded. */
  private inspectCell(cell: Place): boolean {
    const dimension = CachedDimension.byId(cell.dimension);
    const known = this.containerAt(cell);
    if (known && this.isPresent(known)) return true;
    const isTaken = this.has(cell) || this.machines.at(cell) !== undefined || !dimension.isInHeightRange(cell);
    const block = isTaken ? undefined : dimension.blockAt(cell);
    if (!isTaken && !block) return false;
    const typeId = block?.typeId ?? "";
    // A crash can save a duct without its record.
    if (typeId === DUCT) this.conduits.record(cell, true);
    const inventory = CONTAINERS.has(typeId) ? containerOf(block) : undefined;
    if (!block || !inventory) {
      this.filters.delete(cell);
      return true;
    }
    const container = new DuctContainer(block, inventory);
    for (const half of container.cells) {
      this.containers.set(half, container);
      this.conduits.updateAround(half);
      this.onChange(half);
    }
    return true;
  }

  private machineAt(place: Place): Machine | undefined {
    const machine = this.machines.at(place);
    return machine && (machine.processes.length > 0 || machine.row.holds) ? machine : undefined;
  }

  private joins(cell: Place): boolean {
    return this.has(cell) || this.machineAt(cell) !== undefined || this.containerAt(cell) !== undefined;
  }

  /** A container loses its filter with its last duct. */
  private releaseIfAlone(cell: Place): void {
    const container = this.containerAt(cell);
    const cells = container?.cells ?? [cell];
    if (cells.some((half) => this.ductsAround(half).length > 0)) return;
    for (const half of cells) this.filters.delete(half);
    if (container) this.forget(container);
  }
}
