/** Things are called what the HUD and the items call them. */
import { blocksOf } from "../../scripts/content/blocks/index.ts";
import type { Tables } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import { nameOf } from "../../scripts/content/piece.ts";
import { MOD_IDS, TIER_NAMES } from "../../scripts/content/suits.ts";
import { COMMAND_TEXT } from "../../scripts/content/text/commands.ts";
import { DOSE_TEXT } from "../../scripts/content/text/dose.ts";
import type { Phase } from "../../scripts/rules/phases.ts";
import type { EfClass } from "../../scripts/rules/source.ts";
import { plainName } from "../shared/economy/step.ts";
import type { Loadout } from "./fight.ts";
import { joined, plain, text, withJsonName, type Text } from "./text.ts";
import { VANILLA_NAMES } from "./vanilla-names.ts";

export function elementTitle(efClass: EfClass): Text {
  return COMMAND_TEXT[`energatives.element.${efClass}`];
}

export function phaseTitle(phase: Phase): Text {
  return withJsonName(DOSE_TEXT[`energatives.phase.${phase}`], phase);
}

export function suitTitle(tier: number | undefined): Text {
  return tier === undefined ? ["без костюма", "no suit"] : plain(TIER_NAMES[tier] ?? "");
}

export function loadoutTitle({ tier, mods, isLinked }: Loadout, titleOf: Titles): Text {
  const link: Text[] = isLinked ? [["сеть", "network"]] : [];
  return joined([suitTitle(tier), ...mods.map((mod) => titleOf(MOD_IDS[mod])), ...link], " + ");
}

export function wallTitle(blocks: number): Text {
  return blocks === 0 ? ["без укрытия", "open"] : text("Тельтнит, %s бл.", "%s Teltnite", blocks);
}

/** A vanilla item or effect. One that is not in the table keeps its English name. */
export function vanillaTitle(id: string): Text {
  return [VANILLA_NAMES[nameOf(id)] ?? plainName(id), plainName(id)];
}

export type Titles = (id: string) => Text;

/** The title of any item or block. */
export function titlesOf(tables: Tables): Titles {
  const titles = new Map([...blocksOf(tables), ...itemsOf(tables)].map(({ id, title }) => [id, title]));
  return (id) => withJsonName(titles.get(id) ?? vanillaTitle(id), plainName(id));
}
