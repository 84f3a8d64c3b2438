/**
 * Every cache that can go out of date, and so change play. Each is renewed when its lifetime ends, and its owner
 * invalidates it sooner when an event reports a change. docs/rules.md says what each one holds. Tests turn a cache off
 * by setting its lifetime to zero in the built script, so zero must always mean "read it again".
 */
import { toTicks } from "../rules/units.ts";

/** In ticks. */
export const CACHE_LIFETIMES = {
  inventory: toTicks(18),
  armour: toTicks(1),
  playerPoll: toTicks(1),
  mobPoll: toTicks(10),
  playerCover: toTicks(1),
  mobCover: toTicks(10),
  stillCover: toTicks(30),
  zoneBlock: toTicks(1),
  mobSearch: toTicks(3),
  mobDimension: toTicks(20),
  portCount: toTicks(2),
  ports: toTicks(60),
  inletCount: toTicks(2),
  inletContents: toTicks(600),
  fullOutlet: toTicks(3),
  multiblock: toTicks(3),
  multiblockModel: Infinity,
  machineSaving: toTicks(10),
  ductSleep: Infinity,
  ductBlocks: toTicks(4),
  ductContents: toTicks(30),
  fedDuctContents: toTicks(30),
  warmContainer: toTicks(30),
  usedContainer: toTicks(10),
  screenInventory: toTicks(2),
  machineInView: toTicks(3),
};

export type CacheName = keyof typeof CACHE_LIFETIMES;

export function isFresh(name: CacheName, readAt: number | undefined, now: number): boolean {
  return readAt !== undefined && now - readAt < CACHE_LIFETIMES[name];
}

/** Like `isFresh`, but lifetimes end at fixed ticks. Owners with different offsets are then never renewed together. */
export function isSameLifetime(name: CacheName, readAt: number, now: number, offset: number): boolean {
  const lifetime = CACHE_LIFETIMES[name];
  return lifetime > 0 && Math.floor((readAt + offset) / lifetime) === Math.floor((now + offset) / lifetime);
}

/** For an owner that is updated every `period` ticks: the cache is renewed on one update in this many. */
export function refreshCycle(name: CacheName, period: number): number {
  return Math.floor(CACHE_LIFETIMES[name] / period) || 1;
}

/** Going by the owner's count of updates keeps many owners out of step. */
export function isRefreshDue(name: CacheName, updates: number, period: number): boolean {
  return updates % refreshCycle(name, period) === 0;
}

/** For a list that is read again one member in each lifetime. */
export function nextToRefresh<Member>(
  name: CacheName,
  members: readonly Member[],
  updates: number,
  period: number,
): readonly Member[] {
  if (CACHE_LIFETIMES[name] === 0) return members;
  const index = Math.floor((updates * period) / CACHE_LIFETIMES[name]) % members.length;
  return isRefreshDue(name, updates, period) ? members.slice(index, index + 1) : [];
}

/** One value, and when it was read. */
export class Cache<Value> {
  private entry: { readonly value: Value; readonly readAt: number } | undefined;

  constructor(private readonly name: CacheName) {}

  /** However old it is. */
  get latest(): Value | undefined {
    return this.entry?.value;
  }

  get(now: number, read: () => Value): Value {
    if (!this.entry || !isFresh(this.name, this.entry.readAt, now)) this.entry = { value: read(), readAt: now };
    return this.entry.value;
  }

  invalidate(): void {
    this.entry = undefined;
  }
}
