/** An item as 1.12.2 names it. */
import { InputError } from "../shared/io/input-error.ts";
import { BEDROCK } from "../structures/convert/contents/dialect.ts";
import { readItem, toClassicItem } from "../structures/convert/contents/items.ts";
import { MOD_ID } from "./layout.ts";
import { OUR_OWN, STAND_INS } from "./stand-ins.ts";
import type { Item } from "./stand-ins.ts";

export function itemOf(id: string): Item {
  const standIn = STAND_INS.get(id);
  if (standIn?.status === "replaced") return standIn.by;
  const classic = toClassicItem(readItem({ Name: id }, BEDROCK).item);
  if (!classic) throw new InputError(`${id} has no 1.12.2 name. Give it HBM's in tools/port/stand-ins.ts.`);
  return { item: classic.name, data: classic.damage };
}

/** For what a recipe takes, or runs in: these are the things that might stand in for one of HBM's. */
export function ingredientOf(id: string): Item {
  if (id.startsWith(`${MOD_ID}:`) && !STAND_INS.has(id) && !OUR_OWN.has(id)) {
    throw new InputError(`${id}: say in tools/port/stand-ins.ts what it stands in for, or that it is our own.`);
  }
  return itemOf(id);
}
