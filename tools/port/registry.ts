/** The items and blocks that the port must register, with what their rows say of them. */
import { blocksOf } from "../../scripts/content/blocks/index.ts";
import type { Tables } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import type { Piece } from "../../scripts/content/piece.ts";
import { jsonFile, type PackFile } from "../build/files.ts";
import { translationKeyOf } from "./assets/lang.ts";
import { statesIdOf, variantsOf } from "./assets/variants.ts";
import { MOD_ID } from "./layout.ts";
import { isReplaced } from "./stand-ins.ts";

function listOf<Kind extends Piece>(pieces: readonly Kind[], more: (piece: Kind) => object): object {
  const rows = pieces
    .filter(({ id }) => !isReplaced(id))
    .map((piece) => {
      const { id, group, tooltip, components } = piece;
      const row = {
        translation_key: translationKeyOf(id),
        creative_tab: group && `${MOD_ID}.${group}`,
        ef_class: typeof tooltip === "number" ? tooltip : undefined,
      };
      return [id, { ...row, ...more(piece), bedrock_components: components }] as const;
    });
  return Object.fromEntries(rows);
}

export function registryFile(tables: Tables): PackFile {
  return jsonFile("data/registry.json", {
    items: listOf(itemsOf(tables), () => ({})),
    blocks: listOf(blocksOf(tables), (block) => ({
      sound: block.sound,
      variants_by_meta: variantsOf(statesIdOf(block)).map(({ name }) => name),
    })),
  });
}
