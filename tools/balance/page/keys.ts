/** The balance keys as the page offers them: their words, their sliders, and what may be typed for them. */
import { tickStep } from "d3-array";
import { aboutKey, BALANCE_TEXT, unitKey } from "../../../scripts/content/text/balance.ts";
import { misorderedKeys, settingsOf, type Values } from "../../../scripts/rules/balance/keys.ts";
import {
  isAmbiguousNumber,
  MAX_LIST_LENGTH,
  parseValue,
  valueOfText,
} from "../../../scripts/rules/balance/parse-value.ts";
import type { NumberSetting, Setting, SettingValue } from "../../../scripts/rules/balance/setting.ts";
import { EF_CLASSES, ELEMENT_OF_CLASS } from "../../../scripts/rules/source.ts";
import { elementTitle, titlesOf } from "../names.ts";
import type { StudyInput } from "../study.ts";
import { exact } from "../sweep/describe.ts";
import { joined, plain, text, type Text } from "../text.ts";

export interface Key {
  readonly name: string;
  readonly setting: Setting;
  readonly about: Text;
  readonly unit: Text;
}

const SLIDER_STEPS = 200;
/** A key's range may be thousands of times its value, which no slider could set. So one ends at this multiple. */
const SLIDER_REACH = 4;

export function keysOf(input: StudyInput): Key[] {
  const titleOf = titlesOf(input);
  const processes = Object.entries(input.machines).flatMap(([type, { id }]) =>
    (input.processes[type] ?? []).map(({ cost, gives }) => ({ cost, machine: id, product: Object.keys(gives)[0] })),
  );
  const ifOnly = (ids: readonly (string | undefined)[]): Text[] =>
    new Set(ids).size === 1 && ids[0] !== undefined ? [titleOf(ids[0])] : [];
  // Elements share their descriptions, and so do processes, so the element, or the machine and its product, come first.
  const subjectOf = (name: string): Text[] => {
    const [group, member] = name.split(".");
    if (group !== "processes") return EF_CLASSES.filter((each) => ELEMENT_OF_CLASS[each] === member).map(elementTitle);
    const users = processes.filter(({ cost }) => cost === member);
    return [...ifOnly(users.map(({ machine }) => machine)), ...ifOnly(users.map(({ product }) => product))];
  };
  return [...settingsOf(input.balance)].map(([name, setting]) => ({
    name,
    setting,
    about: joined([...subjectOf(name), BALANCE_TEXT[aboutKey(name)] ?? plain(setting.about)], ". "),
    unit: BALANCE_TEXT[unitKey(name)] ?? plain(""),
  }));
}

function folded(words: string): string {
  return words.toLowerCase().replaceAll("ё", "е");
}

/** Every word must be in the key's name or in one of its descriptions. A comma starts another search. */
export function matches({ name, about }: Key, query: string): boolean {
  const words = folded([name, ...about].join(" "));
  const searches = query.split(",").filter((search) => search.trim() !== "");
  const isFound = (search: string): boolean => search.split(/\s+/).every((word) => words.includes(folded(word)));
  return searches.length === 0 || searches.some(isFound);
}

export function sliderOf({ type, min, max }: NumberSetting, start: number): Record<"min" | "max" | "step", number> {
  const reach = start === 0 ? 100 : Math.abs(start) * SLIDER_REACH;
  const [least, most] = [Math.max(min, -reach), Math.min(max, reach)];
  const step = Math.max(type === "integer" ? 1 : 0, tickStep(least, most, SLIDER_STEPS));
  // Both ends are multiples of the step, so that the slider stops at round numbers.
  const multiple = (count: number): number => Number((count * step).toPrecision(12));
  return { min: multiple(Math.floor(least / step)), max: multiple(Math.ceil(most / step)), step };
}

function describeRefusal(setting: Setting, typed: string): Text {
  if (!("min" in setting)) {
    return text(
      "Нужен список id через запятую, не больше %s.",
      "Type up to %s ids, with commas between them.",
      MAX_LIST_LENGTH,
    );
  }
  if (isAmbiguousNumber(typed)) {
    return text(
      "Это %s или %s? Напишите одно из двух.",
      "Is that %s or %s? Type one of the two.",
      typed.replace(",", "."),
      typed.replace(",", ""),
    );
  }
  const kind: Text = setting.type === "integer" ? ["целое число", "a whole number"] : ["число", "a number"];
  return text("Нужно %s от %s до %s.", "Type %s from %s to %s.", kind, exact(setting.min), exact(setting.max));
}

/** Accepts just what `--set` does, so that the command can read any preset that the page saves. */
export function readTyped(
  { name, setting }: Key,
  typed: string,
  values: Values,
  entityNames: readonly string[],
): { readonly value: SettingValue } | { readonly refusal: Text } {
  const value = parseValue(setting, valueOfText(setting, typed));
  if (value === undefined) return { refusal: describeRefusal(setting, typed) };
  const ids = typeof value === "object" ? value : [];
  const unknown = ids.find((id) => id.startsWith("minecraft:") && !entityNames.includes(id.replace("minecraft:", "")));
  if (unknown !== undefined)
    return { refusal: text("В игре нет сущности %s.", "No entity type is called %s.", unknown) };
  const tried = new Map(values).set(name, value);
  const pair = misorderedKeys(tried)?.map((key) => `${key} (${String(tried.get(key))})`);
  return pair ? { refusal: text("%s не может быть больше, чем %s.", "%s may not be above %s.", ...pair) } : { value };
}
