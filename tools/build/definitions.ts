/** Item, block and creative-menu JSON, from the rows in `scripts/content`. */
import { blocksOf } from "../../scripts/content/blocks/index.ts";
import type { Tables } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import { blockNameKey, CREATIVE_GROUPS, itemNameKey, nameOf, textureKey } from "../../scripts/content/piece.ts";
import type { BlockPiece, OwnIds, Piece } from "../../scripts/content/piece.ts";
import { jsonFile, type PackFile } from "./files.ts";
import { groupNameKey } from "./lang.ts";

function description({ id, group }: Piece): object {
  if (!group) return { identifier: id, menu_category: { category: "none" } };
  return { identifier: id, menu_category: { category: CREATIVE_GROUPS[group].category, group: groupNameKey(group) } };
}

function itemFile(item: Piece, nameKey: string): PackFile {
  return jsonFile(`items/energatives/${nameOf(item.id)}.json`, {
    format_version: "1.26.30",
    "minecraft:item": {
      description: description(item),
      components: {
        "minecraft:display_name": { value: nameKey },
        "minecraft:icon": { textures: { default: textureKey(item.icon ?? nameOf(item.id)) } },
        ...item.components,
      },
    },
  });
}

function blockFiles(block: BlockPiece): PackFile[] {
  const { id, states, traits, components, permutations } = block;
  const definition = jsonFile(`blocks/energatives/${nameOf(id)}.json`, {
    format_version: "1.26.20",
    "minecraft:block": {
      description: { ...description(block), states, traits },
      components: { "minecraft:display_name": blockNameKey(id), ...components },
      permutations,
    },
  });
  if (block.icon === undefined) return [definition];
  const placer = { "minecraft:block_placer": { block: id, replace_block_item: true } };
  return [definition, itemFile({ ...block, components: placer }, blockNameKey(id))];
}

function catalogFile(tables: Tables): PackFile {
  const groups = Object.entries(CREATIVE_GROUPS).map(([name, { category }]) => {
    const items = [...itemsOf(tables), ...blocksOf(tables)].filter(({ group }) => group === name).map(({ id }) => id);
    return { category, group: { group_identifier: { icon: items[0], name: groupNameKey(name) }, items } };
  });
  const categories = [...new Set(groups.map(({ category }) => category))].map((name) => ({
    category_name: name,
    groups: groups.filter(({ category }) => category === name).map(({ group }) => group),
  }));
  return jsonFile("item_catalog/crafting_item_catalog.json", {
    format_version: "1.21.60",
    "minecraft:crafting_items_catalog": { categories },
  });
}

export function definitionFiles(tables: Tables): PackFile[] {
  return [
    ...itemsOf(tables).map((item) => itemFile(item, itemNameKey(item.id))),
    ...blocksOf(tables).flatMap(blockFiles),
    catalogFile(tables),
  ];
}

export function blockSoundsFile(tables: Tables): PackFile {
  const sounds = Object.fromEntries(blocksOf(tables).map(({ id, sound }) => [id, { sound }]));
  return jsonFile("blocks.json", { format_version: "1.21.40", ...sounds });
}

export function ownIds(tables: Tables): OwnIds {
  const pieces = [...itemsOf(tables), ...blocksOf(tables)];
  return {
    blocks: Object.fromEntries(blocksOf(tables).map(({ id, states = {} }) => [id, states])),
    // A technical block is not meant to be an item.
    items: [...itemsOf(tables), ...blocksOf(tables).filter(({ group }) => group)].map(({ id }) => id),
    groups: Object.fromEntries(
      Object.keys(CREATIVE_GROUPS).map((name) => [
        name,
        pieces.filter(({ group }) => group === name).map(({ id }) => id),
      ]),
    ),
  };
}
