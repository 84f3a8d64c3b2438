import type * as mc from "@minecraft/server";
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR, matchesBlock, resolvePermutation, type Permutation } from "../content/block-types.ts";
import { ITEM_IDS, qualify } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import type { States } from "../protocol.ts";
import { fault, unimplemented } from "../runtime/problems.ts";
import { containerAt, inventoryAt } from "../world/containers.ts";
import { add, cellOf, FACES, type Vec } from "../world/geometry.ts";
import { newItem } from "../world/items.ts";
import type { Place, DimensionState } from "../world/dimensions.ts";
import { powerAt } from "../world/redstone.ts";
import type { Slots } from "../world/slots.ts";
import { idOf, number, text, vector, whole } from "./arguments.ts";
import { editBlock } from "./block-edits.ts";
import { BlockPermutation, permutationOf } from "./block-permutation.ts";
import { Container } from "./container.ts";
import { INNER, record } from "./guard.ts";
import { dimensionHandle } from "./handles.ts";
import { stackOf } from "./item-stack.ts";
import { requireHeight, requireLoaded } from "./location-checks.ts";

export function blockHandle(dimension: DimensionState, cell: Vec): Block | undefined {
  // The first height at which nothing can be built still reads as air.
  if (cell.y !== dimension.ceiling) requireHeight(dimension, cell);
  return dimension.isLoaded(cell) ? new Block({ dimension, cell }) : undefined;
}

export interface Block extends mc.Block {}
export class Block {
  readonly [INNER]: Place;

  constructor(place: Place) {
    this[INNER] = place;
  }

  get #place(): Place {
    requireLoaded(this[INNER].dimension, this[INNER].cell);
    return this[INNER];
  }

  get #block(): Permutation {
    const { dimension, cell } = this[INNER];
    if (cell.y !== dimension.ceiling || !dimension.isLoaded(cell)) requireLoaded(dimension, cell);
    return dimension.blockAt(cell);
  }

  #neighbour(direction: Vec, steps: number): Block | undefined {
    const { dimension, cell } = this.#place;
    return blockHandle(dimension, cellOf(add(cell, direction, number(steps, "The number of steps"))));
  }

  get dimension(): mc.Dimension {
    return dimensionHandle(this[INNER].dimension);
  }

  get location(): mc.Vector3 {
    return { ...this[INNER].cell };
  }

  get x(): number {
    return this[INNER].cell.x;
  }

  get y(): number {
    return this[INNER].cell.y;
  }

  get z(): number {
    return this[INNER].cell.z;
  }

  get isValid(): boolean {
    return this[INNER].dimension.isLoaded(this[INNER].cell);
  }

  get typeId(): string {
    return this.#block.id;
  }

  get permutation(): mc.BlockPermutation {
    return new BlockPermutation(this.#block);
  }

  get isAir(): boolean {
    return this.#block === AIR;
  }

  get isLiquid(): boolean {
    return behaviourOf(this.#block).liquid;
  }

  isLiquidBlocking(liquid: string): boolean {
    if (liquid !== "Water") fault(`Unknown liquid type "${liquid}".`);
    return behaviourOf(this.#block).onWater === "blocking";
  }

  matches(id: string, states: States = {}): boolean {
    return matchesBlock(this.#block, text(id, "A block id"), states, fault);
  }

  /** The only data that it keeps is what a shulker box holds. */
  getItemStack(amount = 1, withData = false): mc.ItemStack | undefined {
    const { id } = this.#block;
    if (this.#block === AIR || !ITEM_IDS.all.has(id)) return undefined;
    const item = newItem(id, Math.min(whole(amount, "An amount", 1, 255), itemType(id).maxStack));
    const held = withData && itemType(id).storage?.kind === "shulker" ? containerAt(this.#place) : undefined;
    return stackOf(held ? { ...item, contents: [...held.items] } : item);
  }

  getRedstonePower(): number | undefined {
    const level = powerAt(this.#place);
    return level > 0 || behaviourOf(this.#block).minPower !== undefined ? level : undefined;
  }

  above(steps = 1): mc.Block | undefined {
    return this.#neighbour(FACES.up, steps);
  }

  below(steps = 1): mc.Block | undefined {
    return this.#neighbour(FACES.down, steps);
  }

  offset(offset: mc.Vector3): mc.Block | undefined {
    return this.#neighbour(vector(offset), 1);
  }

  setType(type: mc.BlockType | string): void {
    editBlock(this.#place, resolvePermutation(idOf(type), {}, fault));
  }

  setPermutation(permutation: mc.BlockPermutation): void {
    editBlock(this.#place, permutationOf(permutation));
  }

  getComponent<Id extends string>(id: Id): mc.BlockComponentReturnType<Id> | undefined {
    if (qualify(id) !== "minecraft:inventory") unimplemented(`the block component ${id}`);
    const place = this.#place;
    const slots = containerAt(place);
    if (!slots) return undefined;
    const find = (): Slots | undefined =>
      place.dimension.isLoaded(place.cell) && containerAt(place) === slots ? inventoryAt(place) : undefined;
    const container = new Container(find);
    return record("BlockInventoryComponent", {
      container,
      get isValid() {
        return find() !== undefined;
      },
    }) as mc.BlockComponentReturnType<Id>;
  }
}
