/** The guide's paragraphs that come from the design's tables. */
import type { LootEntry } from "../../../content/design.ts";
import { AIGERITE, COOLED, ENERGITE, RICENITE, VIERCITE } from "../../../content/elements.ts";
import { TIER_NAMES } from "../../../content/suits.ts";
import { effectKey, levelNumeral } from "../../../content/text/effects.ts";
import type { PlainKey } from "../../../content/text/index.ts";
import { DESIGN, machineRow } from "../../../platform/design.ts";
import { itemName, stockList } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { PHASES } from "../../../rules/phases.ts";
import { recipeLine } from "../../industry/index.ts";
import { phaseName } from "../../radiation/index.ts";
import { allEntries, sourcesOf, type Entry } from "./recipe-index.ts";

const TRAITS = [
  ["energatives.guide.suits.jamming", "jamsNavigator"],
  ["energatives.guide.suits.slowing", "slows"],
  ["energatives.guide.suits.boots", "bootsStopLayers"],
] as const;

export function entryLine(entry: Entry, balance: Balance): Line {
  if (entry.machine !== undefined)
    return ["§6", itemName(machineRow(entry.machine).id), ":§r ", recipeLine(entry.recipe, balance)];
  const { recipe, takes, gives } = entry;
  return ["§6", say(`energatives.browser.${recipe.type}`), ":§r ", stockList(takes, " + "), " -> ", stockList(gives)];
}

/** The main way to make each of the items. */
export function makingLines(items: readonly string[], balance: Balance): Line[] {
  return items.flatMap((id) => sourcesOf(id).slice(0, 1)).map((entry) => entryLine(entry, balance));
}

/** The loop of elements. Only the reactor's step and the cooling are not in the design. */
export function elementChain(balance: Balance): Line {
  const separation = allEntries().filter(({ machine, takes }) => machine !== undefined && COOLED.dust.id in takes);
  return joined(
    [
      say("energatives.guide.machines.chain"),
      ...makingLines([ENERGITE.dust.id, AIGERITE.dust.id, VIERCITE.dust.id], balance),
      say("energatives.guide.machines.chain_reactor"),
      ...makingLines([RICENITE.dust.id], balance),
      say("energatives.guide.machines.chain_cooling"),
      ...separation.map((entry) => entryLine(entry, balance)),
    ],
    "§r\n",
  );
}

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
