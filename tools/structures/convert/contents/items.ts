/** Items' names in each edition. */
import { MinecraftItemTypes } from "@minecraft/vanilla-data";
import { group } from "d3-array";
import { ITEMS } from "../../../shared/design/default-pieces.ts";
import type { PaletteEntry, PlainTag } from "../../../shared/structures/mcstructure.ts";
import { fromBedrock } from "../blocks/bedrock.ts";
import { fullId, isMods, OURS } from "../blocks/block.ts";
import { OWN_IDS } from "../blocks/own.ts";
import { currentName } from "../blocks/renames.ts";
import type { Item } from "../build.ts";
import { HBM_ITEMS } from "../registry-names.ts";
import { fromTable } from "../tables/index.ts";
import type { Dialect } from "./dialect.ts";
import { fieldsOf, numberOf, otherFields, textOf } from "./plain.ts";

export interface NamedItem {
  readonly name: string;
  readonly damage: number;
}

const classic = fromTable("classic", ({ items }) => {
  const all = items.map(([id, damage, name, current]) => ({
    id,
    damage,
    name: fullId(name),
    current: fullId(current),
  }));
  return {
    byName: group(all, ({ name }) => name),
    byId: group(all, ({ id }) => id),
    byCurrent: group(all, ({ current }) => current),
  };
});

const bedrock = fromTable("items", (table) => {
  const all = table.bedrock.map(([java, name, damage]) => ({ damage, name: fullId(name), current: fullId(java) }));
  return { byName: group(all, ({ name }) => name), byCurrent: group(all, ({ current }) => current) };
});

const GAME_ITEMS = new Set<string>([...Object.values(MinecraftItemTypes), ...ITEMS.map(({ id }) => id), ...OWN_IDS]);

/** 1.12.2's damage is the variant of an item that has variants, and otherwise its wear. */
export function fromClassicItem(id: unknown, damage: number): Pick<Item, "name" | "damage" | "isClassicMod"> {
  const rows = typeof id === "number" ? classic().byId.get(id) : classic().byName.get(fullId(textOf(id)));
  const row = rows?.find((each) => each.damage === damage) ?? rows?.[0];
  if (row) return { name: row.current, damage: rows?.length === 1 ? damage - row.damage : 0 };
  const given = typeof id === "number" ? `id ${id}` : fullId(textOf(id));
  if (typeof id === "number" || !isMods(given)) return { name: given, damage };
  const [own] = [...HBM_ITEMS].find(([, twin]) => twin.name === given && twin.damage === damage) ?? [];
  return own ? { name: own, damage: 0 } : { name: given, damage, isClassicMod: true };
}

/** Bytes and ints both read as numbers, and only a state's name tells a flag. */
export function plainBedrockBlock(tag: PlainTag): string {
  const states = Object.entries(fieldsOf(tag.states)).map(
    ([state, value]) =>
      [state, state.endsWith("_bit") ? Boolean(value) : (value as PaletteEntry["states"][string])] as const,
  );
  return fromBedrock({ name: textOf(tag.name), states: Object.fromEntries(states), version: 0 }).name;
}

/** The item, and the names of whatever else the stack held. */
export function readItem(tag: PlainTag, { edition, version }: Dialect): { item: Item; lost: string[] } {
  const count = numberOf(tag.Count ?? tag.count) ?? 1;
  const slot = numberOf(tag.Slot) ?? 0;
  const variant = numberOf(tag.Damage) ?? 0;
  const data = fieldsOf(tag.tag ?? tag.components);
  const damage = numberOf(data.Damage ?? data["minecraft:damage"]) ?? 0;
  const lost = otherFields(data, ["Damage", "minecraft:damage"]);
  if (edition === "classic") return { item: { ...fromClassicItem(tag.id, variant), count, slot }, lost };
  if (edition === "java") return { item: { name: currentName(textOf(tag.id), version), count, slot, damage }, lost };

  const given = fullId(textOf(tag.Name));
  const row = bedrock()
    .byName.get(given)
    ?.find((each) => each.damage === variant);
  // An old block item has its kind in its states.
  const hasStates = Object.keys(fieldsOf(fieldsOf(tag.Block).states)).some((state) => /_type|^color$/.test(state));
  const name = hasStates ? plainBedrockBlock(fieldsOf(tag.Block)) : (row?.current ?? given);
  return { item: { name, count, slot, damage }, lost: variant === 0 || row || hasStates ? lost : [...lost, "kind"] };
}

/** `damage` is the variant. Nothing if Bedrock lacks the item. */
export function toBedrockItem({ name }: Pick<Item, "name">): NamedItem | undefined {
  return bedrock().byCurrent.get(name)?.[0] ?? (GAME_ITEMS.has(name) ? { name, damage: 0 } : undefined);
}

export function toClassicItem({
  name,
  damage,
  isClassicMod,
}: Pick<Item, "name" | "damage" | "isClassicMod">): NamedItem | undefined {
  if (HBM_ITEMS.has(name)) return HBM_ITEMS.get(name);
  if (isClassicMod === true || name.startsWith(OURS)) return { name, damage };
  const row = classic().byCurrent.get(name)?.[0];
  return row && { name: row.name, damage: row.damage || damage };
}
