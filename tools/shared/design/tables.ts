/** Turns the entries into the design's tables, and refuses the first mistake. */
import { distance } from "fastest-levenshtein";
import type { z } from "zod";
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import type { Amount, KitItem, LootPool, Tables } from "../../../scripts/content/design.ts";
import { RICENITE, VIERCITE } from "../../../scripts/content/elements.ts";
import { GOODS, type Good } from "../../../scripts/content/goods.ts";
import { itemsOf } from "../../../scripts/content/items.ts";
import { LOOT_TABLES } from "../../../scripts/content/loot.ts";
import { MACHINES, machineTypeFor, type MachineRow } from "../../../scripts/content/machines/rows.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import { MOD_IDS, SUITS, tierOfPiece } from "../../../scripts/content/suits.ts";
import type { Values } from "../../../scripts/rules/balance/keys.ts";
import { EFFECT_CAUSES, type EffectLevels, type PhaseEffects } from "../../../scripts/rules/phases.ts";
import { CHEST, isPowered, MODS, type SuitTraits } from "../../../scripts/rules/suits.ts";
import { InputError } from "../io/input-error.ts";
import { readEnchantments } from "./enchantments.ts";
import type { Entry, Part } from "./entries.ts";
import { ItemNames, knownName, OURS, SOUND_PREFIX, soundNames, VANILLA_EFFECTS } from "./names.ts";
import { readProcesses } from "./processes.ts";
import { readRecipes } from "./recipes.ts";
import { ARMOUR_SLOTS, SHAPES } from "./shapes.ts";

export const SUIT_NAMES = SUITS.map((_, tier) => `mk${tier}`);

/** The entries that the script names. */
export const REQUIRED: Readonly<Partial<Record<Part, readonly string[]>>> = {
  items: Object.values(GOODS).map(nameOf),
  machines: Object.values(MACHINES).map(({ id }) => nameOf(id)),
  effects: EFFECT_CAUSES,
  suits: SUIT_NAMES,
};

/** What the script expects these machines to hold. Without it, they would accept nothing. */
const REQUIRED_HOLDS: Readonly<Partial<Record<string, readonly string[]>>> = {
  [MACHINES.reactor.id]: [VIERCITE.dust.id, GOODS.metalDust, GOODS.pressedAllenite],
  [MACHINES.cryostat.id]: [RICENITE.dust.id],
};

/** The ends of the ids of what can be worn in each slot. */
const WEARABLE = [/_(helmet|pumpkin|head|skull)$/, /(_chestplate|:elytra)$/, /_leggings$/, /_boots$/];

function readItem(entry: Entry): Good {
  const { title, group = "goods", stack = 64, class: efClass, units = 0, creative_only } = entry.parse(SHAPES.items);
  if (efClass && units === 0)
    entry.refuse(["class"], 'an item with a class needs "units", which set how fast it doses.');
  const id = OURS + entry.name;
  return { id, title: [title.ru, title.en], group, stackSize: stack, efClass, units, isCreativeOnly: creative_only };
}

function readMachine(entry: Entry, names: ItemNames, sounds: readonly string[]): [string, MachineRow] {
  const { title, sound, store, holds, creative_only } = entry.parse(SHAPES.machines);
  const id = OURS + entry.name;
  const row: MachineRow = {
    id,
    title: [title.ru, title.en],
    sound: sound === undefined ? undefined : SOUND_PREFIX + knownName(entry, ["sound"], "sound", sound, sounds),
    store,
    holds: holds && names.stock(entry, "holds", holds),
    isCreativeOnly: creative_only,
  };
  const lacking = REQUIRED_HOLDS[id]?.find((item) => !row.holds?.[item]);
  if (lacking) entry.refuse(["holds"], `"holds" must list ${nameOf(lacking)}, or the machine cannot work.`);
  if (row.holds?.[RICENITE.dust.id] && id !== MACHINES.cryostat.id)
    entry.refuse(["holds"], "only the cryostat can hold Ricenite.");
  if (id === MACHINES.modificationTable.id && !store)
    entry.refuse([], 'it needs a "store" for the charge of the suits that it takes.');
  return [machineTypeFor(id), row];
}

function readEffects(entry: Entry): [string, EffectLevels] {
  knownName(entry, [], "phase", entry.name, EFFECT_CAUSES);
  const levels = Object.entries(entry.parse(SHAPES.effects)).map(
    ([name, level]) => [knownName(entry, [name], "effect", name, VANILLA_EFFECTS), level] as const,
  );
  return [entry.name, Object.fromEntries(levels)];
}

function readSuit(entry: Entry): SuitTraits {
  knownName(entry, [], "suit", entry.name, SUIT_NAMES);
  const fields = entry.parse(SHAPES.suits);
  return {
    armour: fields.armour ?? ARMOUR_SLOTS.map(() => 0),
    durability: fields.durability,
    slows: fields.slows ?? false,
    jamsNavigator: fields.jams_navigator ?? false,
    bootsStopLayers: fields.boots_stop_layers ?? false,
    survivesCore: fields.survives_core ?? false,
  };
}

