/** Far beyond any real scenario. They turn a typo into a message instead of a run that never ends. */
export const LIMITS = {
  steps: 10_000,
  gameSeconds: 24 * 60 * 60,
  entities: 500,
  /** Blocks in one `fill`, or between the corners of one `snapshot` or `expect`. */
  volume: 1_000_000,
  totalVolume: 20_000_000,
  /** A full inventory: 36 stacks of 64. */
  count: 2304,
  horizontal: 30_000_000,
  lowest: -64,
  highest: 319,
  aliases: 1000,
  /** In any list or table other than `steps`. */
  entries: 256,
  textLength: 2000,
} as const;

export function grouped(limit: number): string {
  return limit.toLocaleString("en-US");
}
