import { itemName, stockList } from "../../../platform/item-names.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { energyOf, secondsOf, type Process } from "../../../rules/production.ts";

/** Short enough for a button: the main thing in, and the main thing out. */
export function processName({ takes, gives }: Process): Line {
  const [[input], [output]] = [Object.keys(takes), Object.keys(gives)];
  return [input ? itemName(input) : [], "§r -> ", output ? itemName(output) : say("energatives.machine.power")];
}

export function processLine(process: Process, balance: Balance): Line {
  const { takes, gives, tool, makesPower } = process;
  const cost = say("energatives.machine.cost", secondsOf(process, balance), Math.round(energyOf(process, balance)));
  return [
    stockList(takes, " + "),
    " -> ",
    makesPower ? say("energatives.machine.power") : stockList(gives, " + "),
    " §7(",
    cost,
    tool ? ["; ", say("energatives.machine.tool"), " ", itemName(tool), "§7"] : [],
    ")",
  ];
}