function readKit(entry: Entry, names: ItemNames): KitItem[] {
  return entry.parse(SHAPES.kits).map(({ item, count = 1, enchantments, worn, mods }, index): KitItem => {
    const id = names.id(entry, [index, "item"], item);
    const part = worn === undefined ? undefined : ARMOUR_SLOTS.indexOf(worn);
    if (part !== undefined && !WEARABLE[part]?.test(id)) entry.refuse([index, "worn"], `${id} is not worn there.`);
    if (mods && !isPowered(tierOfPiece(id, CHEST))) entry.refuse([index, "mods"], `${id} takes no modifications.`);
    const fitted = mods?.map((typed) => {
      const modId = names.id(entry, [index, "mods"], typed);
      return (
        MODS.find((mod) => MOD_IDS[mod] === modId) ?? entry.refuse([index, "mods"], `${modId} is no modification.`)
      );
    });
    return { id, count, enchantments: readEnchantments(entry, [index], id, enchantments), part, mods: fitted };
  });
}

function amountOf(typed: z.output<typeof SHAPES.loot>["rolls"] = 1): Amount {
  const [least = 1, most = least] = [typed].flat();
  return [least, most];
}

function readLoot(entries: readonly Entry[], names: ItemNames): Tables["loot"] {
  const tables = Object.fromEntries(LOOT_TABLES.map((table): [string, LootPool[]] => [table, []]));
  for (const entry of entries) {
    const { table, rolls, items } = entry.parse(SHAPES.loot);
    const lines = items.map(({ item, count, weight = 1, enchantments }, index) => {
      const id = item === undefined ? undefined : names.id(entry, ["items", index, "item"], item);
      const levels = readEnchantments(entry, ["items", index], id, enchantments);
      return { id, weight, count: amountOf(count), enchantments: levels };
    });
    const pool = { name: entry.name, rolls: amountOf(rolls), entries: lines };
    // A new table is for a chest in a structure. A name that is nearly a known one is a slip.
    const isNew = /^chests\/[a-z0-9_]{1,48}$/.test(table) && LOOT_TABLES.every((known) => distance(known, table) > 2);
    (tables[isNew ? table : knownName(entry, ["table"], "loot table", table, LOOT_TABLES)] ??= []).push(pool);
  }
  return tables;
}

/** Every id of ours that can be held. A new item or machine may not take one that is in use. */
function ownIds(suits: readonly SuitTraits[], added: readonly Entry[]): string[] {
  const pieces = [...itemsOf({ items: [], suits }), ...blocksOf({ machines: {} })];
  const taken = new Set(pieces.map(({ id }) => id));
  for (const entry of added) {
    const id = OURS + entry.name;
    // Worlds store a machine's type, which for the machines in `MACHINES` is their key there.
    const isType = entry.part === "machines" && entry.name in MACHINES && !REQUIRED.machines?.includes(entry.name);
    if (taken.has(id) || isType) entry.refuse([], "another item, block or machine has this name.");
    taken.add(id);
  }
  return [...pieces.flatMap(({ id, group }) => (group ? id : [])), ...added.map(({ name }) => OURS + name)];
}

/** `costs` are the balance keys that the processes bring. `fileOf` names the file from which an entry is missing. */
export function readTables(
  entries: readonly Entry[],
  fileOf: (part: Part) => string,
): { readonly tables: Tables; readonly costs: Values } {
  const of = (part: Part): Entry[] => entries.filter((entry) => entry.part === part);
  const effects = { none: {}, ...Object.fromEntries(of("effects").map(readEffects)) } as PhaseEffects;
  const suits = of("suits")
    .toSorted((one, other) => one.name.localeCompare(other.name, "en"))
    .map(readSuit);
  for (const [part, required] of Object.entries(REQUIRED) as [Part, string[]][]) {
    const missing = required.find((name) => !of(part).some((entry) => entry.name === name));
    if (missing) throw new InputError(`${fileOf(part)}: "${missing}" is missing, and the script needs it.`);
  }

  const names = new ItemNames(ownIds(suits, [...of("items"), ...of("machines")]));
  const sounds = soundNames();
  const machines = Object.fromEntries(of("machines").map((entry) => readMachine(entry, names, sounds)));
  const { processes, costs } = readProcesses(of("processes"), names, machines);
  const tables: Tables = {
    items: of("items").map(readItem),
    machines,
    recipes: readRecipes(of("recipes"), names),
    processes,
    effects,
    suits,
    kits: Object.fromEntries(of("kits").map((entry) => [entry.name, readKit(entry, names)])),
    loot: readLoot(of("loot"), names),
  };
  return { tables, costs };
}
