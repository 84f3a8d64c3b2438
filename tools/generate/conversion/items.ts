/** The items that Bedrock names otherwise than Java. */
import { MinecraftItemTypes } from "@minecraft/vanilla-data";
import { parseBlock, shortId } from "../../structures/convert/blocks/block.ts";
import { BANNER_COLOURS, COLOURS } from "../../structures/convert/blocks/colours.ts";
import type { Tables } from "../../structures/convert/tables/index.ts";
import { JAVA, type Source } from "./source.ts";

/** Those that are no block, or not the block of the same name. */
const RENAMED = new Map(
  Object.entries({
    item_frame: "frame",
    glow_item_frame: "glow_frame",
    map: "empty_map",
    nether_brick: "netherbrick",
    zombified_piglin_spawn_egg: "zombie_pigman_spawn_egg",
  }),
);

export function itemTable(source: Source, { blocks }: Tables["blocks"]): Tables["items"] {
  const items = new Set<string>(Object.values(MinecraftItemTypes).map(shortId));
  const blockNames = new Map(blocks.map(([java, , variant]) => [java, shortId(parseBlock(variant?.[1] ?? "").name)]));
  const renamed = (source.get(`pc/${JAVA}/items.json`) as { name: string }[]).flatMap(({ name }) => {
    const other = RENAMED.get(name) ?? blockNames.get(name) ?? name;
    return other !== name && other !== "bed" && items.has(other) ? [[name, other, 0] as const] : [];
  });
  return {
    bedrock: [
      ...renamed,
      ...COLOURS.map((colour, damage) => [`${colour}_bed`, "bed", damage] as const),
      ...BANNER_COLOURS.map((colour, damage) => [`${colour}_banner`, "banner", damage] as const),
    ],
  };
}
