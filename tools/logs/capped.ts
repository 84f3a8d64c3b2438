/** Collections that stop growing, and know what they left out. */

export interface Listing<Item> {
  readonly items: readonly Item[];
  readonly total: number;
}

/** Keeps the most recent items. */
export class Recent<Item> implements Listing<Item> {
  readonly items: Item[] = [];
  total = 0;

  constructor(private readonly limit: number) {}

  /** `omitted` came before it, and are only counted. */
  add(item: Item, omitted = 0): void {
    this.total += 1 + omitted;
    if (this.items.push(item) > this.limit) this.items.shift();
  }

  append({ items, total }: Listing<Item>): void {
    for (const item of items) this.add(item);
    this.total += total - items.length;
  }

  toJSON(): Listing<Item> {
    return { items: this.items, total: this.total };
  }
}

/** Counts events in rows. Once it is full, an event that needs a new row is counted only in `total`. */
export class Counter<Row extends { count: number }> {
  total = 0;
  private readonly byKey = new Map<string, Row>();

  constructor(private readonly limit: number) {}

  /** The commonest first. */
  get rows(): Row[] {
    return [...this.byKey.values()].sort((a, b) => b.count - a.count);
  }

  get unlisted(): number {
    return this.rows.reduce((left, { count }) => left - count, this.total);
  }

  /** Returns the row that was counted in, which is `blank` if the key is new. */
  add(key: readonly unknown[], blank: Row): Row {
    const id = JSON.stringify(key);
    const row = this.byKey.get(id) ?? blank;
    if (this.byKey.size < this.limit) this.byKey.set(id, row);
    this.total++;
    row.count++;
    return row;
  }

  toJSON(): { rows: Row[]; total: number } {
    return { rows: this.rows, total: this.total };
  }
}
