import { itemType } from "../content/item-types.ts";
import { isSameItem, copyItem, type Item } from "./items.ts";

type Watcher = (index: number, before: Item | undefined, after: Item | undefined) => void;

export class Slots {
  constructor(
    readonly items: (Item | undefined)[],
    private readonly onChange?: Watcher,
  ) {}

  static empty(size: number, onChange?: Watcher): Slots {
    return new Slots(new Array<Item | undefined>(size).fill(undefined), onChange);
  }

  set(index: number, item: Item | undefined): void {
    const before = this.items[index];
    this.items[index] = item;
    const same = before && item ? before.amount === item.amount && isSameItem(before, item) : before === item;
    if (!same) this.onChange?.(index, before, item);
  }

  /** Tops up stacks, then fills empty slots from the first. Returns what did not fit. */
  add(item: Item): Item | undefined {
    const { maxStack } = itemType(item.id);
    let left = item.amount;
    for (const topUp of [true, false]) {
      for (const [index, held] of this.items.entries()) {
        const room = maxStack - (held?.amount ?? 0);
        if (room <= 0 || (topUp ? !held || !isSameItem(held, item) : held)) continue;
        const moved = Math.min(room, left);
        this.set(index, copyItem(item, (held?.amount ?? 0) + moved));
        left -= moved;
        if (left === 0) return undefined;
      }
    }
    return copyItem(item, left);
  }

  takeOne(index: number): Item | undefined {
    const held = this.items[index];
    if (held) this.set(index, held.amount > 1 ? copyItem(held, held.amount - 1) : undefined);
    return held && copyItem(held, 1);
  }

  takeAll(wanted: (item: Item) => boolean = () => true): Item[] {
    return this.items.flatMap((item, index) => {
      if (!item || !wanted(item)) return [];
      this.set(index, undefined);
      return [item];
    });
  }
}
