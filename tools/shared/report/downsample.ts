import { greatest, groups, least } from "d3-array";

export type Point = readonly [x: number, y: number];

/** At most four points for each `width` of x: the first, the lowest, the highest and the last. So no spike is lost. */
export function downsample(points: readonly Point[], width: number): Point[] {
  return groups(points, ([x]) => Math.floor(x / width)).flatMap(([, column]) => {
    const height = (point: Point): number => point[1];
    const kept = new Set([column[0], least(column, height), greatest(column, height), column.at(-1)]);
    return column.filter((point) => kept.has(point));
  });
}

/** At most `limit` items, evenly spaced, with the first and the last among them. */
export function sampleEvenly<Item>(items: readonly Item[], limit: number): Item[] {
  if (items.length <= limit) return [...items];
  const stride = (items.length - 1) / Math.max(1, limit - 1);
  const kept = new Set(Array.from({ length: limit }, (_, place) => Math.round(place * stride)));
  return items.filter((_, index) => kept.has(index));
}

/** The first item of each run of equal keys. */
export function changesOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => index === 0 || keys[index] !== keys[index - 1]);
}
