import type { Player } from "@minecraft/server";
import { ActionFormData, ModalFormData } from "@minecraft/server-ui";
import { CommandError } from "../../../platform/command-parameters.ts";
import { say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { BUILT_SETTINGS } from "../../../platform/settings.ts";
import type { Values } from "../../../rules/balance/keys.ts";
import { valueOfText } from "../../../rules/balance/parse-value.ts";
import type { SettingValue } from "../../../rules/balance/setting.ts";
import { isOperator } from "../range/replies.ts";
import { about, canonList, notes, valueText } from "./format.ts";
import { acceptedValue, resultLines, validateChanges } from "./proposal.ts";

/** A key with no group, such as `console_language`, is a group of its own. */
export function groupOf(key: string): string {
  return key.replace(/\.\w+$/, "");
}

function sendLines(player: Player, lines: readonly Line[]): void {
  for (const line of lines) player.sendMessage(toRaw(line));
}

/** The operator may have lost their rights, and others may have tuned, while the form was open. */
function submit(platform: Platform, player: Player, read: () => Values, isConfirmed: boolean): void {
  const { settings, forms } = platform;
  if (!isOperator(player)) return;
  try {
    const assignments = read();
    const broken = validateChanges(settings, assignments);
    if (broken.length === 0 || isConfirmed) {
      sendLines(player, resultLines(settings, settings.change(assignments, player.name)));
      return;
    }
    const question = new ActionFormData()
      .title(toRaw(say("energatives.tune.title", settings.preset)))
      .body(toRaw([say("energatives.tune.would_break"), canonList(broken)]))
      .button(toRaw(say("energatives.tune.cancel")))
      .button(toRaw(say("energatives.tune.apply_anyway")));
    forms.open(player, question, (button) => {
      if (button === 1) submit(platform, player, () => assignments, true);
    });
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    sendLines(player, [["§c", error.line, " ", say("energatives.tune.nothing_changed")]]);
  }
}

/** A client cuts a text field off at 100 characters. This leaves room to correct an id. */
const LIST_FIELD_LENGTH = 80;

/** The text of each field. A list takes as many as it needs, and an empty one for more ids. */
function fieldTexts(value: SettingValue | undefined): string[] {
  if (typeof value !== "object") return [valueText(value)];
  const rows: string[][] = [[]];
  for (const id of value) {
    const row = rows.at(-1) ?? [];
    if (valueText([...row, id]).length <= LIST_FIELD_LENGTH) row.push(id);
    else rows.push([id]);
  }
  return [...rows.map(valueText), ""];
}

function showGroup(platform: Platform, player: Player, group: string): void {
  const { settings, forms } = platform;
  const fields = [...BUILT_SETTINGS]
    .filter(([key]) => groupOf(key) === group)
    .map(([key, setting]) => {
      const value = settings.values.get(key);
      return { key, setting, shown: typeof value === "boolean" ? [value] : fieldTexts(value) };
    });
  const form = new ModalFormData()
    .title(toRaw(say("energatives.tune.title", group)))
    .submitButton(toRaw(say("energatives.tune.apply")));
  for (const { key, setting, shown } of fields) {
    const label = toRaw([`${key}\n§7`, about(key), "\n", notes(key, setting, settings)]);
    for (const [index, defaultValue] of shown.entries()) {
      if (typeof defaultValue === "boolean") form.toggle(label, { defaultValue });
      else
        form.textField(index === 0 ? label : toRaw(say("energatives.tune.list_goes_on", index + 1)), "", {
          defaultValue,
        });
    }
  }

  forms.ask(player, form, (answers) => {
    // Only what was edited, so that two designers with the form open do not undo each other.
    const unread = [...answers];
    const textOf = (parts: readonly unknown[]): string =>
      parts
        .filter((part) => part !== "")
        .map(String)
        .join(", ");
    const edited = fields
      .map((field) => ({ ...field, text: textOf(unread.splice(0, field.shown.length)) }))
      .filter(({ text, shown }) => text !== textOf(shown));
    const read = (): Values =>
      new Map(
        edited.map(({ key, setting, text }): [string, SettingValue] => [
          key,
          acceptedValue(key, setting, valueOfText(setting, text), text),
        ]),
      );
    submit(platform, player, read, false);
  });
}

export function showTuning(platform: Platform, player: Player): void {
  const groups = [...new Set([...BUILT_SETTINGS.keys()].map(groupOf))];
  const menu = new ActionFormData().title(toRaw(say("energatives.tune.title", platform.settings.preset)));
  for (const group of groups) menu.button(group);
  platform.forms.open(player, menu, (button) => {
    const group = groups[button];
    if (group) showGroup(platform, player, group);
  });
}
