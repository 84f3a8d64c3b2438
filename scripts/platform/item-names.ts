import { ItemStack } from "@minecraft/server";
import { blockNameKey, itemNameKey } from "../content/piece.ts";
import type { Stock } from "../rules/production.ts";
import { joined, type Line, type Phrase } from "./messages.ts";
import { OWN_IDS } from "./own-ids.ts";

const keys = new Map<string, Phrase["key"]>(Object.keys(OWN_IDS.blocks).map((id) => [id, blockNameKey(id)]));

/** Vanilla's keys follow no rule, so the game is asked for those. */
export function itemName(id: string): Phrase {
  const key =
    keys.get(id) ??
    (id.startsWith("minecraft:") ? (new ItemStack(id).localizationKey as Phrase["key"]) : itemNameKey(id));
  keys.set(id, key);
  return { key, with: [] };
}

export function stockList(stock: Stock, separator = ", "): Line {
  return joined(
    Object.entries(stock).map(([id, count]) => ["§r", count > 1 ? `${count} × ` : "", itemName(id), "§r"]),
    separator,
  );
}
