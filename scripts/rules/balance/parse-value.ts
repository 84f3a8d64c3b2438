import type { Setting, SettingValue } from "./setting.ts";

/** With ids of up to 64 characters, a list fits in one saved property. */
export const MAX_LIST_LENGTH = 200;
const MAX_ID_LENGTH = 64;

/** Lower case, and in `minecraft:` unless it names a namespace. */
export function parseId(text: string): string | undefined {
  const id = text.trim().toLowerCase();
  if (id.length > MAX_ID_LENGTH || !/^([a-z0-9_.-]+:)?[a-z0-9_.-]+$/.test(id)) return undefined;
  return id.includes(":") ? id : `minecraft:${id}`;
}

/** The value in its clean form, or `undefined` if the setting does not accept it. */
export function parseValue(setting: Setting, value: unknown): SettingValue | undefined {
  switch (setting.type) {
    case "number":
    case "integer":
      if (typeof value !== "number" || (setting.type === "integer" && !Number.isInteger(value))) return undefined;
      return value >= setting.min && value <= setting.max ? value : undefined;
    case "switch":
      return typeof value === "boolean" ? value : undefined;
    case "choice":
      return typeof value === "string" ? setting.options.find((option) => option === value.toLowerCase()) : undefined;
    case "ids": {
      if (!Array.isArray(value) || value.length > MAX_LIST_LENGTH) return undefined;
      const parsed = value.map((entry) => (typeof entry === "string" ? parseId(entry) : undefined));
      return parsed.every((id) => id !== undefined) ? [...new Set(parsed)] : undefined;
    }
  }
}

/** In "1,000" the comma may be a decimal comma or a thousands separator. */
export function isAmbiguousNumber(text: string): boolean {
  return /^\s*[+-]?[1-9]\d{0,2},\d{3}\s*$/.test(text);
}

/** With a decimal point or, as in Russian, a decimal comma. */
export function numberOfText(typed: string): number | undefined {
  const isNumber = /^[+-]?(\d+(\.\d*|,\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(typed.trim()) && !isAmbiguousNumber(typed);
  return isNumber ? Number(typed.replace(",", ".")) : undefined;
}

/** What someone typed for a setting, as the kind of value that it takes. `parseValue` still has to accept it. */
export function valueOfText(setting: Setting, typed: string): unknown {
  const text = typed.trim();
  switch (setting.type) {
    case "number":
    case "integer":
      return numberOfText(text) ?? text;
    case "switch":
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
    case "choice":
      return text;
    case "ids":
      // Shells differ in whether they pass brackets and quotes on. No id contains either, so both count as separators.
      return text.split(/[\s,;[\]"'“”«»]+/).filter((id) => id !== "");
  }
}
