import { blocksOf } from "../../scripts/content/blocks/index.ts";
import type { Design } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import { LANGUAGES, type Translated } from "../../scripts/content/languages.ts";
import { blockNameKey, CREATIVE_GROUPS, itemNameKey, shortNameKey, type Piece } from "../../scripts/content/piece.ts";
import { TEXT } from "../../scripts/content/text/index.ts";
import { PACK_TEXT, tooltipText } from "../../scripts/content/text/pack.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { jsonFile, textFile, type PackFile } from "./files.ts";

type Entry = readonly [key: string, line: Translated];

export function groupNameKey(group: string): string {
  return `energatives:itemGroup.name.${group}`;
}

/** On one line with the name: no pack file can give an item lore, and script-written lore would stop it stacking. */
function displayName({ title, colour = "", tooltip }: Piece, balance: Balance): Translated {
  if (tooltip === undefined) return [colour + title[0], colour + title[1]];
  const note = tooltipText(tooltip, balance.dose);
  return [`${colour}${title[0]} §7(${note[0]})§r`, `${colour}${title[1]} §7(${note[1]})§r`];
}

function langFiles(entries: readonly Entry[]): PackFile[] {
  const locales = LANGUAGES.map(({ locale }) => locale);
  return [
    jsonFile("texts/languages.json", locales),
    ...LANGUAGES.map(({ locale, column }) =>
      textFile(`texts/${locale}.lang`, entries.map(([key, line]) => `${key}=${line[column]}\n`).join("")),
    ),
  ];
}

export function behaviorLangFiles(): PackFile[] {
  return langFiles(Object.entries(PACK_TEXT));
}

export function resourceLangFiles(design: Design): PackFile[] {
  const { balance } = design;
  return langFiles([
    ...Object.entries(PACK_TEXT),
    ...Object.entries(CREATIVE_GROUPS).map(([group, { title }]): Entry => [groupNameKey(group), title]),
    ...itemsOf(design).map((item): Entry => [itemNameKey(item.id), displayName(item, balance)]),
    ...blocksOf(design).map((block): Entry => [blockNameKey(block.id), displayName(block, balance)]),
    ...[...itemsOf(design), ...blocksOf(design)].map(({ id, title }): Entry => [shortNameKey(id), title]),
    ...Object.entries(TEXT),
  ]);
}
