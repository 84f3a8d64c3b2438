import type { Player } from "@minecraft/server";
import { ActionFormData } from "@minecraft/server-ui";
import { ACHIEVEMENTS, LOCKED_ICON, styleOf, type Achievement } from "../../../content/achievements.ts";
import { players, playersOrSelf } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import type { Forms } from "../../../platform/forms.ts";
import { quoted, say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Events, Subjects } from "../../core/index.ts";
import { earnedBy, forgetAwards } from "./awards.ts";

interface Row extends Achievement {
  readonly isEarned: boolean;
}

function rowsFor(player: Player): Row[] {
  const earned = earnedBy(player);
  return Object.entries<Achievement>(ACHIEVEMENTS).map(([id, row]) => ({ ...row, isEarned: earned.includes(id) }));
}

function heading(rows: readonly Row[]): Line {
  return say("energatives.achievement.list", rows.filter(({ isEarned }) => isEarned).length, rows.length);
}

function isHidden({ isChallenge = false, isEarned }: Row): boolean {
  return isChallenge && !isEarned;
}

function titleOf(row: Row): Line {
  return say(isHidden(row) ? "energatives.achievement.hidden" : row.title);
}

function status({ isEarned }: Row): Line {
  return say(isEarned ? "energatives.achievement.done" : "energatives.achievement.not_done");
}

export function showAchievements(forms: Forms, player: Player, onPress?: () => void): void {
  const rows = rowsFor(player);
  const form = new ActionFormData().title(toRaw(heading(rows)));
  for (const row of rows) {
    const name = [row.isChallenge ? styleOf(row).title : "", titleOf(row), row.isEarned ? "\n§2" : "\n§8", status(row)];
    form.button(toRaw(name), row.isEarned ? row.icon : LOCKED_ICON);
    if (!isHidden(row)) form.label(toRaw([styleOf(row).description, say(row.description)]));
  }
  forms.open(player, form, onPress);
}

function asText(player: Player): Line[] {
  const rows = rowsFor(player);
  return [[`${quoted(player.name)}. `, heading(rows)], ...rows.map((row) => ["- ", titleOf(row), ": ", status(row)])];
}

export const ACHIEVEMENTS_COMMAND = command({
  name: "energatives:achievements",
  about: ["Список достижений", "List the achievements"],
  isForEveryone: true,
  parameters: [playersOrSelf("player")],
  run({ forms, scheduler }: Platform, [named], { player: caller }) {
    if (!caller || named.some(({ id }) => id !== caller.id)) return named.flatMap(asText);
    scheduler.defer("the achievements screen", () => {
      if (caller.isValid) showAchievements(forms, caller);
    });
    return [];
  },
});

export const ACHIEVEMENTS_RESET_COMMAND = command({
  name: "energatives:achievements_reset",
  about: ["Сбросить достижения игрока", "Forget a player's achievements"],
  parameters: [players("player")],
  run({ subjects, events }: { subjects: Subjects; events: Events }, [named]) {
    for (const player of named) forgetAwards(subjects.ofPlayer(player), events);
    return named.map(({ name }) => say("energatives.achievement.reset", quoted(name)));
  },
});
