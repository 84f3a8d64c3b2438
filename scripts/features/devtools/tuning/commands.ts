import { CommandError, decimal, enumeration, optional, text } from "../../../platform/command-parameters.ts";
import { command, shortened } from "../../../platform/commands.ts";
import { quoted, say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { BUILT, BUILT_SETTINGS, type Settings } from "../../../platform/settings.ts";
import { differences, type Values } from "../../../rules/balance/keys.ts";
import type { Setting } from "../../../rules/balance/setting.ts";
import { nearest } from "../../../rules/nearest.ts";
import { authorLine, canonList, changeLine, settingLine } from "./format.ts";
import { acceptedValue, canonWarning, resultLines, validateChanges } from "./proposal.ts";
import { groupOf, showTuning } from "./screens.ts";

/** An enum is registered once for each name, so every command needs a name of its own. */
const CONFIRM_TUNE = optional(enumeration("energatives:confirm_tune", ["confirm"]));
const CONFIRM_PRESET = optional(enumeration("energatives:confirm_preset", ["confirm"]));

function apply(
  settings: Settings,
  assignments: Values,
  isConfirmed: boolean,
  by: string | undefined,
  preset?: string,
): Line[] {
  const broken = validateChanges(settings, assignments);
  if (broken.length > 0 && !isConfirmed) {
    throw new CommandError([
      say("energatives.tune.would_break"),
      canonList(broken),
      " ",
      say("energatives.tune.confirm_hint"),
    ]);
  }
  return resultLines(settings, settings.change(assignments, by, preset));
}

/** The value is a number for every key, because the game is reported to refuse an unquoted number where text is due. */
function valueOfNumber(setting: Setting, value: number): unknown {
  if (setting.type === "switch") return [false, true][value];
  return setting.type === "choice" ? setting.options[value - 1] : value;
}

function keysUnder(name: string): [string, Setting][] {
  const found = [...BUILT_SETTINGS].filter(([key]) => key === name || key.startsWith(`${name}.`));
  if (found.length > 0) return found;
  throw new CommandError(
    say("energatives.tune.unknown", quoted(name), nearest(name, [...BUILT_SETTINGS.keys()]) ?? ""),
  );
}

const TUNE = command({
  name: "energatives:tune",
  about: [
    "Узнать или изменить баланс; без ключа откроет форму",
    "Read or change the balance; with no key, opens a form",
  ],
  parameters: [optional(text("key")), optional(decimal("value", [-Infinity, Infinity])), CONFIRM_TUNE],
  run(platform: Platform, [typed, value, confirm], { player }) {
    const { settings, scheduler } = platform;
    if (typed === undefined) {
      if (!player)
        return [say("energatives.tune.groups", [...new Set([...BUILT_SETTINGS.keys()].map(groupOf))].join(", "))];
      scheduler.defer("the tuning screen", () => showTuning(platform, player));
      return [];
    }
    const name = typed.trim().toLowerCase();
    const keys = keysUnder(name);
    if (value === undefined) return shortened(keys.map(([key, setting]) => settingLine(key, setting, settings)));

    const setting = BUILT_SETTINGS.get(name);
    if (!setting) throw new CommandError(say("energatives.tune.group", name, keys[0]?.[0] ?? ""));
    const parsed = acceptedValue(name, setting, valueOfNumber(setting, value), String(value));
    return apply(settings, new Map([[name, parsed]]), confirm !== undefined, player?.name);
  },
});

const PRESET = command({
  name: "energatives:preset",
  about: ["Заменить весь баланс пресетом", "Replace the whole balance with a preset"],
  parameters: [text("name"), CONFIRM_PRESET],
  run({ settings }: Platform, [typed, confirm], { player }) {
    const [name, preset] = Object.entries(BUILT.presets).find(([known]) => known === typed.toLowerCase()) ?? [];
    if (!name || !preset)
      throw new CommandError(say("energatives.preset.unknown", quoted(typed), Object.keys(BUILT.presets).join(", ")));
    const tables = BUILT.otherTables[name];
    if (tables) throw new CommandError(say("energatives.preset.baked", name, tables.join(", "), name));
    // Live keys that it does not name go back to their defaults, as they would in a build with this preset.
    const live = [...settings.defaults].filter(([key]) => !BUILT_SETTINGS.get(key)?.baked);
    const lines = apply(
      settings,
      new Map([...live, ...Object.entries(preset)]),
      confirm !== undefined,
      player?.name,
      name,
    );
    return [say("energatives.preset.applied", name), ...lines];
  },
});

const DIFF = command({
  name: "energatives:tune_diff",
  about: ["Чем баланс отличается от исходного", "How the balance differs from the defaults"],
  parameters: [],
  run({ settings }: Platform) {
    const changes = differences(settings.defaults, settings.values);
    return [
      say("energatives.tune.diff", settings.preset, changes.length),
      ...changes.map((change) => [
        changeLine(change),
        " §7(",
        authorLine(change.key, settings) ?? say("energatives.tune.from_build"),
        ")",
      ]),
      ...canonWarning(settings),
    ];
  },
});

const UNDO = command({
  name: "energatives:tune_undo",
  about: ["Отменить последнее изменение баланса", "Undo the last change of balance"],
  parameters: [],
  run({ settings }: Platform, _values, { player }) {
    const changes = settings.undo(player?.name);
    if (!changes) throw new CommandError(say("energatives.tune.no_undo"));
    return [say("energatives.tune.undone"), ...changes.map(changeLine), ...canonWarning(settings)];
  },
});

export const TUNING_COMMANDS = [TUNE, PRESET, DIFF, UNDO];
