/** A record holds items as counts. Their names, wear, lore and properties are kept beside the counts. */
import { ItemLockMode, ItemStack, ItemTypes, type RawMessage, type Vector3 } from "@minecraft/server";
import { subtractStock, type Stock } from "../rules/production.ts";
import { stacksOf } from "./item-entities.ts";
import {
  isBoolean,
  isCount,
  isItemCount,
  isNumber,
  isObject,
  isString,
  listOf,
  maybe,
  objectOf,
  recordOf,
} from "./validators.ts";

type Property = boolean | number | string | Vector3;

export interface ItemData {
  readonly name?: string;
  readonly damage?: number;
  readonly lore?: readonly RawMessage[];
  readonly properties?: Readonly<Record<string, Property | undefined>>;
}

/** `count` of a stock's items have this data. The saved name of the field is `marks`. */
export interface CustomStack {
  readonly id: string;
  readonly count: number;
  readonly marks: ItemData;
}

/** Dozens of named stacks, and still far below what one saved property holds. */
const MAX_CHARACTERS = 4000;

const isVector = objectOf<Vector3>({ x: isNumber, y: isNumber, z: isNumber });

/** Any id is valid, because an item that this release lacks must stay in the record. */
export const STOCK = recordOf(isItemCount);

export const CUSTOM_STACKS = listOf(
  objectOf<CustomStack>({
    id: isString,
    count: isItemCount,
    marks: objectOf<ItemData>({
      name: maybe(isString),
      damage: maybe(isCount),
      lore: maybe(listOf((line): line is RawMessage => isObject(line))),
      properties: maybe(
        recordOf((value): value is Property => [isBoolean, isNumber, isString, isVector].some((is) => is(value))),
      ),
    }),
  }),
);

const itemExists = new Map<string, boolean>();

function isKnownItem(id: string): boolean {
  if (!itemExists.has(id)) itemExists.set(id, ItemTypes.get(id) !== undefined);
  return itemExists.get(id) === true;
}

/** The part of a stock that can be shown and handed out. */
export function knownItems(stock: Stock): Stock {
  if (Object.keys(stock).every(isKnownItem)) return stock;
  return Object.fromEntries(Object.entries(stock).filter(([id]) => isKnownItem(id)));
}

export function unknownItems(stock: Stock): Stock {
  return subtractStock(stock, knownItems(stock));
}

const newStacks = new Map<string, ItemStack>();

/** Whether the stack is the same as a new one, found in one call. Always false for an item that does not stack. */
export function isPlain(stack: ItemStack, typeId: string): boolean {
  const fresh = newStacks.get(typeId) ?? new ItemStack(typeId);
  newStacks.set(typeId, fresh);
  return stack.isStackableWith(fresh);
}

function dataOf(stack: ItemStack): ItemData {
  const [lore, keys] = [stack.getRawLore(), stack.getDynamicPropertyIds()];
  const damage = stack.getComponent("minecraft:durability")?.damage ?? 0;
  return {
    name: stack.nameTag,
    damage: damage > 0 ? damage : undefined,
    lore: lore.length > 0 ? lore : undefined,
    properties:
      keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, stack.getDynamicProperty(key)])) : undefined,
  };
}

/** A locked stack must stay in its slot, and a record has limited room for text. */
export function canKeep(marked: readonly CustomStack[], stack: ItemStack): boolean {
  return stack.lockMode === ItemLockMode.none && JSON.stringify([marked, dataOf(stack)]).length <= MAX_CHARACTERS;
}

/** The custom stacks after `count` items of this stack are added to the stock. */
export function withDataOf(marked: readonly CustomStack[], stack: ItemStack, count: number): readonly CustomStack[] {
  const [id, marks] = [stack.typeId, dataOf(stack)];
  if (Object.values(marks).every((mark) => mark === undefined)) return marked;
  const same = marked.find((entry) => entry.id === id && JSON.stringify(entry.marks) === JSON.stringify(marks));
  return [...marked.filter((entry) => entry !== same), { id, count: count + (same?.count ?? 0), marks }];
}

/** The custom stacks that remain after the stock has shrunk. Plain items are used up first. */
export function customStacksWithin(stock: Stock, marked: readonly CustomStack[]): CustomStack[] {
  let left = stock;
  return marked.flatMap((entry) => {
    const count = Math.min(entry.count, left[entry.id] ?? 0);
    left = subtractStock(left, { [entry.id]: count });
    return count > 0 ? [{ ...entry, count }] : [];
  });
}

function applyData(stack: ItemStack, { name, damage, lore, properties = {} }: ItemData): ItemStack {
  if (name !== undefined) stack.nameTag = name;
  if (lore) stack.setLore([...lore]);
  for (const [key, value] of Object.entries(properties)) stack.setDynamicProperty(key, value);
  const durability = damage === undefined ? undefined : stack.getComponent("minecraft:durability");
  if (durability) durability.damage = Math.min(damage ?? 0, durability.maxDurability);
  return stack;
}

/** In the order in which they are used up. Unknown items are left out. */
export function stacksOfStock(stock: Stock, marked: readonly CustomStack[] = []): ItemStack[] {
  const kept = customStacksWithin(knownItems(stock), marked).reverse();
  const plain = kept.reduce((left, { id, count }) => subtractStock(left, { [id]: count }), knownItems(stock));
  return [
    ...Object.entries(plain).flatMap(([id, count]) => stacksOf(id, count)),
    ...kept.flatMap(({ id, count, marks }) => stacksOf(id, count).map((stack) => applyData(stack, marks))),
  ];
}
