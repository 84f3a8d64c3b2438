/** The engine's state of a dimension, which the API's `Dimension` wraps. */
import { AIR, type Permutation } from "../content/block-types.ts";
import { qualify } from "../content/ids.ts";
import { unknown, type Fail } from "../runtime/errors.ts";
import type { Vec } from "./geometry.ts";
import { chunkKey, Grid } from "./grid.ts";
import type { Slots } from "./slots.ts";

export class DimensionState {
  readonly grid = new Grid();
  /** By the label of their cell. */
  readonly containers = new Map<string, Slots>();
  /** The redstone levels that steps have injected, by the label of their cell. */
  readonly power = new Map<string, number>();
  /** The cells of redstone consumers, by their label. */
  readonly consumers = new Map<string, Vec>();
  loadedChunks = new Set<number>();

  /** `ceiling` is the first height at which nothing can be built. */
  constructor(
    readonly id: string,
    readonly floor: number,
    readonly ceiling: number,
  ) {}

  isLoaded({ x, z }: Vec): boolean {
    return this.loadedChunks.has(chunkKey(Math.floor(x / 16), Math.floor(z / 16)));
  }

  hasHeight(y: number): boolean {
    return y >= this.floor && y < this.ceiling;
  }

  blockAt(cell: Vec): Permutation {
    return this.hasHeight(cell.y) ? this.grid.get(cell) : AIR;
  }
}

export interface Place {
  readonly dimension: DimensionState;
  readonly cell: Vec;
}

export const OVERWORLD = new DimensionState("minecraft:overworld", -64, 320);
export const DIMENSIONS = [
  OVERWORLD,
  new DimensionState("minecraft:nether", 0, 128),
  new DimensionState("minecraft:the_end", 0, 256),
];

export function dimensionNamed(name: string, fail: Fail): DimensionState {
  const id = qualify(name);
  return (
    DIMENSIONS.find((dimension) => dimension.id === id) ??
    fail(
      unknown(
        "dimension",
        id,
        DIMENSIONS.map((dimension) => dimension.id),
      ),
    )
  );
}
