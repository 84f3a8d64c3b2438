/** No site is a quarry: counts what its blocks give when they are mined and then smelted or crafted back. */
import { MATERIALS } from "../../../scripts/content/elements.ts";
import type { StructureName } from "../../../scripts/content/sites.ts";
import { countBlocks } from "../../shared/structures/cells.ts";
import { finding, type Findings } from "../finding.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { siteFile } from "./sites.ts";

/** The most that one site may give, in ingots, gems or dust. */
const LIMITS: readonly (readonly [limit: number, materials: readonly string[]])[] = [
  [64, ["iron", "copper", "coal", "redstone", "lapis", "teltnite"]],
  [16, ["gold", "diamond", "emerald", "iridium"]],
  [0, ["netherite", "active elements"]],
];
const IN_BLOCK = 9;
/** The layers of a shaft under high ground. */
const SHAFT_LAYERS = 100;

/** Each file, and how many times it stands in the site. The built Mine already holds its rocket. */
const SITES: readonly (readonly [site: StructureName, parts: Partial<Record<StructureName, number>>])[] = [
  ["bunker", { bunker: 1, bunker_shaft: SHAFT_LAYERS, bunker_head: 1 }],
  ["mine_zero", { mine_zero: 1, mine_zero_shaft: SHAFT_LAYERS, mine_zero_head: 1 }],
  ["meteorite", { meteorite: 1 }],
];

function yieldOf(id: string): readonly [material: string | undefined, amount: number] {
  if (MATERIALS.some(({ efClass, block }) => efClass && block?.id === id)) return ["active elements", IN_BLOCK];
  const name = id.slice(id.indexOf(":") + 1);
  if (name === "ancient_debris") return ["netherite", 1 / 4];
  // An axe takes off the wax and the patina.
  if (/^(waxed_)?((exposed|weathered|oxidized)_)?copper$/.test(name)) return ["copper", IN_BLOCK];
  const [, material, form] = /([a-z]+)_(block|ore|cladding)$/.exec(name) ?? [];
  return [material, form === "block" ? IN_BLOCK : 1];
}

export function* checkSiteWorth({ structures }: Pick<PackIndex, "structures">): Findings {
  for (const [site, parts] of SITES) {
    const blocks = Object.entries(parts).flatMap(([name, times]) => {
      const structure = structures.find(({ file }) => file === siteFile(name))?.structure;
      return Object.entries(structure ? countBlocks(structure) : {}).map(([id, count]) => {
        const [material, amount] = yieldOf(id);
        return { source: `${count * times} of ${id}`, material, amount: amount * count * times };
      });
    });
    for (const [limit, materials] of LIMITS) {
      for (const material of materials) {
        const giving = blocks.filter((block) => block.material === material);
        const total = giving.reduce((sum, { amount }) => sum + amount, 0);
        if (total <= limit) continue;
        const sources = giving.map(({ source }) => source).join(", ");
        const message = `The site's blocks give ${total} of ${material}, and the limit is ${limit}. Replace some of these with the add-on's hull plates or other cheap blocks: ${sources}.`;
        yield finding("site-worth", { file: siteFile(site) }, message);
      }
    }
  }
}
