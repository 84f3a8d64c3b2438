/** What a suit does to the sources around its wearer. */
import type { Balance } from "./balance/schema.ts";
import type { Source } from "./source.ts";

/** The tier of each piece, head first; `undefined` where no suit's piece is worn. */
export type Outfit = readonly (number | undefined)[];

const PARTS = ["helmet", "chestplate", "leggings", "boots"] as const;
export const CHEST = 1;
const FEET = 3;
export const NO_SUIT: Outfit = PARTS.map(() => undefined);

export const MODS = ["battery", "quantumCell", "tweaker", "heatsink"] as const;
export type Mod = (typeof MODS)[number];

export interface SuitTraits {
  /** The points of each piece, head first. */
  readonly armour: readonly number[];
  /** Without it, the pieces never wear out and do not burn. */
  readonly durability?: number;
  readonly slows: boolean;
  readonly jamsNavigator: boolean;
  readonly bootsStopLayers: boolean;
  /** A class 5 core does not kill the wearer of the whole suit on contact. */
  readonly survivesCore: boolean;
}

export const FIRST_POWERED_TIER = 4;
const SEWN_KEYS = ["mk0", "mk1", "mk2", "mk3"] as const;

function rank(tier: number | undefined): number {
  return tier ?? -1;
}

/** A suit needs all four pieces, and counts as its lowest. */
export function tierOf(outfit: Outfit): number | undefined {
  const lowest = Math.min(...outfit.map(rank));
  return lowest < 0 ? undefined : lowest;
}

/** The first part that is missing, or else the first of the lowest tier. */
export function weakestPart(outfit: Outfit): number {
  return outfit.indexOf(tierOf(outfit));
}

export function weakerOf(a: Outfit, b: Outfit): Outfit {
  return a.map((tier, part) => (rank(tier) <= rank(b[part]) ? tier : b[part]));
}

export function isPowered(tier: number | undefined): tier is number {
  return rank(tier) >= FIRST_POWERED_TIER;
}

export function jamsNavigator(outfit: Outfit, suits: readonly SuitTraits[]): boolean {
  return suits[rank(tierOf(outfit))]?.jamsNavigator ?? false;
}

export function slowsWearer(outfit: Outfit, suits: readonly SuitTraits[]): boolean {
  return suits[rank(tierOf(outfit))]?.slows ?? false;
}

/** `undefined` when nothing gets through. A suit slows the rise; it lowers no cap, jump or floor. */
export function throughSuit<Kind extends Source>(
  source: Kind,
  outfit: Outfit,
  rules: Balance["gear"],
  suits: readonly SuitTraits[],
): Kind | undefined {
  if (source.kind === "layer" && suits[rank(outfit[FEET])]?.bootsStopLayers) return undefined;
  const tier = tierOf(outfit);
  if (tier === undefined) return source;
  const key = SEWN_KEYS[tier];
  if (!key || source.efClass <= rules[key].stops) return undefined;
  const isWeakened = source.kind === "zone" && suits[tier]?.survivesCore;
  return { ...source, speed: source.speed * rules[key].speed, direct: source.direct && !isWeakened };
}
