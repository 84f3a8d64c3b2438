import { splitSuits } from "../../../content/suits.ts";
import { itemName, stockList } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { energyOf, isEmpty, secondsOf, type Stock } from "../../../rules/production.ts";
import { toolsOf, type MachineRecipe } from "../../../rules/recipes.ts";

/** A whole suit is named once, and not by its four pieces. */
export function goodsList(stock: Stock, separator = ", "): Line {
  const { suits, rest } = splitSuits(stock);
  const names = suits.map(({ name, count }) => [
    "§r",
    count > 1 ? `${count} × ` : "",
    say("energatives.machine.suit", name),
  ]);
  return joined([...names, ...(isEmpty(rest) ? [] : [stockList(rest, separator)])], separator);
}

function mainName(stock: Stock): Line {
  const [[suit], [id]] = [splitSuits(stock).suits, Object.keys(stock)];
  if (suit) return say("energatives.machine.suit", suit.name);
  return id ? itemName(id) : say("energatives.machine.power");
}

export function productName({ gives }: Pick<MachineRecipe, "gives">): Line {
  return mainName(gives);
}

/**
 * Short enough for a button: the main thing in, and the main thing out. Scenarios press a button by a part of its text
 * that no other has, so a machine's only chain names no item.
 */
export function recipeName(recipe: MachineRecipe, all: readonly MachineRecipe[]): Line {
  if (!recipe.isChain) return [isEmpty(recipe.takes) ? [] : mainName(recipe.takes), "§r -> ", productName(recipe)];
  const isOnlyChain = all.filter(({ isChain }) => isChain).length === 1;
  return [say("energatives.machine.chain"), isOnlyChain ? [] : [": ", productName(recipe)]];
}

export function recipeLine(recipe: MachineRecipe, balance: Balance): Line {
  const total = (of: typeof secondsOf): number =>
    recipe.steps.reduce((sum, { process, runs }) => sum + runs * of(process, balance), 0);
  const tools = toolsOf(recipe);
  return [
    goodsList(recipe.takes, " + "),
    " -> ",
    isEmpty(recipe.gives) ? say("energatives.machine.power") : goodsList(recipe.gives, " + "),
    " §7(",
    say("energatives.machine.cost", total(secondsOf), Math.round(total(energyOf))),
    isEmpty(tools) ? [] : ["; ", say("energatives.machine.tool"), " ", stockList(tools), "§7"],
    ")",
  ];
}
