import { ItemStack } from "@minecraft/server";
import { MATERIALS } from "../content/elements.ts";
import { shortNameKey } from "../content/piece.ts";
import type { Stock } from "../rules/production.ts";
import { joined, localNumber, type Line, type Phrase } from "./messages.ts";

const keys = new Map<string, Phrase["key"]>();

const COLOURS = new Map(
  MATERIALS.flatMap(({ efClass, colour, dust, ingot, block }) =>
    [dust, ingot, block].flatMap((form) => (form && efClass ? [[form.id, colour] as const] : [])),
  ),
);

/** Without a colour or a tooltip. Vanilla's keys follow no rule, so the game is asked for those. */
export function itemName(id: string): Phrase {
  const key =
    keys.get(id) ??
    (id.startsWith("minecraft:") ? (new ItemStack(id).localizationKey as Phrase["key"]) : shortNameKey(id));
  keys.set(id, key);
  return { key, with: [] };
}

/** An active element has its own colour. */
export function stockList(stock: Stock, separator = ", "): Line {
  return joined(
    Object.entries(stock).map(([id, count]) => [
      "§r",
      count > 1 ? [localNumber(count), " × "] : [],
      COLOURS.get(id) ?? [],
      itemName(id),
      "§r",
    ]),
    separator,
  );
}
