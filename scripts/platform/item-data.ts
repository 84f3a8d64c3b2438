/** A record holds items as counts. What sets one apart from a new one is kept beside them, so it comes out as it went in. */
import { ItemLockMode, ItemStack, type RawMessage, type Vector3 } from "@minecraft/server";
import { subtractStock, type Stock } from "../rules/production.ts";
import { stacksOf } from "./item-entities.ts";
import {
  isBoolean,
  isCount,
  isItemCount,
  isItemId,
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

/** That many of a stock's items bear those marks. */
export interface CustomStack {
  readonly id: string;
  readonly count: number;
  readonly marks: ItemData;
}

/** Dozens of named stacks, and still far below what one saved property holds. */
const MAX_CHARACTERS = 4000;

const isVector = objectOf<Vector3>({ x: isNumber, y: isNumber, z: isNumber });

export const CUSTOM_STACKS = listOf(
  objectOf<CustomStack>({
    id: isItemId,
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

const newStacks = new Map<string, ItemStack>();

/** One call, which settles it for nearly every stack. An item that does not stack always fails it. */
export function isPlain(stack: ItemStack, typeId: string): boolean {
  const fresh = newStacks.get(typeId) ?? new ItemStack(typeId);
  newStacks.set(typeId, fresh);
  return stack.isStackableWith(fresh);
}

function marksOf(stack: ItemStack): ItemData {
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

/** A locked stack is not ours to take, and a record has room for only so much text. */
export function canKeep(marked: readonly CustomStack[], stack: ItemStack): boolean {
  return stack.lockMode === ItemLockMode.none && JSON.stringify([marked, marksOf(stack)]).length <= MAX_CHARACTERS;
}

/** After `count` of the stack have joined the stock. */
export function withDataOf(marked: readonly CustomStack[], stack: ItemStack, count: number): readonly CustomStack[] {
  const [id, marks] = [stack.typeId, marksOf(stack)];
  if (Object.values(marks).every((mark) => mark === undefined)) return marked;
  const same = marked.find((entry) => entry.id === id && JSON.stringify(entry.marks) === JSON.stringify(marks));
  return [...marked.filter((entry) => entry !== same), { id, count: count + (same?.count ?? 0), marks }];
}

/** Once the stock has shrunk. Plain items go first, so a marked one is the last to be used up. */
export function customStacksWithin(stock: Stock, marked: readonly CustomStack[]): CustomStack[] {
  let left = stock;
  return marked.flatMap((entry) => {
    const count = Math.min(entry.count, left[entry.id] ?? 0);
    left = subtractStock(left, { [entry.id]: count });
    return count > 0 ? [{ ...entry, count }] : [];
  });
}

function applyMarks(stack: ItemStack, { name, damage, lore, properties = {} }: ItemData): ItemStack {
  if (name !== undefined) stack.nameTag = name;
  if (lore) stack.setLore([...lore]);
  for (const [key, value] of Object.entries(properties)) stack.setDynamicProperty(key, value);
  const durability = damage === undefined ? undefined : stack.getComponent("minecraft:durability");
  if (durability) durability.damage = Math.min(damage ?? 0, durability.maxDurability);
  return stack;
}

/** In the order in which `marksWithin` gives them up. */
export function stacksOfStock(stock: Stock, marked: readonly CustomStack[] = []): ItemStack[] {
  const kept = customStacksWithin(stock, marked).reverse();
  const plain = kept.reduce((left, { id, count }) => subtractStock(left, { [id]: count }), stock);
  return [
    ...Object.entries(plain).flatMap(([id, count]) => stacksOf(id, count)),
    ...kept.flatMap(({ id, count, marks }) => stacksOf(id, count).map((stack) => applyMarks(stack, marks))),
  ];
}
