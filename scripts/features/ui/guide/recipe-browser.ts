/** A page for each item, and the lists that lead to them. Only a list can have icons, and only a page pictures. */
import { ITEM_ORIGINS } from "../../../content/item-origins.ts";
import { layerGrids, MULTIBLOCKS } from "../../../content/multiblocks.ts";
import { GRID_PICTURE_WIDTH } from "../../../content/pictures.ts";
import { gridOf, type Grid } from "../../../content/recipe.ts";
import type { PlainKey } from "../../../content/text/index.ts";
import { MACHINE_TYPES, machineRow, PROCESSES } from "../../../platform/design.ts";
import { itemName, stockList } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import { OWN_IDS } from "../../../platform/own-ids.ts";
import { craftingPicture, itemIcon, layerPicture, recipePicture } from "../../../platform/pictures.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { chestOrigin, entryLine } from "./design-lines.ts";
import { showMenu, type Link, type Reader } from "./menu.ts";
import { PAGES, showPage } from "./pages.ts";
import {
  allEntries,
  countItems,
  ingredientsOf,
  itemsInRecipes,
  sourcesOf,
  usesOf,
  type Entry,
} from "./recipe-index.ts";

const GROUPS = ["machines", "tools", "goods", "dusts", "ingots", "blocks", "finds"] as const;

function picture(path: string | undefined, width = 1): Element[] {
  return path === undefined ? [] : [{ image: path, width }];
}

function section(title: PlainKey, elements: readonly Element[]): Element[] {
  return elements.length > 0 ? [{ text: ["§l", say(title)] }, ...elements, "divider"] : [];
}

/** The picture in words, because an item may have no icon, and a client may show no picture. */
function rowLines(grid: Grid): Line {
  return grid.flatMap((cells, row) => {
    const names = cells.map((id) => (id ? itemName(id) : say("energatives.browser.gap")));
    return cells.some((id) => id) ? [["\n§7", say("energatives.browser.row", row + 1), " ", joined(names, " | ")]] : [];
  });
}

function entryElements(entry: Entry, balance: Balance): Element[] {
  const line = entryLine(entry, balance);
  if (entry.machine !== undefined) return [{ text: line }, ...picture(recipePicture(entry.machine, entry.recipe))];
  const rows = entry.recipe.type === "shaped" ? rowLines(gridOf(entry.recipe)) : [];
  return [{ text: [line, rows] }, ...picture(craftingPicture(entry.recipe), GRID_PICTURE_WIDTH)];
}

function planElements(controller: string): Element[] {
  const layout = MULTIBLOCKS.get(controller);
  if (!layout) return [];
  const grids = layerGrids(layout);
  return [
    { text: [stockList(countItems(grids.flat(2))), "\n§7", say("energatives.browser.plan_view")] },
    ...grids.flatMap((grid, layer) => [
      { text: ["§6", say("energatives.browser.layer", layer + 1, grids.length), rowLines(grid)] },
      ...picture(layerPicture(controller, layer), GRID_PICTURE_WIDTH),
    ]),
  ];
}

function showItem(reader: Reader, id: string, back: () => void): void {
  const { platform, player, home } = reader;
  const describe = (entries: readonly Entry[]): Element[] =>
    entries.flatMap((entry) => entryElements(entry, platform.settings.balance));
  const here = (): void => showItem(reader, id, back);
  const listButton = (title: PlainKey, ids: readonly string[]): Element[] =>
    ids.length > 0
      ? [{ button: say(title), press: () => showItems(reader, [itemName(id), ". ", say(title)], ids, here) }]
      : [];
  const origin = ITEM_ORIGINS[id] ?? chestOrigin(id);
  const processes = allEntries().filter(({ machine }) => machine && machineRow(machine).id === id);

  platform.forms.openPage(player, itemName(id), [
    ...section("energatives.browser.sources", [...(origin ? [{ text: say(origin) }] : []), ...describe(sourcesOf(id))]),
    ...section("energatives.browser.plan", planElements(id)),
    ...section("energatives.browser.processes", describe(processes)),
    ...listButton("energatives.browser.ingredients", ingredientsOf(id)),
    ...listButton("energatives.browser.uses", usesOf(id)),
    ...PAGES.filter(({ items }) => items?.includes(id)).map((page) => ({
      button: say("energatives.browser.topic", say(page.title)),
      press: () => showPage(reader, page, here),
    })),
    { button: say("energatives.guide.back"), press: back },
    { button: say("energatives.browser.home"), press: home },
  ]);
}

export function itemLinks(reader: Reader, ids: readonly string[]): Link[] {
  return ids.map((id) => ({ label: itemName(id), icon: itemIcon(id), open: (back) => showItem(reader, id, back) }));
}

function showItems(reader: Reader, title: Line, ids: readonly string[], back: () => void): void {
  showMenu(reader, { title, links: itemLinks(reader, ids) }, back);
}

/** It has the icon of the first item. */
export function listLink(reader: Reader, title: PlainKey, ids: readonly string[]): Link {
  return { label: say(title), icon: itemIcon(ids[0] ?? ""), open: (back) => showItems(reader, say(title), ids, back) };
}

/** As in the creative inventory, but only the items that some recipe names. */
function groupLinks(reader: Reader): Link[] {
  const ungrouped = itemsInRecipes();
  const groups = GROUPS.map((group) => {
    const ids = (OWN_IDS.groups[group] ?? []).filter((id) => ungrouped.delete(id));
    return listLink(reader, `energatives.browser.group.${group}`, ids);
  });
  return [...groups, listLink(reader, "energatives.browser.group.other", [...ungrouped])];
}

export function browserLinks(reader: Reader): Link[] {
  const title = say("energatives.browser.items");
  const machines = MACHINE_TYPES.filter((type) => PROCESSES[type]?.length).map((type) => machineRow(type).id);
  return [
    {
      label: title,
      icon: itemIcon("minecraft:crafting_table"),
      open: (back) => showMenu(reader, { title, links: groupLinks(reader) }, back),
    },
    listLink(reader, "energatives.browser.machines", machines),
    listLink(reader, "energatives.browser.multiblocks", [...MULTIBLOCKS.keys()]),
  ];
}
