/** Turns what a designer typed, in a file or after `--set`, into checked balance values. */
import { MinecraftEntityTypes } from "@minecraft/vanilla-data";
import { getNodeValue, type Node } from "jsonc-parser";
import { SETTINGS } from "../../../scripts/rules/balance/keys.ts";
import {
  isAmbiguousNumber,
  MAX_LIST_LENGTH,
  parseId,
  parseValue,
  valueOfText,
} from "../../../scripts/rules/balance/parse-value.ts";
import type { Setting, SettingValue } from "../../../scripts/rules/balance/setting.ts";
import { DESIGN_KEY } from "../design/entries.ts";
import { InputError } from "../io/input-error.ts";
import { readJson } from "../io/read-json.ts";
import { suggest } from "../io/suggest.ts";

type Settings = typeof SETTINGS;

const NOTES = new Set(["$schema", "description", DESIGN_KEY]);
const MAX_QUOTE_LENGTH = 80;
const VANILLA = "minecraft:";
/** Mojang's list leaves out the dropped item. */
export const ENTITY_NAMES = [...Object.values(MinecraftEntityTypes), `${VANILLA}item`].map((id) =>
  id.slice(VANILLA.length),
);

export function describeAccepted(setting: Setting): string {
  switch (setting.type) {
    case "number":
    case "integer":
      return `a ${setting.type === "integer" ? "whole " : ""}number from ${setting.min} to ${setting.max} (${setting.unit})`;
    case "switch":
      return "true or false";
    case "choice":
      return setting.options.map((option) => `"${option}"`).join(" or ");
    case "ids":
      return `a list of up to ${MAX_LIST_LENGTH} ids, such as ["minecraft:wither"]`;
  }
}

function keysUnder(group: string, settings: Settings): string[] {
  return [...settings.keys()].filter((key) => key.startsWith(`${group}.`));
}

export function settingAt(key: string, place: string, settings: Settings): Setting {
  const setting = settings.get(key);
  if (setting) return setting;
  const [member] = keysUnder(key, settings);
  if (member) throw new InputError(`${place}: "${key}" is a group of keys; set one of them, such as "${member}".`);
  throw new InputError(`${place}: unknown balance key "${key}".${suggest(key, [...settings.keys()])}`);
}

function quote(value: unknown): string {
  return (typeof value === "number" ? String(value) : JSON.stringify(value)).slice(0, MAX_QUOTE_LENGTH);
}

export function describeRefused(setting: Setting, value: unknown): string {
  if (typeof value === "string" && isAmbiguousNumber(value)) {
    return `${quote(value)}, which could be ${value.replace(",", ".")} or ${value.replace(",", "")}`;
  }
  if (setting.type !== "ids" || !Array.isArray(value)) return quote(value);
  const stray = value.findIndex((entry) => typeof entry !== "string" || parseId(entry) === undefined);
  return stray < 0 ? `a list of ${value.length}` : `one that holds ${quote(value[stray])}`;
}

/** Other namespaces belong to add-ons that only the server knows. */
function assertEntityTypes(key: string, ids: readonly string[], place: string): void {
  const names = ids.filter((id) => id.startsWith(VANILLA)).map((id) => id.slice(VANILLA.length));
  const unknown = names.find((name) => !ENTITY_NAMES.includes(name));
  if (unknown === undefined) return;
  throw new InputError(
    `${place}: ${key}: no entity type is called "${VANILLA}${unknown}".${suggest(unknown, ENTITY_NAMES)}`,
  );
}

/** Text is read as it is after `--set`, so a value in quotes means what it does without them. */
export function checkedValue(key: string, typed: unknown, place: string, settings: Settings): SettingValue {
  const setting = settingAt(key, place, settings);
  const value = typeof typed === "string" ? valueOfText(setting, typed) : typed;
  const parsed = parseValue(setting, value);
  if (typeof parsed === "object") assertEntityTypes(key, parsed, place);
  if (parsed !== undefined) return parsed;
  throw new InputError(
    `${place}: ${key} must be ${describeAccepted(setting)}, not ${describeRefused(setting, value)}.`,
  );
}

/** Keys may be nested, dotted or both, in any letter case. */
export function readAssignments(file: string, settings = SETTINGS): Map<string, SettingValue> {
  const { root, placeOf } = readJson(file);
  if (root.type !== "object") throw new InputError(`${placeOf(root)}: expected an object of balance keys, in { }.`);

  const values = new Map<string, SettingValue>();
  const visit = (object: Node, prefix: string): void => {
    for (const property of object.children ?? []) {
      const [name, value] = property.children as [Node, Node];
      const key = prefix + String(name.value).trim().toLowerCase();
      if (NOTES.has(key)) continue;
      if (values.has(key)) throw new InputError(`${placeOf(name)}: ${key} is set twice.`);
      const isGroup = value.type === "object" && !settings.has(key);
      if (isGroup && (value.children?.length ?? 0) + keysUnder(key, settings).length > 0) visit(value, `${key}.`);
      else values.set(key, checkedValue(key, getNodeValue(value), placeOf(name), settings));
    }
  };
  visit(root, "");
  return values;
}

export function parseAssignment(pair: string, settings = SETTINGS): [string, SettingValue] {
  const place = `--set ${pair}`;
  const equals = pair.indexOf("=");
  if (equals < 0) throw new InputError(`${place}: expected KEY=VALUE, such as dose.viercite.speed=60.`);
  const key = pair.slice(0, equals).trim().toLowerCase();
  return [key, checkedValue(key, pair.slice(equals + 1), place, settings)];
}
