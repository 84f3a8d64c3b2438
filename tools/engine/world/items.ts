import type { RawMessage } from "@minecraft/server";
import { itemType } from "../content/item-types.ts";
import { Properties } from "./properties.ts";

/** A stack. One in a slot is never changed in place: the slot gets a new one, so that events can show both. */
export interface Item {
  readonly id: string;
  amount: number;
  damage: number;
  name?: string;
  lockMode: string;
  enchantments: Readonly<Record<string, number>>;
  lore: readonly RawMessage[];
  properties?: Properties;
  readonly contents?: (Item | undefined)[];
}

export function newItem(id: string, amount = 1): Item {
  const size = itemType(id).storage?.size;
  const contents = size === undefined ? undefined : new Array<Item | undefined>(size).fill(undefined);
  const unmarked = { damage: 0, name: undefined, lockMode: "none", enchantments: {}, lore: [], properties: undefined };
  return { id, amount, ...unmarked, contents };
}

export function copyItem(item: Item, amount = item.amount): Item {
  return {
    ...item,
    amount,
    properties: item.properties && new Properties(item.properties.toJSON()),
    contents: item.contents?.map((inner) => inner && copyItem(inner)),
  };
}

/** Equal in everything but the amount. */
export function isSameItem(a: Item, b: Item): boolean {
  return a.id === b.id && JSON.stringify({ ...a, amount: 0 }) === JSON.stringify({ ...b, amount: 0 });
}

export function splitIntoStacks(item: Item): Item[] {
  const { maxStack } = itemType(item.id);
  return Array.from({ length: Math.ceil(item.amount / maxStack) }, (_, index) =>
    copyItem(item, Math.min(maxStack, item.amount - index * maxStack)),
  );
}
