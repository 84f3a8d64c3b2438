/** Where a reactor's blocks are, what they add up to, and which machines touch it. */
import type { MachineType } from "../../../content/machines/rows.ts";
import { REACTOR_PARTS, REACTOR_SHAPE } from "../../../content/reactor/shape.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import { FACINGS, partsOf, type Facing, type Part } from "../../../rules/multiblock.ts";
import { neighboursOf } from "../../core/index.ts";
import type { Machine, Status } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { MultiblockChecker } from "../machines/multiblock-checker.ts";

export interface StructureStats {
  /** Absent when every block is one that the shape allows. */
  readonly fault: Status | undefined;
  readonly isUnloaded: boolean;
  /** These two run from 0 to 1. */
  readonly cooling: number;
  readonly turbines: number;
  readonly isSealed: boolean;
}

const ORIGIN = { x: 0, y: 0, z: 0 };
const PARTS = new Map(FACINGS.map((facing) => [facing, partsOf(REACTOR_SHAPE, ORIGIN, facing)]));

function partOffset(blockId: string, facing: Facing): Point {
  return PARTS.get(facing)?.find(({ blocks }) => blocks[0] === blockId)?.cell ?? ORIGIN;
}

/** Only for a block that the shape has one of. */
export function cellOfPart({ place, record }: Machine, blockId: string): Point {
  const { x, y, z } = partOffset(blockId, record.facing);
  return offset(place, x, y, z);
}

export class ReactorStructures {
  readonly checker: MultiblockChecker;
  private readonly borders = new WeakMap<Machine, ReadonlyMap<string, Place>>();

  constructor(
    private readonly platform: Platform,
    private readonly machines: Machines,
  ) {
    this.checker = new MultiblockChecker(REACTOR_SHAPE, platform.clock);
  }

  statsOf(reactor: Machine): StructureStats {
    const { fault, isUnloaded = false, found } = this.checker.of(reactor);
    const meanOver = (usual: string, worth: (typeId: string) => number): number => {
      const cells = found.filter(({ blocks }) => blocks[0] === usual);
      return cells.reduce((sum, { typeId }) => sum + worth(typeId), 0) / Math.max(1, cells.length);
    };
    const shareOf = (usual: string): number => meanOver(usual, (typeId) => Number(typeId === usual));
    const loops: Readonly<Record<string, number>> = {
      [REACTOR_PARTS.coolantLoop]: 1,
      [REACTOR_PARTS.waterLoop]: this.platform.settings.balance.reactor.water_cooling,
    };
    return {
      fault,
      isUnloaded,
      cooling: meanOver(REACTOR_PARTS.coolantLoop, (typeId) => loops[typeId] ?? 0),
      turbines: shareOf(REACTOR_PARTS.turbine),
      isSealed: shareOf(REACTOR_PARTS.pipe) === 1,
    };
  }

  /** The reactor whose vent or feed switch belongs at that place. */
  ownerOf(place: Place, blockId: string): Machine | undefined {
    for (const facing of FACINGS) {
      const { x, y, z } = partOffset(blockId, facing);
      const machine = this.machines.at(placeAt(place.dimension, offset(place, -x, -y, -z)));
      if (machine?.record.type === "reactor" && machine.record.facing === facing && this.machines.isPresent(machine))
        return machine;
    }
    return undefined;
  }

  touches(reactor: Machine, { place }: Machine): boolean {
    return this.borderOf(reactor).has(placeKey(place));
  }

  /** The loaded machines of one type that touch it. */
  attached(reactor: Machine, type: MachineType): Machine[] {
    return [...this.borderOf(reactor).values()]
      .flatMap((place) => this.machines.at(place) ?? [])
      .filter((machine) => machine.record.type === type && this.machines.isPresent(machine));
  }

  private borderOf(reactor: Machine): ReadonlyMap<string, Place> {
    const { place, record } = reactor;
    const around = ({ cell }: Part): [string, Place][] =>
      neighboursOf(placeAt(place.dimension, cell)).map((next) => [placeKey(next), next]);
    const border = this.borders.get(reactor) ?? new Map(partsOf(REACTOR_SHAPE, place, record.facing).flatMap(around));
    this.borders.set(reactor, border);
    return border;
  }
}
