import { DEVICES } from "./devices.ts";
import { ALLENITE, COOLED, RICENITE, TELTNITE } from "./elements.ts";
import { GOODS } from "./goods.ts";
import { SITE_BLOCKS } from "./sites.ts";
import type { PlainKey } from "./text/index.ts";

/** What the guide says about the sources of an item that are neither recipes nor chests. */
export const ITEM_ORIGINS: Readonly<Partial<Record<string, PlainKey>>> = {
  [TELTNITE.dust.id]: "energatives.browser.from.meteorite",
  [GOODS.iridium]: "energatives.browser.from.meteorite",
  [DEVICES.old]: "energatives.browser.from.sites",
  [DEVICES.sound]: "energatives.browser.from.mine",
  [DEVICES.misfire]: "energatives.browser.from.misassembly",
  [SITE_BLOCKS.cladding]: "energatives.browser.from.mine",
  [ALLENITE.ingot.id]: "energatives.browser.from.reactor",
  [GOODS.waste]: "energatives.browser.from.reactor",
  [RICENITE.dust.id]: "energatives.browser.from.overdrive",
  [COOLED.dust.id]: "energatives.browser.from.cooling",
};
