/** An item as 1.12.2 names it. */
import { nameOf } from "../../scripts/content/piece.ts";
import { BEDROCK } from "../structures/convert/contents/dialect.ts";
import { readItem, toClassicItem } from "../structures/convert/contents/items.ts";
import { MOD_ID } from "./layout.ts";
import { STAND_INS, type Item } from "./stand-ins.ts";

/** Nothing for a vanilla item that 1.12.2 lacks, unless one of HBM's stands in for it. */
export function knownItemOf(id: string): Item | undefined {
  const standIn = STAND_INS.get(id);
  if (standIn?.status === "replaced") return standIn.by;
  const classic = toClassicItem(readItem({ Name: id }, BEDROCK).item);
  return classic && { item: classic.name, data: classic.damage };
}

/** An item that 1.12.2 lacks gets a name of ours, and `missing.ts` lists it for the porter. */
export function itemOf(id: string): Item {
  return knownItemOf(id) ?? { item: `${MOD_ID}:vanilla_${nameOf(id)}`, data: 0 };
}
