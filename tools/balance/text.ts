/** The studies' words. Each is written in both languages, and one is chosen when the results are shown. */
import type { LANGUAGES } from "../../scripts/content/languages.ts";

export type Language = (typeof LANGUAGES)[number]["code"];

/** `json` is English, with the fixed names that `--json` prints in place of the game's own. */
export type Wording = Language | "json";

/** Where the text names a row or a column, its JSON form also makes the figure's id, and so must not change. */
export type Text = readonly [ru: string, en: string, json?: string];

export type Say = (words: Text) => string;

export const UNITS = {
  none: ["", ""],
  dose: ["ед. дозы", "dose"],
  seconds: ["с", "s"],
  minutes: ["мин", "min"],
  hours: ["ч", "h"],
  blocks: ["бл.", "blocks"],
  health: ["ед. здоровья", "HP"],
  percent: ["%", "%"],
  items: ["шт.", "items"],
  hits: ["попаданий", "hits"],
  times: ["×", "×"],
  craters: ["× воронка", "× crater"],
  energy: ["HE", "HE"],
  power: ["HE/с", "HE/s"],
  degrees: ["°C", "°C"],
  bar: ["бар", "bar"],
} as const satisfies Record<string, Text>;

export type Unit = keyof typeof UNITS;

export function sayIn(wording: Wording): Say {
  return ([ru, en, json = en]) => (wording === "ru" ? ru : wording === "en" ? en : json);
}

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** Text that is the same in both languages, or a number. */
export function plain(value: string | number): Text {
  if (typeof value === "string") return [value, value];
  const digits = String(rounded(value));
  return [digits.replace(".", ","), digits];
}

/** Puts each value in place of the next `%s`. */
export function text(ru: string, en: string, ...values: (Text | string | number)[]): Text {
  const parts = values.map((value) => (typeof value === "object" ? value : plain(value)));
  const fill = (line: string, wording: Wording): string => {
    const words = parts.map(sayIn(wording));
    return line.replace(/%s/g, () => words.shift() ?? "");
  };
  return [fill(ru, "ru"), fill(en, "en"), fill(en, "json")];
}

export function joined(parts: readonly Text[], separator = ", "): Text {
  const join = (wording: Wording): string => parts.map(sayIn(wording)).join(separator);
  return [join("ru"), join("en"), join("json")];
}

export function withJsonName([ru, en]: Text, json: string): Text {
  return [ru, en, json];
}

export function capitalised([ru, en, json = en]: Text): Text {
  const raise = (line: string): string => line.replace(/^./, (initial) => initial.toUpperCase());
  return [raise(ru), raise(en), raise(json)];
}
