/** Checks a set of changes as a whole, before any of it is applied. */
import { EntityTypes } from "@minecraft/server";
import { CommandError } from "../../../platform/command-parameters.ts";
import { DESIGN } from "../../../platform/design.ts";
import { quoted, say, type Line } from "../../../platform/messages.ts";
import { BUILT_SETTINGS, type Settings } from "../../../platform/settings.ts";
import { balanceOf, differences, misorderedKeys, type Difference, type Values } from "../../../rules/balance/keys.ts";
import { parseValue } from "../../../rules/balance/parse-value.ts";
import type { Setting, SettingValue } from "../../../rules/balance/setting.ts";
import { brokenCanon, type CanonRule } from "../../../rules/canon.ts";
import { allowedValues, canonList, changeLine, valueText } from "./format.ts";

/** Other namespaces may belong to an add-on that is not installed yet. */
function assertEntityTypes(ids: readonly string[]): void {
  const known = new Set(EntityTypes.getAll().map(({ id }) => id));
  const unknown = ids.find((id) => id.startsWith("minecraft:") && !known.has(id));
  if (unknown) throw new CommandError(say("energatives.command.immune.unknown", quoted(unknown)));
}

export function acceptedValue(key: string, setting: Setting, value: unknown, typed: string): SettingValue {
  if (setting.baked) throw new CommandError(say("energatives.tune.baked", key));
  const parsed = parseValue(setting, value);
  if (typeof parsed === "object") assertEntityTypes(parsed);
  if (parsed !== undefined) return parsed;
  throw new CommandError([say("energatives.tune.invalid", key, quoted(typed)), " ", allowedValues(key, setting), "."]);
}

/** Returns the canon's rules that it would break and that are not broken already. */
export function validateChanges(settings: Settings, assignments: Values): CanonRule[] {
  const baked = differences(settings.values, assignments).find(({ key }) => BUILT_SETTINGS.get(key)?.baked);
  if (baked)
    throw new CommandError([say("energatives.tune.baked", baked.key), " ", say("energatives.tune.nothing_changed")]);

  const values = new Map([...settings.values, ...assignments]);
  const [low, high] = misorderedKeys(values) ?? [];
  if (low && high) {
    throw new CommandError(
      say("energatives.tune.misordered", low, valueText(values.get(low)), high, valueText(values.get(high))),
    );
  }
  const already = brokenCanon(settings.balance, DESIGN.effects);
  return brokenCanon(balanceOf(values), DESIGN.effects).filter((rule) => !already.includes(rule));
}

export function canonWarning(settings: Settings): Line[] {
  const broken = brokenCanon(settings.balance, DESIGN.effects);
  return broken.length > 0 ? [["§c", say("energatives.tune.breaks"), canonList(broken)]] : [];
}

export function resultLines(settings: Settings, changes: readonly Difference[]): Line[] {
  return [
    ...(changes.length > 0 ? changes.map(changeLine) : [say("energatives.tune.nothing_changed")]),
    ...canonWarning(settings),
  ];
}
