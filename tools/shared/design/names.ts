/** Turns the names that a designer typed into checked ids. */
import { MinecraftEffectTypes, MinecraftItemTypes } from "@minecraft/vanilla-data";
import { getNodeValue } from "jsonc-parser";
import { nameOf } from "../../../scripts/content/piece.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { projectPath } from "../io/project.ts";
import { readJson } from "../io/read-json.ts";
import { suggest } from "../io/suggest.ts";
import type { Entry } from "./entries.ts";

export const OURS = "energatives:";
export const SOUND_PREFIX = `${OURS.slice(0, -1)}.sound.`;
export const VANILLA_ITEMS: readonly string[] = Object.values(MinecraftItemTypes);
export const VANILLA_EFFECTS: readonly string[] = Object.values(MinecraftEffectTypes).map(nameOf);

export function soundNames(): string[] {
  const { root } = readJson(projectPath("resource_pack", "sounds", "sound_definitions.json"));
  const { sound_definitions: sounds = {} } = getNodeValue(root) as { sound_definitions?: object };
  return Object.keys(sounds).map((id) => id.replace(SOUND_PREFIX, ""));
}

/** Returns the name without its namespace. */
export function knownName(
  entry: Entry,
  at: readonly PropertyKey[],
  kind: string,
  typed: string,
  known: readonly string[],
): string {
  const name = typed.replace(/^(minecraft|energatives):/, "");
  return known.includes(name) ? name : entry.refuse(at, `unknown ${kind} "${typed}".${suggest(name, known)}`);
}

/** An item may be named without its namespace. Ours comes before a vanilla item of the same name. */
export class ItemNames {
  private readonly ids: ReadonlySet<string>;

  constructor(own: readonly string[]) {
    this.ids = new Set([...own, ...VANILLA_ITEMS]);
  }

  id(entry: Entry<string>, at: readonly PropertyKey[], typed: string): string {
    const id = [typed, OURS + typed, `minecraft:${typed}`].find((each) => this.ids.has(each));
    return id ?? entry.refuse(at, `unknown item "${typed}".${suggest(nameOf(typed), [...this.ids].map(nameOf))}`);
  }

  stock(entry: Entry, field: string, typed: Stock = {}): Stock {
    const stock: Record<string, number> = {};
    for (const [name, count] of Object.entries(typed)) {
      const id = this.id(entry, [field, name], name);
      if (id in stock) entry.refuse([field, name], `${id} is given twice.`);
      stock[id] = count;
    }
    return stock;
  }
}
