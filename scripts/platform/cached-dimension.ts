import {
  BlockPermutation,
  BlockVolume,
  world,
  type Block,
  type BlockQueryOptions,
  type Dimension,
  type Entity,
  type ItemStack,
  type ListBlockVolume,
} from "@minecraft/server";
import type { Point } from "../rules/geometry.ts";

const TOP_OF_CELL = 0.99;

/** A dimension with its fixed facts read once, and block reads that are safe at any position. */
export class CachedDimension {
  private static readonly cache = new Map<string, CachedDimension>();

  /** The game's own object. */
  readonly native: Dimension;
  readonly bottom: number;
  /** The highest cell that can hold a block. */
  readonly top: number;
  /** How many items the script has spawned here. */
  spawnedItems = 0;

  private constructor(readonly id: string) {
    this.native = world.getDimension(id);
    const { min, max } = this.native.heightRange;
    this.bottom = min;
    this.top = max - 1;
  }

  static byId(id: string): CachedDimension {
    let dimension = CachedDimension.cache.get(id);
    if (!dimension) CachedDimension.cache.set(id, (dimension = new CachedDimension(id)));
    return dimension;
  }

  static of(located: { readonly dimension: Dimension }): CachedDimension {
    return CachedDimension.byId(located.dimension.id);
  }

  static vanilla(): CachedDimension[] {
    return ["minecraft:overworld", "minecraft:nether", "minecraft:the_end"].map((id) => CachedDimension.byId(id));
  }

  isInHeightRange(point: Point): boolean {
    return point.y >= this.bottom && point.y < this.top + 1;
  }

  isLoaded(point: Point): boolean {
    return this.isInHeightRange(point) && this.native.isChunkLoaded({ x: point.x, y: point.y, z: point.z });
  }

  /** `undefined` outside the world and in unloaded chunks. */
  blockAt(point: Point): Block | undefined {
    if (!this.isInHeightRange(point)) return undefined;
    const location = { x: point.x, y: point.y, z: point.z };
    return this.native.isChunkLoaded(location) ? this.native.getBlock(location) : undefined;
  }

  /** Players and items can be above or below the world, where the game refuses to spawn anything. */
  spawnItem(stack: ItemStack, { x, y, z }: Point): Entity {
    this.spawnedItems++;
    return this.native.spawnItem(stack, { x, y: Math.min(Math.max(y, this.bottom), this.top + TOP_OF_CELL), z });
  }

  /** Looks only in loaded chunks. */
  contains(from: Point, to: Point, types: readonly string[]): boolean {
    const box = this.box(from, to);
    return box !== undefined && this.native.containsBlock(box, { includeTypes: types.slice() }, true);
  }

  /** Like `contains`, for any two corners. Beyond the world's height, it says yes without looking. */
  containsBetween(a: Point, b: Point, includeTypes: string[], allowUnloaded = true): boolean {
    if (a.y < this.bottom || b.y < this.bottom || a.y > this.top || b.y > this.top) return true;
    return this.native.containsBlock(new BlockVolume(a, b), { includeTypes }, allowUnloaded);
  }

  /** Looks only in loaded chunks. */
  find(from: Point, to: Point, options: BlockQueryOptions): Point[] {
    return [...(this.search(from, to, options)?.getBlockLocationIterator() ?? [])];
  }

  /** Like `find`, in no useful order. It takes four calls, however many there are. */
  findAll(from: Point, to: Point, includeTypes: string[]): Point[] {
    const found = this.search(from, to, { includeTypes });
    return found ? cellsOf(found) : [];
  }

  /** Like `find`, but leaves the cells unread. It is `undefined` outside the world's height. */
  search(from: Point, to: Point, options: BlockQueryOptions): ListBlockVolume | undefined {
    const box = this.box(from, to);
    return box && this.native.getBlocks(box, options, true);
  }

  /** Cut to the world's height. */
  box(from: Point, to: Point): BlockVolume | undefined {
    const low = Math.max(from.y, this.bottom);
    const high = Math.min(to.y, this.top);
    return low > high ? undefined : new BlockVolume({ x: from.x, y: low, z: from.z }, { x: to.x, y: high, z: to.z });
  }
}

/** The cells that a search found, in no useful order. Iterating would cost a call for each, and a command may not. */
export function cellsOf(found: ListBlockVolume): Point[] {
  const count = found.getCapacity();
  return count > 0 ? found.getClosest(count, { x: 0, y: 0, z: 0 }) : [];
}

export type BlockStates = Readonly<Record<string, string | number | boolean>>;

export function stateOf(permutation: BlockPermutation, name: string): BlockStates[string] | undefined {
  return permutation.getAllStates()[name];
}

export function permutationOf(id: string, states: BlockStates = {}): BlockPermutation {
  return BlockPermutation.resolve(id, states);
}

/** Keeps the block's other states, and writes nothing if it has these already. A state that it lacks is skipped. */
export function setStates(block: Block, typeId: string, wanted: BlockStates): void {
  const states = block.permutation.getAllStates();
  const changes = Object.entries(wanted).filter(([name, value]) => name in states && states[name] !== value);
  if (changes.length > 0) block.setPermutation(permutationOf(typeId, { ...states, ...Object.fromEntries(changes) }));
}

/** Of a block that was looked up earlier; `undefined` if it has been unloaded since. Asking first would double the cost. */
export function typeIdOf(block: Block | undefined): string | undefined {
  try {
    return block?.typeId;
  } catch {
    return undefined;
  }
}
