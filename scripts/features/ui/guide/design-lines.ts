/** The guide's paragraphs that come from the design's tables. */
import type { LootEntry } from "../../../content/design.ts";
import { TIER_NAMES } from "../../../content/suits.ts";
import { effectKey, levelNumeral } from "../../../content/text/effects.ts";
import type { PlainKey } from "../../../content/text/index.ts";
import { DESIGN } from "../../../platform/design.ts";
import { itemName } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import { PHASES } from "../../../rules/phases.ts";
import { phaseName } from "../../radiation/index.ts";

const TRAITS = [
  ["energatives.guide.suits.jamming", "jamsNavigator"],
  ["energatives.guide.suits.slowing", "slows"],
  ["energatives.guide.suits.boots", "bootsStopLayers"],
] as const;

export function effectTable(): Line {
  const rows = PHASES.flatMap((phase): Line[] => {
    const effects = Object.entries(DESIGN.effects[phase]).map(([effect, level = 1]): Line => [
      { key: effectKey(effect), with: [] },
      ` ${levelNumeral(level)}`,
    ]);
    return effects.length > 0 ? [["§6", phaseName(phase), ":§r ", joined(effects, ", ")]] : [];
  });
  return joined(rows, "\n");
}

export function suitTraits(): Line[] {
  return TRAITS.flatMap(([key, trait]) => {
    const tiers = TIER_NAMES.filter((_, tier) => DESIGN.suits[tier]?.[trait]);
    return tiers.length > 0 ? [say(key, tiers.join(", "))] : [];
  });
}

function lootOf(site: "bunker" | "mine"): LootEntry[] {
  return Object.entries(DESIGN.loot).flatMap(([table, pools]) =>
    table.startsWith(`chests/${site}_`) ? pools.flatMap(({ entries }) => entries) : [],
  );
}

/** Ordinary vanilla items would only make the lists long. */
export function chestContents(): Line[] {
  return (["bunker", "mine"] as const).flatMap((site): Line[] => {
    const names = new Map<string, Line>();
    for (const { id, enchantments } of lootOf(site)) {
      if (id && enchantments) names.set(id, say("energatives.guide.sites.enchanted", itemName(id)));
      else if (id && !id.startsWith("minecraft:")) names.set(id, [itemName(id), "§r"]);
    }
    const key = site === "mine" ? "energatives.guide.sites.mine_loot" : "energatives.guide.sites.bunker_loot";
    return names.size > 0 ? [[say(key), " ", joined([...names.values()], ", "), "."]] : [];
  });
}

export function chestOrigin(item: string): PlainKey | undefined {
  const isIn = (site: "bunker" | "mine"): boolean => lootOf(site).some(({ id }) => id === item);
  if (isIn("bunker")) return isIn("mine") ? "energatives.browser.from.sites" : "energatives.browser.from.bunker";
  return isIn("mine") ? "energatives.browser.from.mine" : undefined;
}
