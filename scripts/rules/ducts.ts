/** Which container a duct prefers for an item. */

/** The ids that a container collects. An empty filter accepts any product, and collects nothing from other containers. */
export type Filter = readonly string[];

/** In a filter, it stands for every item. */
export const EVERYTHING = "*";

export const REFUSED = -1;

/** An item goes to the highest priority that has room. */
export function priorityOf(filter: Filter, itemId: string): number {
  if (filter.includes(itemId)) return 2;
  if (filter.includes(EVERYTHING)) return 1;
  return filter.length === 0 ? 0 : REFUSED;
}

/** Between containers an item only ever moves up in priority, so it cannot come back. */
export function movesBetween(from: Filter, to: Filter, itemId: string): boolean {
  return priorityOf(to, itemId) > Math.max(0, priorityOf(from, itemId));
}
