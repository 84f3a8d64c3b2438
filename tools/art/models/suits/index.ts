import { FIRST_SHAPED_TIER } from "../../../../scripts/content/suits.ts";
import type { Asset } from "../../asset.ts";
import { MK4, MK5 } from "./powered.ts";
import { MK2, MK3 } from "./sealed.ts";
import { suitAsset } from "./suit.ts";

export const SUIT_MODELS: readonly Asset[] = [MK2, MK3, MK4, MK5].map((suit, index) =>
  suitAsset(FIRST_SHAPED_TIER + index, suit),
);
