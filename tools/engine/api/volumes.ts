import type * as mc from "@minecraft/server";
import { add, boxBetween, capacityOf, cellOf, cellsIn, label, type Box, type Vec } from "../world/geometry.ts";
import { instance, vector, whole } from "./arguments.ts";
import { INNER, record } from "./guard.ts";

export type Shape = { from: Vec; to: Vec } | Vec[];

export function boundsOf(shape: Shape): Box | undefined {
  const [first, ...rest] = Array.isArray(shape) ? shape : [shape.from, shape.to];
  const grow = ({ min, max }: Box, cell: Vec): Box => ({
    min: boxBetween(min, cell).min,
    max: boxBetween(max, cell).max,
  });
  return first && rest.reduce(grow, { min: first, max: first });
}

export function sizeOf(shape: Shape): number {
  return Array.isArray(shape) ? shape.length : capacityOf(boxBetween(shape.from, shape.to));
}

export function shapeOf(volume: mc.BlockVolumeBase): Shape {
  return instance(volume, BlockVolumeBase, "a block volume")[INNER];
}

/** For cells that the engine found, which need none of the constructor's slow checks. */
export function listVolume(cells: Vec[]): mc.ListBlockVolume {
  return Object.assign(new ListBlockVolume([]), { [INNER]: cells });
}

function* cellsInGameOrder({ min, max }: Box): Generator<Vec, undefined> {
  for (let y = min.y; y <= max.y; y++) {
    for (let z = min.z; z <= max.z; z++) for (let x = min.x; x <= max.x; x++) yield { x, y, z };
  }
}

export interface BlockVolumeBase extends mc.BlockVolumeBase {}
export class BlockVolumeBase {
  [INNER]: Shape;

  constructor(shape: Shape) {
    this[INNER] = shape;
  }

  getCapacity(): number {
    return sizeOf(this[INNER]);
  }

  getClosest(count: number, location: mc.Vector3): mc.Vector3[] {
    const [shape, from] = [this[INNER], vector(location)];
    const span = ({ x, y, z }: Vec): number => (x - from.x) ** 2 + (y - from.y) ** 2 + (z - from.z) ** 2;
    const cells = [...(Array.isArray(shape) ? shape : cellsIn(boxBetween(shape.from, shape.to)))];
    return cells
      .sort((a, b) => span(a) - span(b) || b.y - a.y || b.z - a.z || a.x - b.x)
      .slice(0, whole(count, "A count", 1))
      .map((cell) => ({ ...cell }));
  }

  isInside(location: mc.Vector3): boolean {
    const [shape, cell] = [this[INNER], cellOf(vector(location))];
    if (Array.isArray(shape)) return shape.some(({ x, y, z }) => x === cell.x && y === cell.y && z === cell.z);
    const { min, max } = boxBetween(shape.from, shape.to);
    return (["x", "y", "z"] as const).every((axis) => cell[axis] >= min[axis] && cell[axis] <= max[axis]);
  }

  translate(delta: mc.Vector3): void {
    const [shape, by] = [this[INNER], cellOf(vector(delta))];
    this[INNER] = Array.isArray(shape)
      ? shape.map((cell) => add(cell, by))
      : { from: add(shape.from, by), to: add(shape.to, by) };
  }

  getBlockLocationIterator(): mc.BlockLocationIterator {
    const shape = this[INNER];
    const cells = Array.isArray(shape)
      ? shape.map((cell) => ({ ...cell })).values()
      : cellsInGameOrder(boxBetween(shape.from, shape.to));
    return record("BlockLocationIterator", {
      next: () => cells.next(),
      [Symbol.iterator](this: mc.BlockLocationIterator) {
        return this;
      },
    });
  }
}

export interface BlockVolume extends mc.BlockVolume {}
export class BlockVolume extends BlockVolumeBase {
  constructor(from: mc.Vector3, to: mc.Vector3) {
    super({ from: cellOf(vector(from)), to: cellOf(vector(to)) });
  }
}

export interface ListBlockVolume extends mc.ListBlockVolume {}
export class ListBlockVolume extends BlockVolumeBase {
  constructor(locations: mc.Vector3[]) {
    const cells = locations.map((location) => cellOf(vector(location)));
    super([...new Map(cells.map((cell) => [label(cell), cell])).values()]);
  }
}
