import { aboutKey, unitKey } from "../../../content/text/balance.ts";
import { joined, quoted, say, type Line, type Phrase } from "../../../platform/messages.ts";
import { BUILT_SETTINGS, type Settings } from "../../../platform/settings.ts";
import type { Difference } from "../../../rules/balance/keys.ts";
import type { Setting, SettingValue } from "../../../rules/balance/setting.ts";
import type { CanonRule } from "../../../rules/canon.ts";

export function valueText(value: SettingValue | undefined): string {
  return typeof value === "object" ? value.join(", ") : String(value);
}

function unitOf(key: string): Line {
  const setting = BUILT_SETTINGS.get(key);
  return setting && "unit" in setting ? [" ", { key: unitKey(key), with: [] }] : [];
}

export function about(key: string): Phrase {
  return { key: aboutKey(key), with: [] };
}

export function allowedValues(key: string, setting: Setting): Line {
  switch (setting.type) {
    case "number":
    case "integer":
      return [say("energatives.tune.range", String(setting.min), String(setting.max)), unitOf(key)];
    case "switch":
      return say("energatives.tune.switch");
    case "choice":
      return setting.options.map((option, index) => `${index + 1} = ${option}`).join(", ");
    case "ids":
      return say("energatives.tune.list");
  }
}

export function authorLine(key: string, settings: Settings): Line | undefined {
  const author = settings.authorOf(key);
  if (author === undefined) return undefined;
  const name = author === "" ? say("energatives.tune.console") : quoted(author);
  return say("energatives.tune.author", name, valueText(settings.built.get(key)));
}

export function notes(key: string, setting: Setting, settings: Settings): Line {
  const origin = setting.baked ? say("energatives.tune.baked_note") : authorLine(key, settings);
  return joined([allowedValues(key, setting), ...(origin ? [origin] : [])], "; ");
}

export function settingLine(key: string, setting: Setting, settings: Settings): Line {
  return [
    `${key} = ${valueText(settings.values.get(key))}`,
    unitOf(key),
    " §7(",
    notes(key, setting, settings),
    "). ",
    about(key),
  ];
}

export function changeLine({ key, from, to }: Difference): Line {
  return [`${key}: ${valueText(from)} -> ${valueText(to)}`, unitOf(key)];
}

export function canonList(rules: readonly CanonRule[]): Line {
  return [
    " ",
    joined(
      rules.map((rule) => say(`energatives.canon.${rule}`)),
      "; ",
    ),
    ".",
  ];
}
