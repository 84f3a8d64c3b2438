import type * as mc from "@minecraft/server";
import { gameError } from "../runtime/errors.ts";
import type { Slots } from "../world/slots.ts";
import { whole } from "./arguments.ts";
import { itemOf, stackOf } from "./item-stack.ts";

function indexIn({ items }: Slots, slot: number): number {
  const index = whole(slot, "A slot", 0);
  if (index < items.length) return index;
  throw gameError("Error", `The slot is ${index}, and the last one is ${items.length - 1}.`);
}

export interface Container extends mc.Container {}
export class Container {
  readonly #find: () => Slots | undefined;

  /** Looked up at each use, since a chest can gain or lose its other half. */
  constructor(find: () => Slots | undefined) {
    this.#find = find;
  }

  get #slots(): Slots {
    const slots = this.#find();
    if (slots) return slots;
    throw gameError("Error", "The container is no longer valid.");
  }

  get isValid(): boolean {
    return this.#find() !== undefined;
  }

  get size(): number {
    return this.#slots.items.length;
  }

  get emptySlotsCount(): number {
    return this.#slots.items.filter((item) => !item).length;
  }

  getItem(slot: number): mc.ItemStack | undefined {
    const slots = this.#slots;
    return stackOf(slots.items[indexIn(slots, slot)]);
  }

  setItem(slot: number, stack?: mc.ItemStack): void {
    const slots = this.#slots;
    slots.set(indexIn(slots, slot), stack && itemOf(stack));
  }

  addItem(stack: mc.ItemStack): mc.ItemStack | undefined {
    return stackOf(this.#slots.add(itemOf(stack)));
  }
}
