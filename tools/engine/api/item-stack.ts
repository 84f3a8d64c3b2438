import type * as mc from "@minecraft/server";
import { ITEM_IDS, qualify } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import { render } from "../content/text.ts";
import type { DynamicValue } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { fault } from "../runtime/problems.ts";
import { COMPONENT_OF_FREED_STACK } from "../setup.ts";
import { isSameItem, copyItem, newItem, type Item } from "../world/items.ts";
import { Properties } from "../world/properties.ts";
import { bounded, boundedProperty, idOf, instance, text, whole } from "./arguments.ts";
import { member } from "./enums.ts";
import { INNER } from "./guard.ts";
import { itemComponent } from "./item-components.ts";

const MAX_AMOUNT = 255;
const MAX_NAME_LENGTH = 255;
const MAX_LORE_LINES = 20;
const MAX_LORE_LENGTH = 50;

function copyLore(lore: readonly mc.RawMessage[]): mc.RawMessage[] {
  return JSON.parse(JSON.stringify(lore)) as mc.RawMessage[];
}

/** The server cannot know how long a translation is, so only literal text is measured. */
function literalLength({ text: literal = "", rawtext = [] }: mc.RawMessage): number {
  return rawtext.reduce((length, part) => length + literalLength(part), literal.length);
}

function loreLine(line: mc.RawMessage | string): mc.RawMessage {
  const raw = typeof line === "string" ? { text: line } : line;
  // Rendering finds unknown keys and missing arguments.
  render(raw);
  bounded(literalLength(raw), "A lore line's length", 0, MAX_LORE_LENGTH);
  return raw;
}

export function setItemLore(item: Item, lines: (mc.RawMessage | string)[]): void {
  bounded(lines.length, "The number of lore lines", 0, MAX_LORE_LINES);
  item.lore = copyLore(lines.map(loreLine));
}

export function setItemProperty(item: Item, key: string, value?: DynamicValue): void {
  if (itemType(item.id).maxStack > 1) {
    throw gameError("UnsupportedFunctionalityError", `${item.id} stacks, so it cannot hold dynamic properties.`);
  }
  (item.properties ??= new Properties()).set(key, value);
}

/** Stacks are copied on their way out of the world and on their way in. */
export function stackOf(item: Item): mc.ItemStack;
export function stackOf(item: Item | undefined): mc.ItemStack | undefined;
export function stackOf(item: Item | undefined): mc.ItemStack | undefined {
  if (!item) return undefined;
  const stack = Object.create(ItemStack.prototype) as ItemStack;
  stack[INNER] = copyItem(item);
  return stack;
}

export function itemOf(stack: mc.ItemStack): Item {
  return copyItem(instance(stack, ItemStack, "an ItemStack")[INNER]);
}

export interface ItemStack extends mc.ItemStack {}
export class ItemStack {
  [INNER]: Item;

  constructor(type: mc.ItemType | string, amount = 1) {
    const id = ITEM_IDS.check(idOf(type), fault);
    this[INNER] = newItem(id, whole(amount, "A stack's amount", 1, MAX_AMOUNT));
  }

  get typeId(): string {
    return this[INNER].id;
  }

  /** Real keys follow no rule; this one renders as the id. */
  get localizationKey(): string {
    return `item.${this[INNER].id.replace("minecraft:", "")}.name`;
  }

  get amount(): number {
    return this[INNER].amount;
  }

  set amount(amount: number) {
    const given = Math.trunc(boundedProperty(amount, "A stack's amount", 1, MAX_AMOUNT));
    this[INNER].amount = Math.min(given, itemType(this[INNER].id).maxStack);
  }

  get maxAmount(): number {
    return itemType(this[INNER].id).maxStack;
  }

  get nameTag(): string | undefined {
    return this[INNER].name;
  }

  set nameTag(name: string | undefined) {
    const length = bounded(text(name ?? "", "A name").length, "A name's length", 0, MAX_NAME_LENGTH);
    this[INNER].name = length > 0 ? name : undefined;
  }

  get lockMode(): mc.ItemLockMode {
    return member("ItemLockMode", this[INNER].lockMode);
  }

  set lockMode(mode: mc.ItemLockMode) {
    this[INNER].lockMode = member("ItemLockMode", mode);
  }

  clone(): mc.ItemStack {
    return stackOf(this[INNER]);
  }

  isStackableWith(other: mc.ItemStack): boolean {
    return itemType(this[INNER].id).maxStack > 1 && isSameItem(this[INNER], itemOf(other));
  }

  getRawLore(): mc.RawMessage[] {
    return copyLore(this[INNER].lore);
  }

  setLore(lines: (mc.RawMessage | string)[] = []): void {
    setItemLore(this[INNER], lines);
  }

  hasTag(tag: string): boolean {
    return itemType(this[INNER].id)
      .tags.map(qualify)
      .includes(qualify(text(tag, "A tag")));
  }

  getDynamicProperty(key: string): DynamicValue | undefined {
    return this[INNER].properties?.get(key);
  }

  getDynamicPropertyIds(): string[] {
    return this[INNER].properties?.keys() ?? [];
  }

  setDynamicProperty(key: string, value?: DynamicValue): void {
    setItemProperty(this[INNER], key, value);
  }

  /** The host calls this in place of `getComponent` where no variable holds the stack, which the game then frees. */
  [Symbol.for(COMPONENT_OF_FREED_STACK)](id: string): object | undefined {
    const fail = (_: object, key: PropertyKey): never => {
      throw gameError("Error", `Failed to get property '${String(key)}': no variable holds the stack.`);
    };
    return this.getComponent(id) && new Proxy({}, { get: fail, set: fail });
  }

  hasComponent(id: string): boolean {
    return itemComponent(this[INNER], id) !== undefined;
  }

  getComponent<Id extends string>(id: Id): mc.ItemComponentReturnType<Id> | undefined {
    return itemComponent(this[INNER], id) as mc.ItemComponentReturnType<Id> | undefined;
  }
}
