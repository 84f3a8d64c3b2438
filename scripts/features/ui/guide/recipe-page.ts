import { inputsOf, type Recipe } from "../../../content/recipe.ts";
import { MACHINE_TYPES, machineRow, PROCESSES, RECIPES } from "../../../platform/design.ts";
import { itemName, stockList } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { addStock, type Stock } from "../../../rules/production.ts";
import { processLine } from "../../industry/index.ts";

function recipeLine(recipe: Recipe): Line {
  const ingredients = inputsOf(recipe).reduce<Stock>((stock, id) => addStock(stock, { [id]: 1 }), {});
  const where = say(
    recipe.type === "furnace" ? "energatives.guide.recipes.furnace" : "energatives.guide.recipes.crafting",
  );
  return [stockList({ [recipe.result]: recipe.count }), "\n§7", where, ": ", stockList(ingredients, " + ")];
}

/** In the table's order, which follows the chain. */
export function recipePage(): Line[] {
  return RECIPES.map(recipeLine);
}

export function processPage(balance: Balance): Line[] {
  return MACHINE_TYPES.flatMap((type) => {
    const lines = (PROCESSES[type] ?? [])
      .filter(({ variantOf }) => !variantOf)
      .map((process) => processLine(process, balance));
    return lines.length > 0 ? [joined([["§6", itemName(machineRow(type).id)], ...lines], "\n§r")] : [];
  });
}
