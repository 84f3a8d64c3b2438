import { CommandError, MAX_PARAMETERS, phrase } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { quoted, say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { toSeconds } from "../../../rules/units.ts";
import type { Subjects } from "../../core/index.ts";
import { isOperator } from "../range/replies.ts";
import { spotOf, type PlaytestLog } from "./playtest-log.ts";

const MAX_LENGTH = 1000;

export const NOTE_COMMAND = command({
  name: "energatives:note",
  about: [
    "Оставить заметку в журнале; длинную возьмите в кавычки",
    "Leave a note in the log; put a long one in quotes",
  ],
  isForEveryone: true,
  parameters: phrase("text", MAX_PARAMETERS),
  run(
    { clock, playtestLog, subjects }: Platform & { playtestLog: PlaytestLog; subjects: Subjects },
    words,
    { player, dimension },
  ) {
    const text = words
      .filter((part) => part !== undefined)
      .join(" ")
      .trim();
    if (text === "") throw new CommandError(say("energatives.note.empty"));
    if (text.length > MAX_LENGTH) throw new CommandError(say("energatives.note.too_long", MAX_LENGTH));
    const { noteLimit } = playtestLog;
    const wait = noteLimit.tryUse(player?.name ?? "", clock.played);
    if (wait > 0)
      throw new CommandError(say("energatives.note.too_often", noteLimit.maxUses, Math.ceil(toSeconds(wait))));
    playtestLog.write({
      event: "note",
      player: player?.name,
      text,
      at: player && spotOf({ ...player.location, dimension: dimension.id }),
    });

    const author = player ? quoted(player.name) : say("energatives.tune.console");
    for (const { player: reader } of subjects.players()) {
      if (!reader.isValid || reader.id === player?.id || !isOperator(reader)) continue;
      reader.sendMessage(toRaw(["§7", say("energatives.note.told", author), ` §f${quoted(text, MAX_LENGTH)}`]));
    }
    return [say("energatives.note.saved")];
  },
});
