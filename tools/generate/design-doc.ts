/** `docs/design-tables.md`: the design as tables to read. */
import { sum } from "d3-array";
import { blocksOf } from "../../scripts/content/blocks/index.ts";
import type { Amount, Design, Enchantments } from "../../scripts/content/design.ts";
import { itemsOf } from "../../scripts/content/items.ts";
import { nameOf } from "../../scripts/content/piece.ts";
import { inputsOf, type Recipe } from "../../scripts/content/recipe.ts";
import { TIER_NAMES } from "../../scripts/content/suits.ts";
import { EFFECT_TITLES, levelNumeral } from "../../scripts/content/text/effects.ts";
import { EFFECT_CAUSES } from "../../scripts/rules/phases.ts";
import { energyOf, secondsOf, type Process, type Stock } from "../../scripts/rules/production.ts";
import { plainName, stockOf } from "../shared/economy/step.ts";
import { markdownTable } from "../shared/report/markdown-table.ts";

type Rows = readonly (readonly string[])[];
type Namer = (id: string) => string;

const WAYS: Readonly<Record<Recipe["type"], string>> = {
  shaped: "pattern",
  shapeless: "any order",
  furnace: "furnace",
};

const code = (name: string): string => `\`${name}\``;
const yes = (flag: boolean): string => (flag ? "yes" : "");
const range = ([least, most]: Amount): string => (least === most ? String(least) : `${least} to ${most}`);

function lot(name: string, count: Amount, enchantments: Enchantments = {}): string {
  const levels = Object.entries(enchantments).map(([id, level]) => `${plainName(id)} ${levelNumeral(level)}`);
  return `${count[1] > 1 ? `${range(count)} ` : ""}${name}${levels.length > 0 ? ` with ${levels.join(" and ")}` : ""}`;
}

function listed(stock: Stock, name: Namer): string {
  return Object.entries(stock)
    .map(([id, count]) => lot(name(id), [count, count]))
    .join(", ");
}

function effectRows({ effects }: Design): Rows {
  const named = ([effect, level = 1]: [string, number | undefined]): string =>
    `${EFFECT_TITLES[effect]?.[1] ?? effect} ${levelNumeral(level)}`;
  return [
    ["Phase or hold", "Effects"],
    ...EFFECT_CAUSES.map((cause) => [code(cause), Object.entries(effects[cause]).map(named).join(", ")]),
  ];
}

function suitRows({ suits }: Design): Rows {
  return [
    ["Suit", "Armour", "Durability", "Slows", "Jams the navigator", "Boots stop layers", "Survives a core"],
    ...suits.map(({ armour, durability, slows, jamsNavigator, bootsStopLayers, survivesCore }, tier) => [
      TIER_NAMES[tier] ?? "",
      String(sum(armour)),
      String(durability ?? "endless"),
      ...[slows, jamsNavigator, bootsStopLayers, survivesCore].map(yes),
    ]),
  ];
}

function processRows({ machines, processes, balance }: Design, name: Namer): Rows {
  const cells = (process: Process): string[] => [
    `${code(process.id)}${process.isManual ? ", on request" : ""}`,
    `${listed(process.takes, name)}${process.tool ? `; needs ${name(process.tool)}` : ""}`,
    listed(process.gives, name),
    code(process.cost),
    String(secondsOf(process, balance)),
    `${process.makesPower ? "gives " : ""}${energyOf(process, balance)}`,
  ];
  return [
    ["Machine", "Process", "Takes", "Gives", "Cost keys", "Seconds", "HE"],
    ...Object.entries(machines).flatMap(([type, { id }]) =>
      (processes[type] ?? []).map((process) => [name(id), ...cells(process)]),
    ),
  ];
}

function recipeRows({ recipes }: Design, name: Namer): Rows {
  return [
    ["Recipe", "Makes", "From", "How"],
    ...recipes.map((recipe) => [
      code(recipe.name),
      listed({ [recipe.result]: recipe.count }, name),
      listed(stockOf(inputsOf(recipe)), name),
      WAYS[recipe.type],
    ]),
  ];
}

function itemRows({ items }: Design, name: Namer): Rows {
  return [
    ["Item", "Name", "Stack", "Class", "Units of matter"],
    ...items.map(({ id, stackSize, efClass, units }) => [
      code(nameOf(id)),
      name(id),
      ...[stackSize, efClass ?? "", units || ""].map(String),
    ]),
  ];
}

function kitRows({ kits }: Design, name: Namer): Rows {
  return [
    ["Kit", "Holds"],
    ...Object.entries(kits).map(([kit, items]) => [
      code(kit),
      items.map(({ id, count, enchantments }) => lot(name(id), [count, count], enchantments)).join(", "),
    ]),
  ];
}

function lootRows({ loot }: Design, name: Namer): Rows {
  const rows = Object.entries(loot).flatMap(([table, pools]) =>
    pools.map(({ rolls, entries }) => {
      const total = sum(entries, ({ weight }) => weight);
      const picks = entries.map(({ id, weight, count, enchantments }) => {
        const chance = entries.length > 1 ? ` (${Number(((100 * weight) / total).toPrecision(2))} %)` : "";
        return (id === undefined ? "nothing" : lot(name(id), count, enchantments)) + chance;
      });
      return [code(table), range(rolls), picks.join(", ")];
    }),
  );
  return [["Table", "Rolls", "Each roll gives one of"], ...rows];
}

const SECTIONS = {
  Effects: effectRows,
  Suits: suitRows,
  Processes: processRows,
  Recipes: recipeRows,
  Items: itemRows,
  Kits: kitRows,
  Loot: lootRows,
};

export function designDoc(design: Design): Map<string, string> {
  const titles = new Map([...itemsOf(design), ...blocksOf(design)].map(({ id, title }) => [id, title[1]]));
  const name: Namer = (id) => titles.get(id)?.replace(/[\\`*_<[]/g, "\\$&") ?? plainName(id);
  const blocks = [
    "# The design in tables",
    "`npm run generate` writes this page from `data/design` and `data/balance.json`.\n[For designers](designers.md#change-the-design) explains how to change them.",
    ...Object.entries(SECTIONS).flatMap(([title, rowsOf]) => [
      `## ${title}`,
      markdownTable(rowsOf(design, name), Infinity),
    ]),
  ];
  return new Map([["docs/design-tables.md", `${blocks.join("\n\n")}\n`]]);
}
