/** The six suits and their modifications. */
import { subtractStock, type Stock } from "../rules/production.ts";
import { CHEST, type Mod } from "../rules/suits.ts";

/** By tier, from Mk. 0, and head first. Written out, so that the checker can see each id. */
export const SUITS = [
  ["energatives:mk0_helmet", "energatives:mk0_chestplate", "energatives:mk0_leggings", "energatives:mk0_boots"],
  ["energatives:mk1_helmet", "energatives:mk1_chestplate", "energatives:mk1_leggings", "energatives:mk1_boots"],
  ["energatives:mk2_helmet", "energatives:mk2_chestplate", "energatives:mk2_leggings", "energatives:mk2_boots"],
  ["energatives:mk3_helmet", "energatives:mk3_chestplate", "energatives:mk3_leggings", "energatives:mk3_boots"],
  ["energatives:mk4_helmet", "energatives:mk4_chestplate", "energatives:mk4_leggings", "energatives:mk4_boots"],
  ["energatives:mk5_helmet", "energatives:mk5_chestplate", "energatives:mk5_leggings", "energatives:mk5_boots"],
] as const;

export const TIER_NAMES = ["Mk. 0", "Mk. I", "Mk. II", "Mk. III", "Mk. IV", "Mk. V"] as const;

export const PIECES = ["helmet", "chestplate", "leggings", "boots"] as const;

/** From this tier on, a suit has models of its own. Those below are painted on vanilla's armour. */
export const FIRST_SHAPED_TIER = 2;

export function suitModelName(tier: number, piece: string): string {
  return `geometry.energatives.mk${tier}_${piece}`;
}

export function suitTexture(tier: number): string {
  return `textures/models/energatives/mk${tier}`;
}

export const MOD_IDS = {
  battery: "energatives:mod_battery",
  quantumCell: "energatives:mod_quantum_cell",
  tweaker: "energatives:mod_field_tweaker",
  heatsink: "energatives:mod_heatsink",
} as const satisfies Record<Mod, string>;

const TIER_OF_PIECE = new Map<string | undefined, number>(SUITS.flatMap((ids, tier) => ids.map((id) => [id, tier])));

/** `part` counts from the head. A piece in another part's slot, where only a command can put it, is no piece. */
export function tierOfPiece(typeId: string | undefined, part: number): number | undefined {
  const tier = TIER_OF_PIECE.get(typeId);
  return tier !== undefined && SUITS[tier]?.[part] === typeId ? tier : undefined;
}

interface WholeSuit {
  readonly name: string;
  readonly chestplate: string;
  readonly count: number;
}

/** Sorts a stock into whole suits and everything else. */
export function splitSuits(stock: Stock): { suits: WholeSuit[]; rest: Stock } {
  const suits: WholeSuit[] = [];
  let rest = stock;
  SUITS.forEach((pieces, tier) => {
    const count = Math.min(...pieces.map((id) => stock[id] ?? 0));
    if (count === 0) return;
    suits.push({ name: TIER_NAMES[tier] ?? "", chestplate: pieces[CHEST], count });
    rest = subtractStock(rest, Object.fromEntries(pieces.map((id) => [id, count])));
  });
  return { suits, rest };
}
