/** The attachables of the suits. As with vanilla's armour, each piece has one file for mobs and one for players. */
import { nameOf } from "../../scripts/content/piece.ts";
import { FIRST_SHAPED_TIER, suitModelName, SUITS, suitTexture } from "../../scripts/content/suits.ts";
import { jsonFile, type PackFile } from "./files.ts";

/** Head first: the name of vanilla's model, the skin layer that it hides, and its sheet in vanilla's layout. */
const PARTS = [
  ["helmet", "helmet", 1],
  ["chestplate", "chest", 1],
  ["leggings", "leg", 2],
  ["boots", "boot", 1],
] as const;

function filesOf(id: string, tier: number, [model, skinLayer, sheet]: (typeof PARTS)[number]): PackFile[] {
  const isShaped = tier >= FIRST_SHAPED_TIER;
  const geometryOn = (wearer: string): object => ({
    default: isShaped ? suitModelName(tier, model) : `geometry.${wearer}.armor.${model}`,
  });
  const file = (suffix: string, format: string, description: object): PackFile =>
    jsonFile(`attachables/${nameOf(id)}${suffix}.json`, {
      format_version: format,
      "minecraft:attachable": {
        description: {
          identifier: id + suffix,
          materials: { default: "armor", enchanted: "armor_enchanted" },
          textures: {
            default: isShaped ? suitTexture(tier) : `${suitTexture(tier)}_${sheet}`,
            enchanted: "textures/misc/enchanted_actor_glint",
          },
          render_controllers: ["controller.render.armor"],
          ...description,
        },
      },
    });
  const scripts = { parent_setup: `variable.${skinLayer}_layer_visible = 0.0;` };
  return [
    file("", "1.8.0", { geometry: geometryOn("humanoid"), scripts }),
    file(".player", "1.10.0", {
      item: { [id]: "query.owner_identifier == 'minecraft:player'" },
      geometry: geometryOn("player"),
      scripts: { ...scripts, animate: ["offset"] },
      animations: { offset: `animation.armor.${model}.offset` },
    }),
  ];
}

export function attachableFiles(): PackFile[] {
  return SUITS.flatMap((ids, tier) => PARTS.flatMap((part, index) => filesOf(ids[index] ?? "", tier, part)));
}
